"""Words, or n-grams of words or characters, as Delta and comparisons count them.

As in R stylo, punctuation is dropped first: a run of words crosses sentences, and a run of characters crosses words,
with one space between them.
"""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from wordprint.corpus.characters import classify, code_points, from_code_points
from wordprint.corpus.ngrams import extend, ngram_hashes, within
from wordprint.corpus.passages import Passages
from wordprint.corpus.tokenizer import keys_of, tokenize_together
from wordprint.corpus.tokens import AFTER_SPACE
from wordprint.corpus.word_lists import most_frequent
from wordprint.errors import InputError
from wordprint.features.clues import Occurrences, word_occurrences
from wordprint.features.counting import Counts, feature_keys, tally
from wordprint.numerics.arrays import Array, index_in, ranges

Unit = Literal["words", "characters"]
LONGEST = 8
# Stands for the space in a run of characters. No word holds it.
SPACE = "_"


@dataclass(frozen=True, eq=False)
class _Stream:
    """The words or characters of some passages."""

    symbols: Array  # types, or code points
    hashes: Array
    places: Array  # each one's token
    rows: Array


@dataclass(frozen=True)
class Grams:
    unit: Unit = "words"
    length: int = 1

    @property
    def are_words(self) -> bool:
        """Single words are the tokens' own types, and are counted several times faster as such."""
        return self == Grams()

    def sizes(self, passages: Passages) -> Array:
        """How many there are in each passage."""
        items = passages.word_counts
        if self.unit == "characters":
            parts = (np.bincount(self._stream(batch).rows, minlength=len(batch)) for _, batch in passages.batches())
            items = np.concatenate(list(parts))
        return np.maximum(items - self.length + 1, 0)

    def counts(self, passages: Passages, keys: Array) -> Array:
        """Passages by keys."""
        if self.are_words:
            return passages.counts(keys)
        counts = np.zeros((len(passages), len(keys)), np.intp)
        for rows, batch in passages.batches():
            found = self._tally(batch)
            columns = index_in(found.keys, keys)
            counts[np.ix_(rows, columns >= 0)] = found.table[:, columns[columns >= 0]].toarray()
        return counts

    def percents(self, passages: Passages, keys: Array) -> Array:
        return self.counts(passages, keys) * (100 / np.maximum(self.sizes(passages), 1))[:, None]

    def locate(self, passages: Passages, keys: Array) -> Occurrences:
        if self.are_words:
            return word_occurrences(passages, keys)
        stream = self._stream(passages)
        firsts, hashes = self._runs(stream)
        wanted = np.isin(found := feature_keys(hashes), keys)
        return Occurrences(
            found[wanted], stream.places[firsts[wanted]], stream.places[firsts[wanted] + self.length - 1]
        )

    def ranked(self, passages: Passages, culling: float = 0) -> tuple[Array, Array]:
        """The keys and totals, commonest first, of those that occur in at least `culling` percent of the passages."""
        if self.are_words:
            types = most_frequent(passages, culling)
            return passages.tokens.keys[types], passages.tokens.type_counts[types]
        found = [
            (own.keys, own.table.sum(axis=0), np.diff(own.edges))
            for own in (self._tally(batch) for _, batch in passages.batches())
        ]
        every_key, totals, holders = map(np.concatenate, zip(*found, strict=True))
        keys, which = np.unique(every_key, return_inverse=True)
        totals, kept = np.bincount(which, totals), np.bincount(which, holders) * 100 >= culling * len(passages)
        order = np.argsort(-totals[kept], kind="stable")
        return keys[kept][order], totals[kept][order]

    def spell(self, passages: Passages, keys: Array) -> tuple[str, ...]:
        """Each of the keys must occur in the passages."""
        if self.are_words:
            return tuple(passages.tokens.spell(index_in(passages.tokens.keys, keys)))
        names, unnamed = [""] * len(keys), np.arange(len(keys))
        for _, batch in passages.batches():
            if not len(unnamed):
                break
            stream = self._stream(batch)
            firsts, hashes = self._runs(stream)
            present, examples = np.unique(feature_keys(hashes), return_index=True)
            places = index_in(present, keys[unnamed])
            for column, first in zip(unnamed[places >= 0], firsts[examples[places[places >= 0]]], strict=True):
                run = stream.symbols[first : first + self.length]
                spelled = batch.tokens.spell(run) if self.unit == "words" else None
                names[column] = " ".join(spelled) if spelled else from_code_points(run).replace(" ", SPACE)
            unnamed = unnamed[places < 0]
        return tuple(names)

    def keys_of(self, names: Sequence[str]) -> Array:
        """The keys of a user's list, in its order."""
        if self.are_words:
            return keys_of(names)
        if self.unit == "words":
            stream = self._stream(Passages(*tokenize_together(names)))
            hashes, lengths = stream.hashes, np.bincount(stream.rows, minlength=len(names))
        else:
            plain = [unicodedata.normalize("NFKC", name).replace(SPACE, " ") for name in names]
            hashes, lengths = _scattered(classify(code_points("".join(plain)))[1]), np.array([*map(len, plain)])
        for odd in np.flatnonzero(lengths != self.length).tolist():
            found = f"{names[odd]!r}, of {lengths[odd]} {self.unit}"
            raise InputError(f"words holds {found}, but ngram is {self.length}; make them agree.", field="words")
        keys = feature_keys(ngram_hashes(hashes, self.length)[:: self.length])
        for repeat in np.setdiff1d(np.arange(len(keys)), np.unique(keys, return_index=True)[1]):
            raise InputError(f"words holds {names[repeat]!r} more than once; give each once.", field="words")
        return keys

    def _tally(self, passages: Passages) -> Counts:
        stream = self._stream(passages)
        firsts, hashes = self._runs(stream)
        return tally(hashes, stream.rows[firsts], len(passages))

    def _runs(self, stream: _Stream) -> tuple[Array, Array]:
        """Where each begins in the stream, and its hash."""
        firsts = np.flatnonzero(within(stream.rows, self.length))
        return firsts, ngram_hashes(stream.hashes, self.length)[firsts]

    def _stream(self, passages: Passages) -> _Stream:
        tokens, places = passages.tokens, passages.word_positions
        types, rows = tokens.ids[places], passages.rows[places]
        if self.unit == "words":
            return _Stream(types, tokens.keys[types], places, rows)
        # The lexicon has a space after each word. It is dropped at a passage's end, and within unspaced script.
        spaced = np.zeros(len(places), bool)
        spaced[:-1] = (rows[1:] == rows[:-1]) & ((np.diff(places) > 1) | (tokens.flags[places[1:]] & AFTER_SPACE > 0))
        starts, ends = (offsets[types] for offsets in tokens.lexicon_spans)
        letters, sizes = code_points(tokens.lexicon)[ranges(starts, ends + spaced)], ends + spaced - starts
        return _Stream(letters, _scattered(letters), places.repeat(sizes), rows.repeat(sizes))


def _scattered(letters: Array) -> Array:
    """A key is a hash's high bits, of which a code point has none."""
    return extend(letters.astype(np.uint64), np.uint64(0))
