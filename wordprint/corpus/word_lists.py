"""Which words to count: the most frequent, the most widely shared, or function words."""

import numpy as np
from scipy import sparse

from wordprint.corpus.function_words import ENGLISH
from wordprint.corpus.passages import Passages
from wordprint.corpus.tokenizer import keys_of
from wordprint.numerics.arrays import Array, descending, index_in

ENGLISH_KEYS = keys_of(ENGLISH)
# English prose and drama have 45% to 60% of their words on the list; its neighbours, by shared spellings, under 25%.
ENGLISH_SHARE = 0.3
# Further down the list of shared words, nouns and full verbs take over.
TOPIC_FREE_WORDS = 150


def type_counts(passages: Passages, groups: Array | None = None, punctuation: bool = False) -> sparse.csr_array:
    """Passages, or groups of them, by the types of `passages.tokens`."""
    groups = np.arange(len(passages)) if groups is None else groups
    width, found = len(passages.tokens.keys), [np.empty((2, 0), np.int64)]
    for rows, batch in passages.batches():
        cells = np.repeat(groups[rows] * np.int64(width), np.diff(batch.edges)) + batch.tokens.ids
        found.append(np.array(np.unique(cells if punctuation else cells[batch.tokens.is_word], return_counts=True)))
    cells, counts = np.hstack(found)
    return sparse.csr_array((counts, np.divmod(cells, max(width, 1))), shape=(groups.max(initial=-1) + 1, width))


def most_frequent(texts: Passages, culling: float = 0) -> Array:
    """Word types, commonest first, that occur in at least `culling` percent of the texts."""
    types = texts.tokens.words_by_frequency
    return types[np.bincount(type_counts(texts).indices)[types] * 100 >= culling * len(texts)] if culling else types


def most_shared(texts: Passages, authors: Array, punctuation: bool = False) -> Array:
    """Types, most widely shared first: each author has one vote, and a word's rate counts by its logarithm."""
    counts = type_counts(texts, authors, punctuation)
    rates = counts.data / np.repeat(counts.sum(axis=1), np.diff(counts.indptr))
    return descending(np.bincount(counts.indices, np.log1p(rates * 20_000), counts.shape[1]))


def is_english(texts: Passages) -> bool:
    """Judged from the words themselves: a wrong hint must not pick a list that does not fit."""
    types = index_in(texts.tokens.keys, ENGLISH_KEYS)
    return bool(texts.tokens.type_counts[types[types >= 0]].sum() > ENGLISH_SHARE * texts.tokens.word_count)


def function_words(texts: Passages, authors: Array) -> Array:
    """Word types, commonest first: the English list where it fits, else the most widely shared."""
    if not is_english(texts):
        return most_shared(texts, authors)
    frequent = most_frequent(texts)
    return frequent[index_in(np.sort(ENGLISH_KEYS), texts.tokens.keys[frequent]) >= 0]


def topic_free(texts: Passages, authors: Array) -> Array:
    """Word types that say next to nothing about the subject."""
    types = function_words(texts, authors)
    return types if is_english(texts) else types[:TOPIC_FREE_WORDS]
