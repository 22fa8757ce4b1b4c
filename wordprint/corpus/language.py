"""Tells whether a text is in the known texts' language, with no list or model of any language."""

from dataclasses import dataclass

import numpy as np

from wordprint.corpus.passages import Passages
from wordprint.corpus.word_lists import most_frequent
from wordprint.numerics.arrays import Array
from wordprint.results import Notice

# A text in clipped or private spelling can lack the common words, but it still has the familiar ones.
COMMON_WORDS, FAMILIAR_WORDS = 50, 1000
# Another genre keeps about three quarters of the known rate of these words; even a sister language keeps under half.
LEAST_RATE = 0.5
FEWEST_WORDS = 30
# In fewer known words, the commonest are partly the subject's, so another text is expected to have less of them.
ENOUGH_KNOWN_WORDS = 1000

OTHER_LANGUAGE = Notice(
    "other_language",
    "The text lacks the commonest words of the known texts, so it seems to be in another language. "
    "Style cannot be compared across languages: give known texts in the language of this one.",
)


@dataclass(frozen=True, eq=False)
class Language:
    keys: Array  # commonest first
    rates: Array  # of the common words, and of the familiar ones

    @staticmethod
    def of(known: Passages) -> "Language":
        types = most_frequent(known)[:FAMILIAR_WORDS]
        counts = np.array([known.tokens.type_counts[types[:most]].sum() for most in (COMMON_WORDS, FAMILIAR_WORDS)])
        return Language(known.tokens.keys[types], counts / max(known.tokens.word_count, ENOUGH_KNOWN_WORDS))

    def is_other(self, passages: Passages) -> Array:
        words = passages.word_counts
        least = LEAST_RATE * self.rates * words[:, None]
        lacking = (words >= FEWEST_WORDS) & (passages.counts(self.keys[:COMMON_WORDS]).sum(axis=1) < least[:, 0])
        if lacking.any():
            lacking &= passages.counts(self.keys).sum(axis=1) < least[:, 1]
        return lacking
