"""The views of a text that are counted: characters, words, patterns of words, and the WAN."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from wordprint.corpus.ngrams import extend, ngram_hashes, within
from wordprint.corpus.passages import Passages
from wordprint.corpus.tokens import AFTER_SPACE, ALL_CAPITALS, CAPITAL, WORD, Tokens
from wordprint.features.clues import Occurrences
from wordprint.features.counting import Counts, characters, feature_keys, keys_of_views, runs
from wordprint.features.networks import Adjacency
from wordprint.numerics.arrays import MULTIPLIER, Array, index_in, run_edges
from wordprint.results import ClueKind

MASK = "*"
_MASK_KEY = MULTIPLIER
_WORD, _CAPITAL, _ALL_CAPITALS, _AFTER_SPACE = map(int, (WORD, CAPITAL, ALL_CAPITALS, AFTER_SPACE))
# What a token's flags add to its hash: a word's case, or the gap before a mark.
_SHAPES = MULTIPLIER * np.array(
    [flags & (_CAPITAL | _ALL_CAPITALS if flags & _WORD else _AFTER_SPACE) for flags in range(256)], np.uint64
)


@dataclass(frozen=True, eq=False)
class Characters:
    def count(self, passages: Passages) -> Counts:
        return characters(passages)


@dataclass(frozen=True, eq=False)
class Runs:
    """Runs of tokens. With `shaped`, case and gaps count.

    With `kept` (ascending keys), all other words are masked, unless they have at most `letters` letters.
    """

    length: int
    kept: Array | None = None
    shaped: bool = True
    letters: int = 0

    @property
    def kind(self) -> ClueKind:
        return "word" if self.length == 1 else "pattern"

    def count(self, passages: Passages) -> Counts:
        return runs(passages, partial(self._items, self._of_types(passages.tokens)), self.length)

    def locate(self, passages: Passages) -> Occurrences:
        firsts = np.flatnonzero(within(passages.rows, self.length))
        items = self._items(self._of_types(passages.tokens), passages.tokens)
        keys = feature_keys(ngram_hashes(items, self.length).take(firsts))
        return Occurrences(keys, firsts, firsts + self.length - 1)

    def name(self, tokens: Tokens, key: int, first: int | None) -> str:
        assert first is not None
        names = []
        for place in range(first, first + self.length):
            type_id, flags = tokens.ids.item(place), tokens.flags.item(place)
            name = tokens.spellings[type_id]
            is_maskable = flags & _WORD and self.kept is not None and len(name) > self.letters
            if is_maskable and tokens.keys.item(type_id) not in self._kept_set:
                name = MASK
            if self.shaped and flags & _CAPITAL:
                name = "*(capital)" if name == MASK else name.upper() if flags & _ALL_CAPITALS else name.capitalize()
            names.append("␣" + name if self.shaped and flags & _AFTER_SPACE and not flags & _WORD else name)
        return " ".join(names)

    @cached_property
    def _kept_set(self) -> frozenset[int]:
        return frozenset(() if self.kept is None else self.kept.tolist())

    def _of_types(self, tokens: Tokens) -> Array:
        keys = tokens.keys
        if self.kept is not None:
            is_masked = tokens.word_types & (index_in(self.kept, keys) < 0)
            if self.letters:
                starts, ends = tokens.lexicon_spans
                is_masked &= ends - starts > self.letters
            keys = np.where(is_masked, _MASK_KEY, keys)
        return extend(keys, np.uint64(0)) if self.shaped else keys

    def _items(self, of_types: Array, tokens: Tokens) -> Array:
        items = of_types.take(tokens.ids)
        if self.shaped:
            items += _SHAPES.take(tokens.flags)
        return items


@dataclass(frozen=True, eq=False)
class Network:
    """The cells of the WAN."""

    adjacency: Adjacency
    words: tuple[str, ...]
    keys: Array

    @property
    def kind(self) -> ClueKind:
        return "transition"

    def count(self, passages: Passages) -> Counts:
        table = np.empty((len(self.keys) ** 2, len(passages)), np.float32)
        for rows, batch in passages.batches():
            table[:, rows] = self.adjacency.count(batch, self.keys).reshape(len(batch), len(table)).T
        filled = (table > 0).ravel().nonzero()[0]
        cells, rows = np.divmod(filled, len(passages))
        edges = run_edges(cells)
        return Counts(
            cells[edges[:-1]].astype(np.uint64), edges, rows.astype(np.int32), table.take(filled), len(passages)
        )

    def locate(self, passages: Passages) -> Occurrences:
        firsts, lasts, cells, _ = self.adjacency.pairs(passages, self.keys)
        return Occurrences(cells.astype(np.uint64), firsts, lasts)

    def name(self, tokens: Tokens, key: int, first: int | None) -> str:
        source, target = divmod(key, len(self.words))
        return f"{self.words[source]} → {self.words[target]}"


View = Characters | Runs | Network
NO_WORDS = np.empty(0, np.uint64)


def locate_all(views: Sequence[Runs | Network], passages: Passages) -> Occurrences:
    """Under the keys that the features have in the views' joint table."""
    found = [view.locate(passages) for view in views]
    firsts, lasts = np.concatenate([own.firsts for own in found]), np.concatenate([own.lasts for own in found])
    return Occurrences(keys_of_views([own.keys for own in found]), firsts, lasts)
