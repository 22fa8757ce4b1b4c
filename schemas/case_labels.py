"""A request's `case`: its reference, its examiner, and the labels of its exhibits."""

import contextlib
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import orjson
from marshmallow import Schema, ValidationError, fields, validate

from schemas import limits
from wordprint.case import Case, Exhibit
from wordprint.errors import InputError
from wordprint.texts import Author, Text

_LABEL = validate.Length(1, limits.NAME_CHARACTERS)


class CaseLabelsSchema(Schema):
    reference = fields.String(allow_none=True, validate=_LABEL)
    examiner = fields.String(allow_none=True, validate=_LABEL)
    exhibits = fields.Dict(
        fields.String(validate=validate.Length(1, limits.URL_CHARACTERS)),
        fields.String(validate=_LABEL),
        validate=validate.Length(max=limits.TEXTS),
        metadata={"description": "A label for each file's name, text's title, or SHA-256 of either."},
    )


class CaseField(fields.Nested):
    def __init__(self) -> None:
        description = "Labels for the report. They change no answer. In a form, write them as JSON."
        super().__init__(CaseLabelsSchema, allow_none=True, metadata={"description": description})

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(value, str):
            with contextlib.suppress(orjson.JSONDecodeError):
                value = orjson.loads(value)
        return super()._deserialize(value, *args, **kwargs)


def case_of(labels: Any, inputs: Mapping[str, Any]) -> Case:
    """`inputs` are an analysis's texts and authors, among which each exhibit must be."""
    try:
        given = CaseField().deserialize(labels)
    except ValidationError as error:
        message = f"case takes a reference, an examiner and exhibits, as in docs/case-files.md: {error.messages}"
        raise InputError(message, code="invalid_field", field="case") from None
    exhibits = []
    named = _by_name(list(inputs.values())) if given.get("exhibits") else {}
    for name, label in given.get("exhibits", {}).items():
        found = named.get(_normal(name), {})
        if len(found) != 1:
            fault = f"{len(found)} different files or texts have" if found else "no file or text of this question has"
            message = f"Exhibit {label!r} is {name!r}, but {fault} that name; give its path, title or SHA-256."
            raise InputError(message, code="unknown_exhibit", field="case.exhibits")
        exhibits += [replace(exhibit, label=label) for exhibit in found.values()]
    return Case(given.get("reference"), given.get("examiner"), tuple(exhibits))


def _by_name(inputs: list[Any]) -> dict[str, dict[str, Exhibit]]:
    """What each name can mean, by SHA-256."""
    texts = list(_texts_in(inputs))
    read_from = defaultdict(set)
    for text in texts:
        if text.source:
            read_from[text.source.sha256].add(text.sha256)
    named: dict[str, dict[str, Exhibit]] = defaultdict(dict)
    for text in texts:
        whole = single = Exhibit("", text.title, text.sha256, False, 1)
        if file := text.source:
            whole = Exhibit("", file.name, file.sha256, True, len(read_from[file.sha256]))
            parts = _normal(file.name).split("/")
            for name in (file.sha256, *("/".join(parts[first:]) for first in range(len(parts)))):
                named[name][file.sha256] = whole
        # A title names one message of a mailbox, and otherwise the file that the text came in.
        meant = whole if whole.texts == 1 else single
        for name in filter(None, (text.title, text.sha256)):
            named[_normal(name)][meant.sha256] = meant
    return named


def _texts_in(value: Any) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
    elif isinstance(value, Author):
        yield from value.texts
    else:
        for item in value or ():
            yield from _texts_in(item)


def _normal(name: str) -> str:
    return unicodedata.normalize("NFC", name).replace("\\", "/").removeprefix("./")
