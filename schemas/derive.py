"""Marshmallow fields from the library's dataclasses, so that each name, type, range and default is written once."""

import dataclasses
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from marshmallow import Schema, fields, validate

from schemas import limits
from schemas.fields import BoundedList, WholeNumber
from wordprint.options import Options

_SCALARS: dict[Any, Any] = {str: fields.String, bool: fields.Boolean, int: WholeNumber, float: fields.Float}


def option_fields(options: type[Options]) -> dict[str, fields.Field]:
    """A field for each option. Ranges and choices are only documented here: the Options class enforces them."""
    hints, derived = get_type_hints(options), {}
    for spec in dataclasses.fields(options):
        field = derived[spec.name] = _field(hints[spec.name], required=False)
        field.metadata = {**field.metadata} | {"description": spec.metadata["description"]}
        if spec.default is not None:
            field.metadata = {**field.metadata} | {
                "default": list(spec.default) if isinstance(spec.default, tuple) else spec.default
            }
        item = field.inner if isinstance(field, fields.List) else field
        bounds = {"minimum": spec.metadata["low"], "maximum": spec.metadata["high"]}
        item.metadata = {**item.metadata} | {name: bound for name, bound in bounds.items() if bound is not None}
    return derived


@cache
def result_schema(result: Any) -> type[Schema]:
    """It documents a result. The JSON itself is written straight from the dataclass."""
    hints = get_type_hints(result)
    derived = {spec.name: _field(hints[spec.name], required=True) for spec in dataclasses.fields(result)}
    schema = Schema.from_dict(dict(derived), name=result.__name__)
    schema.__module__ = result.__module__
    return schema


def _field(annotation: Any, required: bool, allow_none: bool = False) -> Any:
    """An option's field, or with `required`, a result's."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    common: dict[str, Any] = {"required": required, "allow_none": allow_none}
    if origin in (Union, UnionType):
        others = [argument for argument in arguments if argument is not NoneType]
        return _field(others[0] if len(others) == 1 else Any, required, NoneType in arguments)
    if origin is Literal:
        choices = [*arguments, None] if allow_none else list(arguments)
        return _SCALARS[type(arguments[0])](**common, metadata={"enum": choices})
    if origin is tuple:
        item = _field(arguments[0] if len(set(arguments) - {...}) == 1 else Any, required)
        return fields.List(item, **common) if required else BoundedList(item, limits.OPTION_ITEMS, **common)
    if origin is dict:
        return fields.Dict(fields.String(), _field(arguments[1], required), **common)
    if isinstance(annotation, type) and dataclasses.is_dataclass(annotation):
        return fields.Nested(result_schema(annotation), **common)
    if annotation is Any:
        return fields.Raw(required=required, allow_none=True)
    if annotation is str and not required:
        common["validate"] = validate.Length(max=limits.OPTION_CHARACTERS)
    return _SCALARS[annotation](**common)
