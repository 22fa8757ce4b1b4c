"""The fields that requests share: names, texts, authors and metadata."""

import re
import unicodedata
from typing import Any

import orjson
from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from schemas import limits
from wordprint.corpus import characters as ch
from wordprint.errors import InputError

_CHARACTERS_AT_ONCE = 500_000
_NOT_IN_A_PATH = re.compile(r"[/\x00-\x1f\x7f]|^\.{0,2}\Z")


def refusal(message: str, code: str) -> ValidationError:
    """A validation error that keeps its own code in the problem document."""
    return ValidationError([InputError(message, code=code)])


def stored_name(name: str, field: str = "author") -> str:
    """The name of a stored author or set: one segment of a URL's path, the same in any Unicode form."""
    name = unicodedata.normalize("NFC", name)
    if len(name) > limits.NAME_CHARACTERS or _NOT_IN_A_PATH.search(name):
        message = (
            f"{name[: limits.NAME_CHARACTERS]!r} cannot be a name; use 1 to {limits.NAME_CHARACTERS} characters, "
            "with no slash or control character, other than '.' and '..'."
        )
        raise InputError(message, code="invalid_name", field=field)
    return name


class BoundedList(fields.List):
    """A list that is refused quickly: for its length before any item is read, or at its first bad item."""

    def __init__(self, item: fields.Field, most: int, least: int = 0, **kwargs: Any) -> None:
        super().__init__(item, validate=validate.Length(least, most, error=f"Give at least {least}."), **kwargs)
        self.most = most

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> list[Any]:
        if not isinstance(value, list):
            raise self.make_error("invalid")
        if len(value) > self.most:
            raise refusal(f"The list holds {len(value):,} items; give at most {self.most:,}.", "too_many")
        items: list[Any] = []
        try:
            for item in value:
                items.append(self.inner.deserialize(item))
        except ValidationError as error:
            raise ValidationError({len(items): error.messages}) from None
        return items


class WholeNumber(fields.Integer):
    """Takes digits from a form or a query, but does not round a fraction."""

    def _validated(self, value: Any) -> int:
        if isinstance(value, float) and not value.is_integer():
            raise self.make_error("invalid")
        number = super()._validated(value)
        if abs(number) >= 2**63:
            raise self.make_error("too_large")
        return number


class Metadata(fields.Raw):
    def __init__(self) -> None:
        description = "Any JSON of your own. It comes back unchanged."
        super().__init__(allow_none=True, validate=_check_metadata, metadata={"description": description})


def _check_metadata(value: Any) -> None:
    level = [value]
    for _ in range(limits.METADATA_DEPTH + 1):
        # The parser has rounded such an integer, so it would not come back unchanged.
        if any(isinstance(item, float) and abs(item) >= 2**63 for item in level):
            raise ValidationError("A number does not fit in 64 bits; send it as a string.")
        nested = [item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)]
        level = [inner for items in nested for inner in items]
    if level:
        raise refusal(f"It is nested more than {limits.METADATA_DEPTH} deep; flatten it.", "too_deep")
    if len(orjson.dumps(value)) > limits.METADATA_BYTES:
        raise refusal(f"It takes more than {limits.METADATA_BYTES:,} bytes; shorten it.", "too_long")


def check_length(content: str, name: str = "The text") -> None:
    length, weighed = len(content), ""
    if length <= limits.TEXT_CHARACTERS < length * limits.SOLO_LETTER_CHARACTERS and not content.isascii():
        parts = (content[start : start + _CHARACTERS_AT_ONCE] for start in range(0, length, _CHARACTERS_AT_ONCE))
        solo = sum(int((ch.classify(ch.code_points(part))[0] == ch.SOLO).sum()) for part in parts)
        length += solo * (limits.SOLO_LETTER_CHARACTERS - 1)
        weighed = f", counting a letter of a script without spaces as {limits.SOLO_LETTER_CHARACTERS}"
    if length > limits.TEXT_CHARACTERS:
        message = (
            f"{name} has {length:,} characters{weighed}; split it into parts of {limits.TEXT_CHARACTERS:,} at most."
        )
        raise InputError(message, code="too_long", field="files")


def check_content(content: str) -> None:
    try:
        check_length(content)
    except InputError as error:
        raise ValidationError([error]) from None
    if not content or content.isspace():
        raise refusal("The text is blank; give at least one word.", "empty_text")


class DivisionSchema(Schema):
    title = fields.String(required=True, validate=validate.Length(max=limits.TITLE_CHARACTERS))
    start = WholeNumber(required=True, validate=validate.Range(min=0))
    end = WholeNumber(required=True, validate=validate.Range(min=0))


class SourceWarningSchema(Schema):
    code = fields.String(required=True, validate=validate.Length(max=limits.NAME_CHARACTERS))
    message = fields.String(required=True, validate=validate.Length(max=limits.METADATA_BYTES))


class SourceFileSchema(Schema):
    name = fields.String(required=True, validate=validate.Length(max=limits.URL_CHARACTERS))
    sha256 = fields.String(required=True, validate=validate.Regexp("^[0-9a-f]{64}$"))
    properties = fields.Dict(fields.String(), validate=_check_metadata)
    warnings = BoundedList(fields.Nested(SourceWarningSchema), limits.WARNINGS)


class ClaimedName(fields.String):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        return unicodedata.normalize("NFC", super()._deserialize(value, *args, **kwargs))


def _stretches(description: str) -> BoundedList:
    return BoundedList(fields.Nested(DivisionSchema), limits.DIVISIONS, metadata={"description": description})


class TextSchema(Schema):
    title = fields.String(allow_none=True, validate=validate.Length(max=limits.TITLE_CHARACTERS))
    text = fields.String(required=True, validate=check_content, metadata={"minLength": 1})
    metadata = Metadata()
    author = ClaimedName(
        allow_none=True,
        validate=validate.Length(1, limits.NAME_CHARACTERS),
        metadata={"description": "Who is claimed to have written it."},
    )
    divisions = _stretches("Acts, scenes or chapters, by offsets in code points.")
    pages = _stretches("Its file's pages, each with its number for a title, by offsets in code points.")
    source = fields.Nested(
        SourceFileSchema, allow_none=True, metadata={"description": "The file that it was read from."}
    )

    @validates_schema
    def check_offsets(self, text: dict[str, Any], **_: Any) -> None:
        for name in ("divisions", "pages"):
            if not all(each["start"] <= each["end"] <= len(text["text"]) for each in text.get(name, ())):
                raise ValidationError("Each must start no later than it ends, and end within the text.", name)


class StringOrObject(fields.Nested):
    """An object, or a string that stands for one."""


class TextField(StringOrObject):
    """A text object, or the bare text."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(TextSchema, **kwargs)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(value, str):
            check_content(value)
            return {"text": value}
        return super()._deserialize(value, *args, **kwargs)


def text_list(**kwargs: Any) -> BoundedList:
    return BoundedList(TextField(), limits.TEXTS, 1, **kwargs)


class StoredName(fields.String):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        try:
            return stored_name(super()._deserialize(value, *args, **kwargs))
        except InputError as error:
            raise ValidationError([error]) from None


class InlineAuthorSchema(Schema):
    author = fields.String(required=True, validate=validate.Length(1, limits.NAME_CHARACTERS))
    texts = text_list(required=True)


class AuthorField(StringOrObject):
    """A stored author's id, or an author with texts for this job alone."""

    _stored = StoredName()

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(InlineAuthorSchema, **kwargs)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(value, str):
            return self._stored.deserialize(value)
        return super()._deserialize(value, *args, **kwargs)
