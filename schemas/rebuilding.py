"""A result's JSON back to the library's dataclasses."""

import dataclasses
from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

Builder = Callable[[Any], Any]


@cache
def builder(annotation: Any) -> Builder:
    """The service may be of another version: a field that it adds is dropped, and one that it lacks is None."""
    build = _builder(annotation)
    return lambda value: None if value is None else build(value)


def _builder(annotation: Any) -> Builder:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        others = [argument for argument in arguments if argument is not NoneType]
        return builder(others[0] if len(others) == 1 else Any)
    if origin is tuple:
        item = builder(arguments[0] if len(set(arguments) - {...}) == 1 else Any)
        return lambda value: tuple(map(item, value))
    if origin is dict:
        entry = _option if arguments[1] is Any else builder(arguments[1])
        return lambda value: {key: entry(item) for key, item in value.items()}
    if isinstance(annotation, type) and dataclasses.is_dataclass(annotation):
        hints = get_type_hints(annotation)
        parts = {spec.name: builder(hints[spec.name]) for spec in dataclasses.fields(annotation)}
        return lambda value: annotation(**{name: build(value.get(name)) for name, build in parts.items()})
    return lambda value: value


def _option(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value
