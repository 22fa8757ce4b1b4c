"""An analysis as a Python call, with its inputs first and its options as keywords, derived from its kind."""

import dataclasses
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from inspect import Parameter, Signature
from typing import Any

from marshmallow import ValidationError, fields

from schemas.derive import option_fields
from schemas.kinds import Kind
from wordprint.errors import InputError
from wordprint.options import Options
from wordprint.texts import Author, Text


@dataclasses.dataclass(frozen=True)
class Call:
    kind: Kind
    # The options for reading files, and what reads a list of words that is given as a path.
    reading: type[Options]
    read_list: Callable[[os.PathLike[str]], list[str]]
    # The keywords that are the caller's own.
    extras: Sequence[str]
    # Inputs that may be left out although the analysis needs them, since something else can stand in.
    optional: Sequence[str] = ()

    def signature(self) -> Signature:
        parameters, needed = [], True
        for name, required in self.kind.inputs.items():
            needed = needed and required and name not in self.optional
            default = Parameter.empty if needed else None
            parameters.append(Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, default=default))
        keywords = {spec.name: spec.default for spec in self._options()} | dict.fromkeys(self.extras)
        parameters += [Parameter(name, Parameter.KEYWORD_ONLY, default=default) for name, default in keywords.items()]
        return Signature(parameters, return_annotation=self.kind.result)

    def described(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """Gives it the name, signature and text that help() and a notebook show."""
        options = "\n".join(f"{spec.name}: {spec.metadata['description']}" for spec in self._options())
        function.__name__ = function.__qualname__ = self.kind.call
        function.__doc__ = f"{self.kind.summary}\n\n{options}"
        vars(function)["__signature__"] = self.signature()
        return function

    def bind(self, *arguments: Any, **keywords: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        """The inputs, options and extras that were given. None counts as not given."""
        try:
            bound = self.signature().bind(*arguments, **keywords).arguments
        except TypeError as error:
            raise TypeError(f"{self.kind.call}(): {error}; see help(wordprint.{self.kind.call}).") from None
        inputs = {name: bound[name] for name in self.kind.inputs if bound.get(name) is not None}
        for name, parameter in self.signature().parameters.items():
            if parameter.default is Parameter.empty and name not in inputs:
                raise InputError(f"{name} is None; it is required.", code="missing_field", field=name)
        given = {name: value for name, value in bound.items() if value is not None}
        typed = option_fields(self.reading) | option_fields(self.kind.options)
        for name in given.keys() & typed.keys():
            if isinstance(given[name], os.PathLike) and isinstance(typed[name], fields.List):
                given[name] = self.read_list(given[name])
        options = {name: _checked(name, field, given[name]) for name, field in typed.items() if name in given}
        return inputs, options, {name: given[name] for name in self.extras if name in given}

    def _options(self) -> Iterable[dataclasses.Field]:
        specs = (*dataclasses.fields(self.kind.options), *dataclasses.fields(self.reading))
        return {spec.name: spec for spec in specs}.values()


def _checked(name: str, field: fields.Field, value: Any) -> Any:
    """By the API's rules, so that a call means the same here and on a service."""
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
        value = list(value)
    try:
        return field.deserialize(value)
    except ValidationError as error:
        fault = error.messages
        while not isinstance(fault, str | InputError):
            fault = next(iter(fault.values() if isinstance(fault, dict) else fault))
        raise InputError(f"{name}: {fault}", code="invalid_option", field=name) from None


def as_json(value: Any) -> Any:
    """An input in the form that the API takes."""
    if isinstance(value, Author):
        return {"author": value.name, "texts": as_json(value.texts)}
    if isinstance(value, Text):
        return {"text": value.content, **value.details()}
    return [as_json(item) for item in value] if isinstance(value, list | tuple) else value


def questioned(inputs: Mapping[str, Any]) -> list[str]:
    """What a report quotes from."""
    return [text.content for text in ([inputs["text"]] if "text" in inputs else inputs.get("texts", ()))]
