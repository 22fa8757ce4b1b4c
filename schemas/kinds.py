"""The one table of analyses. Routes, openapi.yaml, the worker's dispatch and the CLI all derive from it."""

import dataclasses
import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, get_args, get_type_hints

from wordprint.context import Context
from wordprint.options import Options


@dataclass(frozen=True)
class Kind:
    """An analysis. Its request and result follow from its function's signature."""

    name: str
    summary: str
    function: Callable[..., Any]
    # The fewest candidates, where any are given or the function needs them.
    min_candidates: int = 1
    # Whether the result can quote the texts, and so must be erased with any of them.
    quotes: bool = False

    @cached_property
    def inputs(self) -> dict[str, bool]:
        """Which of texts, text, candidates, author and reference it takes, and whether each is required."""
        parameters = inspect.signature(self.function).parameters.values()
        return {p.name: p.default is p.empty for p in parameters if p.name not in ("options", "context")}

    @cached_property
    def options(self) -> type[Options]:
        return get_args(get_type_hints(self.function)["options"])[0]

    @cached_property
    def result(self) -> type:
        return get_type_hints(self.function)["return"]

    def run(self, values: Mapping[str, Any], context: Context | None = None) -> Any:
        """`values` holds inputs, as Text and Author objects, and options. Anything else in it is ignored."""
        inputs = {name: values[name] for name in self.inputs if name in values}
        return self.function(**inputs, options=options_from(self.options, values), context=context)


def options_from(options: type[Options], values: Mapping[str, Any]) -> Any:
    return options(**{spec.name: values[spec.name] for spec in dataclasses.fields(options) if spec.name in values})


_TABLE: tuple[Kind, ...] = ()
KINDS = {kind.name: kind for kind in _TABLE}

# The jobs that store texts instead of analysing them.
ADD_TEXTS, ADD_CORPUS = "texts", "corpora"
JOB_KINDS = (*KINDS, ADD_TEXTS, ADD_CORPUS)
