"""What reading is told, and what it gives."""

from collections.abc import Callable
from dataclasses import dataclass

from wordprint.options import Options, option
from wordprint.texts import Division

Progress = Callable[[float], None]


@dataclass(frozen=True, kw_only=True)
class ReadOptions(Options):
    leave_out_quotations: int | None = option(
        None,
        "Leave out quotations of this many words or more, in quotation marks or set off as a block. "
        "40 suits essays; in fiction it would remove long speeches.",
        low=1,
        high=100_000,
    )


@dataclass(frozen=True)
class Document:
    """A file as read. `left_out` counts the words dropped from `content`, by their kind."""

    title: str
    content: str
    format: str
    left_out: dict[str, int]
    divisions: tuple[Division, ...]
