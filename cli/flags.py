"""A command-line flag for each field of an Options class."""

import dataclasses
import os
import re
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

import click

from readers.arguments import word_list
from wordprint.options import Options

_WORD_LISTS = ("words", "favoured", "avoided")


class CommaList(click.ParamType):
    name = "list"

    def __init__(self, item: click.ParamType) -> None:
        self._item = item

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return f"{self._item.get_metavar(param, ctx) or self._item.name.upper()},..."

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> list[Any]:
        return [self._item.convert(item.strip(), param, ctx) for item in value.split(",") if item.strip()]


class WordList(CommaList):
    def __init__(self) -> None:
        super().__init__(click.STRING)

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return "WORD,...|FILE"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> list[Any]:
        # No word has a dot or a slash inside it, so a missing file is not taken for one.
        if re.fullmatch(r"[^,]*\w[./]\w[^,]*", value) or os.path.isfile(value):  # noqa: PTH113 (it allows any length)
            return word_list(value)
        return super().convert(value, param, ctx)


def flags_for(*classes: type[Options]) -> list[click.Option]:
    """A flag that is not given has the value None, and leaves the default to the class, which also checks ranges."""
    flags = {}
    for options in classes:
        hints = get_type_hints(options)
        for spec in dataclasses.fields(options):
            name = spec.name.replace("_", "-")
            value_type = WordList() if spec.name in _WORD_LISTS else _type_of(hints[spec.name])
            declaration = f"--{name}/--no-{name}" if value_type is click.BOOL else f"--{name}"
            flags[name] = click.Option([declaration, spec.name], type=value_type, default=None, help=_help(spec))
    return list(flags.values())


def _type_of(annotation: Any) -> click.ParamType:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return _type_of(next(argument for argument in arguments if argument is not NoneType))
    if origin is Literal:
        return click.Choice(arguments)
    if origin is tuple:
        return CommaList(_type_of(arguments[0]))
    return {bool: click.BOOL, int: click.INT, float: click.FLOAT, str: click.STRING}[annotation]


def _help(spec: dataclasses.Field) -> str:
    notes = []
    if spec.default is True:
        notes.append("default: on")
    elif spec.default is not False and spec.default not in (None, ()):
        values = spec.default if isinstance(spec.default, tuple) else (spec.default,)
        notes.append("default: " + ",".join(map(str, values)))
    if spec.metadata["low"] is not None:
        notes.append(f"{spec.metadata['low']} to {spec.metadata['high']}")
    return spec.metadata["description"] + (f"  [{'; '.join(notes)}]" if notes else "")
