"""One module for each kind of job, named after it."""

from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import Protocol, cast

from reports.blocks import Json, Rows, Section


class KindReport(Protocol):
    """What each module holds."""

    TITLE: str
    METHOD: str
    # Tables are generated, so that a page pays only for the rows that it shows.
    TABLES: dict[str, Callable[[Json], Rows]]

    def finding(self, result: Json) -> list[str]: ...

    def sections(self, result: Json, texts: Sequence[str]) -> Iterable[Section]: ...


def module_of(kind: str) -> KindReport:
    name = "texts" if kind == "corpora" else kind.replace("-", "_")
    return cast(KindReport, import_module(f"{__name__}.{name}"))
