"""How new a text is to an author, beside their known works: a method's scores only say who is nearest."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.special import rel_entr

from wordprint.corpus.corpus import Corpus
from wordprint.corpus.passages import Passages
from wordprint.corpus.word_lists import most_frequent, topic_free
from wordprint.methods.dispersion import Dispersion
from wordprint.numerics.arrays import Array, index_in
from wordprint.numerics.groups import sum_by
from wordprint.results import Notice

COMMON_WORDS = 100
# Words' worth of the pooled rates that each profile is given.
SMOOTHING = 500
# The divergence between an author's works is taken to be at least this, as parts of one text understate it.
LEAST_DIVERGENCE = 0.01
# Any text may bring this share of names and other new words.
LEAST_NEW_WORDS = 0.02
# A text on a new subject has about this novelty. From the second, half of those in a new genre are caught.
USUAL_NOVELTY, UNLIKE_AT = 0.25, 0.6

UNLIKE = Notice(
    "unlike_known_texts",
    "The text is unlike the known texts, even those of the nearest writer: it has more new words, or its small habits "
    "differ more than theirs do. Another genre, editing, disguise or another writer can each do that, so the answer "
    "is more cautious. Known texts of its own kind would help.",
)


@dataclass(frozen=True, eq=False)
class Novelty:
    dispersion: Dispersion
    usual_likeness: float
    keys: Array
    profiles: Array  # authors by the shares of the common words, and of all others together
    usual_divergence: float
    known_keys: Array
    usual_new_words: float  # the share of a known work's words that no other has

    @staticmethod
    def of(known: Corpus, topic_blind: bool, punctuation: bool = True) -> "Novelty":
        common = topic_free(known.texts, known.text_authors) if topic_blind else most_frequent(known.texts)
        keys = known.texts.tokens.keys[common[:COMMON_WORDS]]
        counts = known.works.counts_with_rest(keys)
        totals = sum_by(known.work_authors, counts)
        pooled = SMOOTHING * _shares(totals + 0.5).mean(axis=0)
        rest = _shares(totals[known.work_authors] - counts + pooled)
        usual = max(float(np.median(_divergence(counts, rest) - _by_chance(counts))), 0) + LEAST_DIVERGENCE
        # With no word known, every text is as new as the known ones.
        words = (keys[:0], 1.0) if topic_blind else (known.texts.tokens.keys, _own_words(known.works))
        return Novelty(*Dispersion.of(known, topic_blind, punctuation), keys, _shares(totals + pooled), usual, *words)

    def measures(self, passages: Passages, authors: Array) -> dict[str, Array]:
        """Of each passage against its one of these authors. All but `likeness` are near 0 for a usual known work."""
        counts, tokens = passages.counts_with_rest(self.keys), passages.tokens
        divergence = _divergence(counts, self.profiles[authors]) / (self.usual_divergence + _by_chance(counts))
        is_new = (index_in(self.known_keys, tokens.keys) < 0).take(tokens.ids) & tokens.is_word
        new_words = np.bincount(passages.rows, is_new, len(passages)) / np.maximum(passages.word_counts, 1)
        new_words = np.log((new_words + LEAST_NEW_WORDS) / (self.usual_new_words + LEAST_NEW_WORDS)).clip(-2, 2.5)
        likeness = self.dispersion.likeness(passages, authors)
        novelty = new_words + self.usual_likeness - likeness
        return {
            "likeness": likeness,
            "divergence": np.log(divergence + 0.1).clip(-2, 3),
            "new_words": new_words,
            "many_new_words": (new_words - USUAL_NOVELTY).clip(0),
            "novelty": novelty,
            "high_novelty": np.sqrt((novelty - USUAL_NOVELTY).clip(0, 1.5)),
        }


def _own_words(works: Passages) -> float:
    """The mean share of a work's words that no other has."""
    tokens = works.tokens
    users, user = np.zeros((2, len(tokens.keys)), np.intp)
    for work, (start, end) in enumerate(pairwise(works.edges.tolist())):
        types = tokens.ids[start:end].astype(np.intp)
        # A repeated index adds 1 only once.
        users[types] += 1
        user[types] = work
    own = (users == 1) & tokens.word_types
    return float(np.mean(np.bincount(user[own], tokens.type_counts[own], len(works)) / works.word_counts))


def _shares(counts: Array) -> Array:
    return counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)


def _divergence(counts: Array, shares: Array) -> Array:
    return rel_entr(_shares(counts), shares).sum(axis=1)


def _by_chance(counts: Array) -> Array:
    """What sampling alone adds to a Kullback–Leibler divergence."""
    return counts.shape[1] / (2 * counts.sum(axis=1) + 20)
