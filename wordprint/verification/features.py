"""What verification counts: runs of words, marks and masked words, and of characters."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordprint.corpus.ngrams import extend
from wordprint.corpus.passages import Passages
from wordprint.corpus.tokens import AFTER_SPACE, ALL_CAPITALS, CAPITAL, WORD, Tokens
from wordprint.features.counting import Counts, characters, in_one_table, runs, views_of
from wordprint.numerics.arrays import Array, index_in, run_starts

# Square roots of counts depend on length, so every text is measured in pieces of about one size.
PIECE_WORDS, SHORTEST_PIECE = 400, 50
# Further text would cost time and change nothing.
MOST_PIECES = 250

_SHAPE = WORD | CAPITAL | ALL_CAPITALS | AFTER_SPACE


@dataclass(frozen=True, eq=False)
class Runs:
    """Runs of tokens. A word is masked unless it is `kept` or has at most `letters` letters; its case still shows."""

    length: int
    kept: Array | None = None  # ascending
    letters: int = 0

    def shown(self, tokens: Tokens, types: Array) -> Array:
        """Whether each of these types, if it is a word, counts by its spelling."""
        starts, ends = tokens.lexicon_spans
        short = ends[types] - starts[types] <= self.letters
        return short if self.kept is None else short | (index_in(self.kept, tokens.keys[types]) >= 0)

    def items(self, tokens: Tokens) -> Array:
        shown = self.shown(tokens, np.arange(len(tokens.keys))).take(tokens.ids) | ~tokens.is_word
        return extend(np.where(shown, tokens.keys.take(tokens.ids), np.uint64(1)), tokens.flags & _SHAPE)


# None stands for runs of characters.
View = Runs | None


@dataclass(frozen=True, eq=False)
class Vector:
    keys: Array  # ascending
    values: Array

    def at(self, keys: Array) -> Array:
        return np.append(self.values, 0)[index_in(self.keys, keys)]

    def of_view(self, view: int) -> "Vector":
        own = views_of(self.keys) == view
        return Vector(self.keys[own], self.values[own].astype(float))


def cut(texts: Passages, writers: Array, words: int) -> tuple[Passages, Array]:
    """Pieces, and each one's writer. A text too short for a piece joins its neighbours by that writer."""
    is_long = texts.word_counts >= words
    firsts = np.flatnonzero(run_starts(writers) | (is_long & np.roll(is_long, 1)))
    pieces, sources = texts.merged(firsts).split(words)
    return pieces, writers[firsts[sources]]


def pieces_of(texts: Passages, words: int) -> Passages:
    """Of one writer."""
    pieces, _ = cut(texts, np.zeros(len(texts), np.intp), words)
    return pieces if len(pieces) <= MOST_PIECES else pieces.select(evenly(len(pieces), MOST_PIECES))


def evenly(count: int, most: int) -> Array:
    """Up to `most` of the indices below `count`, evenly spread."""
    taken = min(count, most)
    return (2 * np.arange(taken) + 1) * count // (2 * taken)


def count(pieces: Passages, views: Sequence[View]) -> Counts:
    """All views in one table."""
    return in_one_table(
        [runs(pieces, view.items(pieces.tokens), view.length) if view else characters(pieces) for view in views]
    )


def totals(counts: Counts) -> Vector:
    return Vector(counts.keys, counts.table.sum(axis=0, dtype=float))
