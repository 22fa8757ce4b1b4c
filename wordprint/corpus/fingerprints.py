"""Finds the passages that texts share, by hashes of runs of words in which all numbers count as one word."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from wordprint.corpus.ngrams import ngram_hashes
from wordprint.corpus.shapes import Shapes
from wordprint.numerics.arrays import CACHED_ITEMS, MULTIPLIER, Array, ascending_set, gaps, gather, ranges, run_starts

# A fingerprint is the hash of this many words, kept if it falls in the lowest quarter: both texts keep the same ones.
FINGERPRINT_WORDS = 6
_KEPT_BELOW = np.uint64(1 << 62)
# Paperwork stands near a text's ends and is short, so within this many words of them every fingerprint is kept.
EDGE_WORDS = 150
# A passage is a chain of fingerprints of one other text, each near the last; a changed name or light editing leaves
# enough. They must cover this many words, and this share of it: shorter matches are an author's own phrases.
WIDEST_GAP, FEWEST_WORDS, LEAST_DENSITY = 30, 20, 1 / 3
# Each fingerprint is followed to this many of the texts that hold it, which keeps the time linear.
MOST_SOURCES = 8
_TEXT_BITS = np.uint64((1 << 22) - 1)


def word_keys(shapes: Shapes) -> Array:
    """The key of each word in turn."""
    keys = np.where(shapes.is_number, MULTIPLIER, shapes.tokens.keys)
    return gather(keys, shapes.tokens.ids.take(shapes.passages.word_positions))


@dataclass(frozen=True, eq=False)
class Index:
    """Which texts hold each hash."""

    entries: Array  # ascending: a hash in the high bits, its text in the low ones

    @staticmethod
    def of(hashes: Array, rows: Array) -> "Index":
        return Index(ascending_set(hashes & ~_TEXT_BITS | rows.astype(np.uint64)))

    def shared(self) -> "Index":
        """Only the hashes that several texts hold."""
        same = (self.entries[1:] ^ self.entries[:-1]) <= _TEXT_BITS
        return Index(self.entries[np.append(same, False) | np.append(False, same)]) if len(same) else _EMPTY

    def holders(self, hashes: Array) -> tuple[Array, Array]:
        """For each match, its place in `hashes` and the text that holds it."""
        if not len(self.entries):
            return np.empty(0, np.intp), np.empty(0, np.intp)
        hashes = hashes & ~_TEXT_BITS
        found = np.flatnonzero(self._sieve.take(self._slots(hashes)))
        # They are found several times as fast in ascending order.
        order, (low, high) = hashes.take(found).argsort(), np.empty((2, len(found)), np.intp)
        ordered = hashes.take(found.take(order))
        low[order] = self.entries.searchsorted(ordered)
        high[order] = self.entries.searchsorted(ordered | _TEXT_BITS, "right")
        high = np.minimum(high, low + MOST_SOURCES)
        return found.repeat(high - low), (self.entries[ranges(low, high)] & _TEXT_BITS).astype(np.intp)

    @cached_property
    def _sieve(self) -> Array:
        """It rules most hashes out before any search."""
        sieve = np.zeros(1 << self._sieve_bits, bool)
        sieve[self._slots(self.entries)] = True
        return sieve

    @property
    def _sieve_bits(self) -> int:
        return min(len(self.entries).bit_length() + 3, 23)

    def _slots(self, hashes: Array) -> Array:
        """Most fingerprints have their two highest bits clear."""
        return (hashes << np.uint64(2) >> np.uint64(64 - self._sieve_bits)).view(np.int64)


_EMPTY = Index(np.empty(0, np.uint64))


@dataclass(frozen=True, eq=False)
class Shared:
    """Passages, by the row that they stand in, the other text that holds them, and their first and end word."""

    rows: Array
    sources: Array
    firsts: Array
    ends: Array
    long: Array  # the rest count only where they are all of a short text

    def __getitem__(self, chosen: Array | slice) -> "Shared":
        return Shared(*(column[chosen] for column in vars(self).values()))

    @property
    def words(self) -> Array:
        return self.ends - self.firsts

    def covering(self, count: int) -> Array:
        """For each of so many words, whether a passage holds it."""
        steps = np.zeros(count + 1, np.int32)
        np.add.at(steps, self.firsts, 1)
        np.add.at(steps, self.ends, -1)
        return steps.cumsum(dtype=np.int32)[:-1] > 0


@dataclass(frozen=True, eq=False)
class Fingerprints:
    hashes: Array
    rows: Array
    words: Array  # the first of each
    word_edges: Array
    scale: int  # tokens to a word, which is more than 1 in scripts without spaces

    @staticmethod
    def of(keys: Array, word_edges: Array, scale: int) -> "Fingerprints":
        length, step = FINGERPRINT_WORDS * scale, CACHED_ITEMS
        firsts, ends = word_edges[:-1], word_edges[1:]
        near_edge, fits = np.zeros(len(keys), bool), np.ones(len(keys), bool)
        near_edge[ranges(firsts, np.minimum(firsts + EDGE_WORDS * scale, ends))] = True
        near_edge[ranges(np.maximum(ends - EDGE_WORDS * scale, firsts), ends)] = True
        fits[ranges(np.maximum(ends - length + 1, firsts), ends)] = False

        def part(first: int) -> tuple[Array, Array]:
            hashes = ngram_hashes(keys[first : first + step + length - 1], length)
            own = slice(first, first + len(hashes))
            kept = np.flatnonzero(((hashes < _KEPT_BELOW) | near_edge[own]) & fits[own])
            return hashes.take(kept), kept + first

        hashes, words = map(np.concatenate, zip(*map(part, range(0, len(keys) or 1, step)), strict=True))
        rows = np.arange(len(firsts)).repeat(gaps(words.searchsorted(word_edges)))
        return Fingerprints(hashes, rows, words, word_edges, scale)

    def shared_with(self, index: Index, own: bool = False) -> Shared:
        """With `own`, the index is of these very texts."""
        # Some texts at a time, since a cover sheet on all of them multiplies the matches.
        edges = np.append(np.unique(self.rows.searchsorted(self.rows[:: 1 << 17])), len(self.rows)).tolist()
        parts = [vars(self._shared(index, own, *part)).values() for part in [*pairwise(edges)] or [(0, 0)]]
        return Shared(*map(np.concatenate, zip(*parts, strict=True)))

    def _shared(self, index: Index, own: bool, start: int, end: int) -> Shared:
        found, sources = index.holders(self.hashes[start:end])
        found += start
        if own:
            others = sources != self.rows[found]
            found, sources = found[others], sources[others]
        if not len(found):
            return Shared(found, found, found, found, found > 0)
        order = np.argsort(sources, kind="stable")
        sources, rows, words = sources[order], self.rows[found[order]], self.words[found[order]]
        length, steps = FINGERPRINT_WORDS * self.scale, np.diff(words, prepend=0)
        begins = run_starts(sources) | run_starts(rows) | (steps > WIDEST_GAP * self.scale)
        first = np.flatnonzero(begins)
        matched = np.add.reduceat(np.where(begins, length, np.minimum(steps, length)), first)
        rows, starts, ends = rows[first], words[first], words[np.append(first[1:], len(words)) - 1] + length
        text_starts, text_ends = self.word_edges[rows], self.word_edges[rows + 1]
        long = matched >= FEWEST_WORDS * self.scale
        usable = (long | (2 * matched >= text_ends - text_starts)) & (matched >= LEAST_DENSITY * (ends - starts))

        def overrun(word: Array) -> Array:
            """Where only one fingerprint in four is kept, a passage runs on a little past the outermost."""
            return 3 * (np.minimum(word - text_starts, text_ends - word) > EDGE_WORDS * self.scale)

        return Shared(rows, sources[first], starts - overrun(starts), ends + overrun(ends), long)[usable]
