"""Tells whether a text is in the known texts' language, with no list or model of any language."""

from dataclasses import dataclass

from wordprint.corpus.passages import Passages
from wordprint.corpus.word_lists import most_frequent
from wordprint.numerics.arrays import Array
from wordprint.results import Notice

COMMON_WORDS = 50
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
    keys: Array
    rate: float

    @staticmethod
    def of(known: Passages) -> "Language":
        types = most_frequent(known)[:COMMON_WORDS]
        rate = known.tokens.type_counts[types].sum() / max(known.tokens.word_count, ENOUGH_KNOWN_WORDS)
        return Language(known.tokens.keys[types], float(rate))

    def is_other(self, passages: Passages) -> Array:
        words = passages.word_counts
        return (words >= FEWEST_WORDS) & (passages.counts(self.keys).sum(axis=1) < LEAST_RATE * self.rate * words)
