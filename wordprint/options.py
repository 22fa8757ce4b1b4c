"""Options carry their default, range and description once; request schemas and CLI flags derive from them."""

from collections.abc import Hashable
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, Literal, cast, get_args, get_origin

from wordprint.errors import InputError

TOGETHER = "Take all the texts as one hand's, and give them one answer."


def option(default: Any, description: str, *, low: float | None = None, high: float | None = None) -> Any:
    """A field of an Options class. `low` and `high` bound a number, or each number of a tuple."""
    return field(default=default, metadata={"description": description, "low": low, "high": high})


@dataclass(frozen=True, kw_only=True)
class Options:
    """Fields are flat: bool, int, float, str, a Literal, a tuple of one of these, or any of these or None."""

    language: str | None = option(None, "ISO 639 code of the texts' language, as a hint. Any code is accepted.")
    leave_out_quotations: int | None = option(
        None,
        "Leave out quotations of this many words or more, in quotation marks or set off as a block. "
        "40 suits essays; in fiction it would remove long speeches.",
        low=1,
        high=100_000,
    )

    def __post_init__(self) -> None:
        for spec in fields(self):
            value = getattr(self, spec.name)
            if isinstance(value, list):
                value = tuple(value)
                object.__setattr__(self, spec.name, value)
            for item in value if isinstance(value, tuple) else (value,):
                if item is not None:
                    _check(
                        spec.name,
                        item,
                        _choices(cast(Hashable, spec.type)),
                        spec.metadata["low"],
                        spec.metadata["high"],
                    )


@cache
def _choices(annotation: Any) -> tuple[str, ...]:
    if get_origin(annotation) is Literal:
        return get_args(annotation)
    return tuple(choice for inner in get_args(annotation) for choice in _choices(inner))


def _check(name: str, value: Any, choices: tuple[str, ...], low: float | None, high: float | None) -> None:
    if choices and value not in choices:
        needed = "one of " + ", ".join(choices)
    elif low is not None and not value >= low:
        needed = f"at least {low}"
    elif high is not None and not value <= high:
        needed = f"at most {high}"
    else:
        return
    raise InputError(f"{name} is {value!r}; it must be {needed}.", code="invalid_option", field=name)
