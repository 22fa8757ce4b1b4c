"""WAN relative entropies among texts, and from each text to the authors with that text left out."""

from dataclasses import dataclass

import numpy as np

from wordprint.comparison.options import ComparisonOptions
from wordprint.comparison.result import Entropy
from wordprint.context import Context
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.word_lists import function_words
from wordprint.features import networks as wan
from wordprint.methods.wan import SMOOTHING
from wordprint.numerics.arrays import Array
from wordprint.numerics.groups import sum_by

CENTINATS = 100
# Leaving out each text alone costs texts × authors profiles. Past this many, texts are left out in groups.
MAX_PROFILES = 20_000
FEWEST_GROUPS = 10


@dataclass(frozen=True, eq=False)
class Networks:
    """A WAN and the counts of its nodes, for each of several texts or authors."""

    counts: Array
    frequencies: Array

    def __getitem__(self, rows: Array | slice) -> "Networks":
        return Networks(self.counts[rows], self.frequencies[rows])

    def merged(self, groups: Array) -> "Networks":
        nodes, count = self.frequencies.shape[1], groups.max() + 1
        counts = sum_by(groups, self.counts.reshape(-1, nodes**2), count).reshape(count, nodes, nodes)
        return Networks(counts, sum_by(groups, self.frequencies, count))

    def entropy_to(self, profiles: Array, background: Array) -> Array:
        """Rows by profiles, in centinats. A row that a text lacks counts for nothing."""
        limits = wan.limit_probabilities(wan.transitions(self.counts), self.frequencies)
        smoothed = wan.smoothed_transitions(profiles, background, SMOOTHING)
        return CENTINATS * wan.relative_entropy(wan.transitions(self.counts, 0.0), limits, smoothed)


ToAuthors = tuple[float | None, tuple[Entropy, ...]]


@dataclass(frozen=True, eq=False)
class Entropies:
    texts: Networks
    background: Array
    to_authors: list[ToAuthors]

    @staticmethod
    def of(corpus: Corpus, options: ComparisonOptions, context: Context) -> "Entropies":
        nodes = corpus.known.tokens.keys[function_words(corpus.known, corpus.owners)[: options.nodes]]
        texts = Networks(wan.Adjacency().count(corpus.passages, nodes), corpus.passages.counts(nodes))
        authors = texts[: len(corpus.known)].merged(corpus.owners)
        to_authors = _to_authors(corpus, texts, authors, options.top_k, context)
        return Entropies(texts, wan.background_transitions(authors.counts), to_authors)

    def among(self, groups: Array | None) -> Array:
        """From each text to each, or from each group of them to each."""
        own = self.texts if groups is None else self.texts.merged(groups)
        matrix = own.entropy_to(own.counts, self.background)
        np.fill_diagonal(matrix, 0)
        return matrix


def _to_authors(corpus: Corpus, texts: Networks, authors: Networks, top_k: int, context: Context) -> list[ToAuthors]:
    """For each text, its entropy to the pool of all candidates, and to the nearest of them."""
    known = len(corpus.known)
    # By content, so that a text is also left out when it is both known and questioned.
    digests = {digest: n for n, digest in enumerate(dict.fromkeys(text.sha256 for text in corpus.sources[:known]))}
    count = max(MAX_PROFILES // len(corpus.authors), FEWEST_GROUPS)
    groups = np.array([digests[text.sha256] % count if text.sha256 in digests else -1 for text in corpus.sources])
    results: list[ToAuthors] = [(None, ())] * len(groups)
    for done, group in enumerate(distinct := np.unique(groups)):
        context.progress(done / len(distinct))
        rows = np.flatnonzero(groups == group)
        left_out = rows[rows < known]
        profiles = authors.counts.copy()
        np.subtract.at(profiles, corpus.owners[left_out], texts.counts[left_out])
        remaining = np.flatnonzero(profiles.sum(axis=(1, 2)) > 1e-3)
        rows = rows[texts.counts[rows].any(axis=(1, 2))]
        if not len(remaining) or not len(rows):
            continue
        profiles = np.maximum(profiles[remaining], 0)
        with_pool = np.concatenate([profiles, profiles.sum(axis=0, keepdims=True)])
        matrix = texts[rows].entropy_to(with_pool, wan.background_transitions(profiles))
        for row, (*values, pool) in zip(rows, matrix.tolist(), strict=True):
            nearest = np.argsort(values, kind="stable")[:top_k]
            results[row] = (
                round(pool, 4),
                tuple(
                    Entropy(corpus.authors[remaining[n]].name, round(values[n], 4), round(values[n] - pool, 4))
                    for n in nearest
                ),
            )
    return results
