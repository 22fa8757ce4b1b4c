"""Texts and their authors: the input of every analysis."""

import hashlib
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import asdict, dataclass, field
from functools import cached_property
from itertools import chain
from typing import Any, TypeVar

from wordprint.corpus import disguises
from wordprint.corpus.tokenizer import tokenize, tokenize_together
from wordprint.corpus.tokens import Tokens, split
from wordprint.errors import InputError
from wordprint.numerics.parallel import side_by_side
from wordprint.results import Notice

Derived = TypeVar("Derived")

# Texts are read in batches of up to so many characters and texts. In smaller ones, threads mostly wait for each other.
CHARACTERS_AT_ONCE, TEXTS_AT_ONCE = 500_000, 128
# From so many characters, a text is tokenised sooner by itself than with others, from whom it must then be split.
LONG_TEXT = 25_000


@dataclass(frozen=True)
class Division:
    """An act, scene or chapter, by offsets in code points."""

    title: str
    start: int
    end: int


@dataclass(frozen=True)
class Source:
    """The file that a text was read from. `properties` are what it says of itself, and are personal data."""

    name: str
    sha256: str  # of the file as uploaded
    properties: dict[str, Any] = field(default_factory=dict)
    warnings: tuple[Notice, ...] = ()


class Text:
    """A text, tokenised on first use. A store may subclass it to load `content` and `tokens` only when needed.

    `author` is who is claimed to have written it. The title of each of `pages` is its number.
    """

    def __init__(
        self,
        content: str,
        title: str | None = None,
        metadata: Any = None,
        divisions: Sequence[Division] = (),
        *,
        author: str | None = None,
        pages: Sequence[Division] = (),
        source: Source | None = None,
    ) -> None:
        self._content = content
        self.title = title
        self.metadata = metadata
        self.divisions = tuple(divisions)
        self.author = author
        self.pages = tuple(pages)
        self.source = source

    @cached_property
    def content(self) -> str:
        return self._content

    @cached_property
    def tokens(self) -> Tokens:
        return tokenize(self.content)

    @cached_property
    def warnings(self) -> tuple[Notice, ...]:
        """Of what was hidden in it. No content is loaded for this."""
        return (*disguises.notices(self._content), *(self.source.warnings if self.source else ()))

    def expect_reading(self) -> None:
        """Its tokens will soon be asked for, so a store may load them with those of other texts."""

    def with_tokens(self, tokens: Tokens) -> "Text":
        """The same text, of which only these tokens are read."""
        text = copy(self)
        text.tokens = tokens
        return text

    @cached_property
    def sha256(self) -> str:
        return hashlib.sha256(self.content.encode()).hexdigest()

    def details(self) -> dict[str, Any]:
        """All that it has besides its content, as plain JSON."""
        source = self.source and asdict(self.source) | {"warnings": [*map(asdict, self.source.warnings)]}
        details = {
            "title": self.title,
            "metadata": self.metadata,
            "divisions": [*map(asdict, self.divisions)] or None,
            "author": self.author,
            "pages": [*map(asdict, self.pages)] or None,
            "source": source,
        }
        return {name: value for name, value in details.items() if value is not None}


def arguments_of(details: Mapping[str, Any]) -> dict[str, Any]:
    """The keyword arguments of a Text with these details. Other keys are ignored."""
    arguments = {name: details.get(name) for name in ("title", "metadata", "author")}
    for name in ("divisions", "pages"):
        if divisions := details.get(name):
            arguments[name] = [Division(**division) for division in divisions]
    if source := details.get("source"):
        warnings = tuple(Notice(**notice) for notice in source.get("warnings", ()))
        arguments["source"] = Source(**source | {"warnings": warnings})
    return arguments


def in_batches(texts: Iterable[Text]) -> Iterator[list[Text]]:
    batch: list[Text] = []
    characters = 0
    for text in texts:
        if batch and (characters + len(text.content) > CHARACTERS_AT_ONCE or len(batch) == TEXTS_AT_ONCE):
            yield batch
            batch, characters = [], 0
        batch.append(text)
        characters += len(text.content)
    if batch:
        yield batch


def tokens_of(batch: Sequence[Text]) -> list[Tokens]:
    if sum(len(text.content) for text in batch) > LONG_TEXT * len(batch):
        return [tokenize(text.content) for text in batch]
    return split(*tokenize_together([text.content for text in batch]))


def tokenize_all(texts: Iterable[Text]) -> None:
    """Gives the texts that are at hand their tokens now, which is several times quicker than one by one."""
    unread = [text for text in texts if "tokens" not in vars(text)]
    for text in unread:
        text.expect_reading()
    unread = [text for text in unread if text._content]
    for text, tokens in zip(unread, chain.from_iterable(side_by_side(tokens_of, in_batches(unread))), strict=True):
        text.tokens = tokens


@dataclass(frozen=True)
class Author:
    name: str
    texts: Sequence[Text]


class Roster(tuple[Author, ...]):
    """Authors who do not change. What is worked out about them is kept with it, for the next question."""

    @staticmethod
    def of(authors: Sequence[Author]) -> "Roster":
        return authors if isinstance(authors, Roster) else Roster(authors)

    def once(self, work: Callable[..., Derived], *arguments: Hashable) -> Derived:
        if (work, arguments) not in self._derived:
            self._derived[work, arguments] = work(self, *arguments)
        return self._derived[work, arguments]

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(author.name for author in self)

    @cached_property
    def _derived(self) -> dict[object, Any]:
        return {}


def texts_of(authors: Iterable[Author]) -> list[Text]:
    return [text for author in authors for text in author.texts]


def by_name(authors: Sequence[Author], at_least: int = 1) -> list[Author]:
    return sorted(in_fixed_order(authors, at_least), key=lambda author: author.name)


def in_fixed_order(authors: Sequence[Author], at_least: int, field: str = "candidates") -> Roster:
    """The authors and their distinct texts in an order set by content, so that no answer depends on the one given."""
    if len(authors) < at_least:
        message = f"{field} names {len(authors)} author(s); at least {at_least} are needed."
        raise InputError(message, code="too_few_candidates", field=field)
    return Roster.of(authors).once(_ordered, field)


def _ordered(authors: Roster, field: str) -> Roster:
    for name, count in Counter(authors.names).items():
        if count > 1:
            raise InputError(f"{field} names {name!r} {count} times; name each author once.", field=field)
    keyed = []
    for author in authors:
        if not author.texts:
            raise InputError(f"{author.name!r} has no texts; give at least one.", code="empty_author", field=field)
        distinct = {text.sha256: text for text in author.texts}
        digests = sorted(distinct)
        keyed.append((digests, author.name, tuple(map(distinct.__getitem__, digests))))
    return Roster(Author(name, texts) for _, name, texts in sorted(keyed))
