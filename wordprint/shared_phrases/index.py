"""Which candidates hold each word n-gram of the questioned texts, and how likely a sample of theirs is to hold it."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from wordprint.corpus.corpus import Corpus
from wordprint.corpus.ngrams import ngram_hashes, within
from wordprint.numerics.arrays import Array, ascending_set, index_in, ranges, run_starts
from wordprint.texts import Text

# A table of this many high bits turns away most n-grams before the slower search.
FILTER_BITS = 24
# Two writers hardly ever hit on this many words by chance.
PASSAGE_WORDS = 12
# A passage that more candidates hold is a formula, and following each of them would take texts × candidates.
MAX_PASSAGE_HOLDERS = 20


@dataclass(frozen=True, eq=False)
class Holdings:
    """An entry for each n-gram and each candidate who uses it, in order of n-gram."""

    n: int
    hashes: Array  # at each word of the known and questioned texts
    grams: Array
    authors: Array
    sources: Array  # the word at which the candidate first uses it
    chances: Array  # that a random stretch of the canon, of the sample's size, holds it

    @staticmethod
    def find(canons: Corpus, reference: Iterable[Text], n: int, sample_words: int) -> "Holdings":
        hashes = ngram_hashes(canons.passages.tokens.keys.take(canons.word_ids), n)
        known_words = canons.word_edges[-1]
        wanted = _not_in(ascending_set(hashes[known_words:]), reference, n)
        places = _places_of(wanted, hashes[:known_words])
        text_of_word = np.repeat(np.arange(len(canons.sources), dtype=np.int32), canons.passages.word_counts)
        places = places[within(text_of_word, n)[places]]
        places = places[np.argsort(hashes[places], kind="stable")]
        grams, authors = hashes[places], canons.owners[text_of_word[places]]

        is_first = run_starts(grams) | run_starts(authors)
        firsts, sizes = np.flatnonzero(is_first), canons.sizes[authors[is_first]]
        # A stretch holds the n-gram if it starts at most a sample before some use. The canon is taken as a ring.
        gaps = np.diff(places, prepend=0)
        gaps[firsts] = places[firsts] + sizes - places[np.roll(is_first, -1)]
        chances = np.bincount(np.cumsum(is_first) - 1, np.minimum(gaps, sample_words)) / sizes
        return Holdings(n, hashes, grams[firsts], authors[firsts], places[firsts], chances)

    def _spans(self, grams: Array) -> tuple[Array, Array]:
        return np.searchsorted(self.grams, grams), np.searchsorted(self.grams, grams, "right")

    def _grams(self, start: int, end: int) -> Array:
        return self.hashes[start : max(end - self.n + 1, start)]

    def count(self, start: int, end: int, sampled: Array) -> tuple[Array, Array]:
        """For each candidate, the distinct n-grams of these words that only that candidate holds.

        First in whole canons; then the mean over every way to draw one sample from each `sampled` canon.
        """
        firsts, ends = self._spans(ascending_set(self._grams(start, end)))
        whole = np.bincount(self.authors[firsts[ends - firsts == 1]], minlength=len(sampled))
        entries, grams = ranges(firsts, ends), np.repeat(np.arange(len(firsts)), ends - firsts)
        authors = self.authors[entries]
        chances = self.chances[entries] * sampled[authors]
        log_misses = np.log(np.maximum(1 - chances, 1e-300))
        others_miss = np.exp(np.bincount(grams, log_misses)[grams] - log_misses)
        return whole, np.bincount(authors, chances * others_miss, len(sampled))

    def seeds(self, start: int, end: int, most_holders: int) -> tuple[Array, Array, Array]:
        """The author, the word in the text and the word in the source of each match, by author and then by place."""
        firsts, ends = self._spans(self._grams(start, end))
        ends = np.where(ends - firsts <= most_holders, ends, firsts)
        entries, places = ranges(firsts, ends), np.repeat(start + np.arange(len(firsts)), ends - firsts)
        order = np.argsort(self.authors[entries], kind="stable")
        return self.authors[entries[order]], places[order], self.sources[entries[order]]


def _places_of(wanted: Array, hashes: Array) -> Array:
    shift = np.uint64(64 - FILTER_BITS)
    table = np.zeros(1 << FILTER_BITS, bool)
    table[(wanted >> shift).view(np.int64)] = True
    places = np.flatnonzero(table.take((hashes >> shift).view(np.int64)))
    return places[index_in(wanted, hashes[places]) >= 0]


def _not_in(wanted: Array, reference: Iterable[Text], n: int) -> Array:
    kept = np.ones(len(wanted) + 1, bool)
    for text in reference:
        tokens = text.tokens
        kept[index_in(wanted, np.sort(ngram_hashes(tokens.keys.take(tokens.ids[tokens.is_word]), n)))] = False
    return wanted[kept[:-1]]
