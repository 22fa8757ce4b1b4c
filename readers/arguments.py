"""What a Python caller gives (strings, dicts, paths) to the Text and Author objects that an analysis takes.

A string is always a text or a name, and never a file's path: files are given as `pathlib.Path`.
"""

import io
import os
import reprlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import partial
from typing import Any

from readers.document import ReadOptions
from readers.file_sets import Writers
from readers.paths import PathReader
from wordprint.errors import InputError
from wordprint.texts import Author, Text, arguments_of

# The name of an author who is given as texts alone.
UNNAMED = "the author"
_TEXT_FORMS = "a string, a dict with 'text', or a pathlib.Path"
_AUTHORS_FORMS = "a dict from each name to a list of texts, or the pathlib.Path of a folder of authors' folders"
_TEXT_KEYS = ("text", "title", "metadata", "author", "divisions", "pages", "source")

Read = Callable[[list[str]], Sequence[Text]]


@dataclass(frozen=True)
class Arguments:
    reading: ReadOptions
    # Whether a bare name may stand for an author whom a service has stored.
    stored: bool

    def inputs(self, given: Mapping[str, Any], writers: Writers = "any") -> dict[str, Any]:
        """`given` holds any of texts, text, candidates, author, reference and table. `writers` are those of `texts`."""
        forms = {"text": self._one_text, "author": self._author, "table": _table}
        found: dict[str, Any] = {
            name: forms.get(name, self._authors)(value, name) for name, value in given.items() if name != "texts"
        }
        if _is_by_author(given.get("texts"), writers):
            found["texts"] = self._claimed(given["texts"])
        elif "texts" in given:
            read = partial(PathReader(self.reading).questioned, writers=writers, others=found)
            found["texts"] = self.texts(given["texts"], "texts", read)
        if isinstance(found.get("author"), str):
            _take_named_author(found)
            self._check_named(found["author"], "author", "a list of the author's texts")
        return found

    def texts(self, value: Any, field: str, read: Read | None = None) -> list[Text]:
        """Files are read as one writer's, unless another way is given."""
        read = read or partial(PathReader(self.reading).texts, writers="one")
        if isinstance(value, os.PathLike):
            return list(read([os.fspath(value)]))
        if isinstance(value, str | Text) or (isinstance(value, Mapping) and "text" in value):
            return [_text(value, field)]
        if isinstance(value, Mapping):
            return [_text({"title": str(title), "text": text}, f"{field}[{title!r}]") for title, text in value.items()]
        items = _items(value, field, f"a list of texts, each {_TEXT_FORMS}")
        if items and all(isinstance(item, os.PathLike) for item in items):
            # Read together, files of one name in different folders are told apart.
            return list(read(list(map(os.fspath, items))))
        return [text for n, item in enumerate(items) for text in self._item(item, f"{field}[{n}]", read)]

    def _claimed(self, by_author: Mapping[Any, Any]) -> list[Text]:
        claimed = []
        for name, own in by_author.items():
            for text in map(copy, self.texts(own, f"texts[{name!r}]")):
                text.author = str(name)
                claimed.append(text)
        return claimed

    def _item(self, value: Any, field: str, read: Read) -> list[Text]:
        return self.texts(value, field, read) if isinstance(value, os.PathLike) else [_text(value, field)]

    def _one_text(self, value: Any, field: str) -> Text:
        if len(texts := self.texts(value, field)) != 1:
            raise InputError(f"{field} holds {len(texts)} texts; give one.", code="invalid_field", field=field)
        return texts[0]

    def _author(self, value: Any, field: str) -> Author | str:
        if isinstance(value, str):
            return value
        if isinstance(value, os.PathLike):
            return PathReader(self.reading).author(os.fspath(value))
        if isinstance(value, Author):
            return Author(value.name, self.texts(value.texts, f"{field}.texts"))
        if _is_inline(value):
            return Author(value["author"], self.texts(value["texts"], f"{field}.texts"))
        if not isinstance(value, Mapping) or "text" in value:
            return Author(UNNAMED, self.texts(value, field))
        if len(value) != 1:
            raise InputError(f"{field} names {len(value)} authors; give one.", code="invalid_field", field=field)
        return self._authors(value, field)[0]

    def _authors(self, value: Any, field: str) -> list[Author | str]:
        if isinstance(value, os.PathLike):
            return list(PathReader(self.reading).authors(os.fspath(value)))
        # A pandas Series, such as groupby gives, has items but is no Mapping.
        if hasattr(value, "items") and not hasattr(value, "columns") and not _is_inline(value):
            return [Author(str(name), self.texts(own, f"{field}[{name!r}]")) for name, own in value.items()]
        items = [value] if isinstance(value, Author) or _is_inline(value) else _items(value, field, _AUTHORS_FORMS)
        for n, item in enumerate(items):
            if isinstance(item, list | tuple):
                raise _refusal(item, f"{field}[{n}]", f"{field} as {_AUTHORS_FORMS}")
            self._check_named(item, f"{field}[{n}]", f"{field} as {_AUTHORS_FORMS}")
        return [self._author(item, f"{field}[{n}]") for n, item in enumerate(items)]

    def _check_named(self, author: Any, field: str, needed: str) -> None:
        if isinstance(author, str) and not self.stored:
            message = f"{field} is {reprlib.repr(author)}, a name without texts, which only a Client can look up"
            raise InputError(f"{message}; give {needed}.", code="unknown_author", field=field)


def word_list(path: str | os.PathLike[str]) -> list[str]:
    from readers import stylo  # here, so that a Client starts without scipy

    return stylo.read_word_list(path)


def _table(value: Any, field: str) -> Any:
    from readers import stylo

    if not isinstance(value, os.PathLike):
        raise _refusal(value, field, "the pathlib.Path of stylo's table_with_frequencies.txt")
    return stylo.read_frequency_table(value)


def _take_named_author(inputs: dict[str, Any]) -> None:
    """A name that is among the other writers given stands for that writer, who then leaves their list."""
    name = inputs["author"]
    for field in inputs.keys() & {"candidates", "reference"}:
        for other in list(inputs[field]):
            if name == (other if isinstance(other, str) else other.name):
                inputs["author"] = other
                inputs[field].remove(other)


def _is_by_author(texts: Any, writers: Writers) -> bool:
    """Whether a dict's keys are names, and not titles."""
    if not isinstance(texts, Mapping) or isinstance(texts.get("text"), str):
        return False
    return writers == "named" or any(isinstance(own, list | tuple) for own in texts.values())


def _is_inline(value: Any) -> bool:
    """The API's form of an author."""
    return isinstance(value, Mapping) and value.keys() == {"author", "texts"} and isinstance(value["author"], str)


def _items(value: Any, field: str, needed: str) -> list[Any]:
    # Each of these can be iterated, but gives letters, bytes, lines or column names.
    if isinstance(value, str | bytes | io.IOBase) or hasattr(value, "columns") or not isinstance(value, Iterable):
        raise _refusal(value, field, needed)
    return list(value)


def _text(value: Any, field: str) -> Text:
    if isinstance(value, Text):
        return value
    given = value if isinstance(value, Mapping) else {"text": value}
    for key in given.keys() - set(_TEXT_KEYS):
        message = f"{field} has the key {key!r}; a text has only {', '.join(_TEXT_KEYS)}."
        raise InputError(message, code="unknown_field", field=field)
    if not isinstance(content := given.get("text"), str):
        raise _refusal(content, field, _TEXT_FORMS)
    try:
        content.encode()
    except UnicodeEncodeError as error:
        message = f"{field} holds half a character at {error.start:,}; read it in its own encoding, or give its Path."
        raise InputError(message, code="invalid_field", field=field) from None
    return Text(content, **arguments_of(given))


def _refusal(value: Any, field: str, needed: str) -> InputError:
    found = f"{reprlib.repr(value)} ({type(value).__name__})"
    return InputError(f"{field} is {found}; give {needed}.", code="invalid_field", field=field)
