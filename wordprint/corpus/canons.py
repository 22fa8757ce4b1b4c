"""Candidates' canons and questioned texts over one vocabulary, for the analyses that describe them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordprint.context import Context
from wordprint.corpus.passages import Passages
from wordprint.corpus.tokens import AFTER_SPACE, Tokens
from wordprint.numerics.arrays import Array
from wordprint.texts import Author, Text, in_fixed_order, texts_of, tokenize_all

# Below this, counts of single words are mostly noise.
ENOUGH_WORDS = 1000
SMALLEST_SAMPLE, LARGEST_SAMPLE = 100, 10_000_000


@dataclass(frozen=True, eq=False)
class Canons:
    authors: tuple[Author, ...]  # by name
    texts: tuple[Text, ...]  # each author's in turn, then the questioned ones
    passages: Passages  # one for each of `texts`
    edges: Array  # author i wrote texts[edges[i]:edges[i + 1]]

    @staticmethod
    def of(candidates: Sequence[Author], questioned: Sequence[Text], context: Context, at_least: int = 1) -> "Canons":
        authors = tuple(sorted(in_fixed_order(candidates, at_least), key=lambda author: author.name))
        texts = (*texts_of(authors), *questioned)
        tokenize_all(texts)
        parts: list[Tokens] = []
        for text in texts:
            context.progress(len(parts) / len(texts))
            parts.append(text.tokens)
        return Canons(authors, texts, Passages.of(parts), np.cumsum([0, *(len(author.texts) for author in authors)]))

    @cached_property
    def known(self) -> Passages:
        edges = self.passages.edges[: self.edges[-1] + 1]
        return Passages(self.passages.tokens[: edges[-1]], edges)

    @cached_property
    def owners(self) -> Array:
        """Each known text's author."""
        return np.repeat(np.arange(len(self.authors)), np.diff(self.edges))

    @cached_property
    def word_ids(self) -> Array:
        """The type of every word in turn; `passages.word_edges` divides them into texts."""
        return self.passages.tokens.ids.take(self.passages.word_positions)

    @cached_property
    def word_edges(self) -> Array:
        """Divides `word_ids` into canons."""
        return self.passages.word_edges[self.edges]

    @cached_property
    def sizes(self) -> Array:
        """Words in each canon."""
        return np.diff(self.word_edges)

    @property
    def common_size(self) -> int:
        """The largest sample that every canon of a useful size can give, so that one scrap does not shrink them all."""
        useful = self.sizes[self.sizes >= ENOUGH_WORDS]
        return int(np.clip((useful if len(useful) > 1 else self.sizes).min(), SMALLEST_SAMPLE, LARGEST_SAMPLE))


def is_unspaced(texts: Passages) -> bool:
    """Whether the script is written without spaces, so that its "words" are single characters."""
    tokens = texts.tokens
    return int(np.count_nonzero(tokens.is_word & (tokens.flags & AFTER_SPACE > 0))) < tokens.word_count / 3
