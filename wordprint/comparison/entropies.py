"""WAN relative entropies among texts, and from each text to the authors with that text left out."""

from dataclasses import dataclass

import numpy as np

from wordprint.comparison.result import Entropy
from wordprint.context import Context
from wordprint.corpus.corpus import Corpus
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

    def merged(self, groups: Array, count: int) -> "Networks":
        nodes = self.frequencies.shape[1]
        counts = sum_by(groups, self.counts.reshape(-1, nodes**2), count).reshape(count, nodes, nodes)
        return Networks(counts, sum_by(groups, self.frequencies, count))

    def entropy_to(self, profiles: Array, background: Array) -> Array:
        """Rows by profiles, in centinats. A row that a text lacks counts for nothing."""
        limits = wan.limit_probabilities(wan.transitions(self.counts), self.frequencies)
        smoothed = wan.smoothed_transitions(profiles, background, SMOOTHING)
        return CENTINATS * wan.relative_entropy(wan.transitions(self.counts, 0.0), limits, smoothed)


def entropies_to_authors(
    canons: Corpus, texts: Networks, authors: Networks, top_k: int, context: Context
) -> list[tuple[float | None, tuple[Entropy, ...]]]:
    """For each text, its entropy to the pool of all candidates, and to the nearest of them."""
    known = len(canons.known)
    # By content, so that a text is also left out when it is both known and questioned.
    digests = {digest: n for n, digest in enumerate(dict.fromkeys(text.sha256 for text in canons.sources[:known]))}
    count = max(MAX_PROFILES // len(canons.authors), FEWEST_GROUPS)
    groups = np.array([digests[text.sha256] % count if text.sha256 in digests else -1 for text in canons.sources])
    results: list[tuple[float | None, tuple[Entropy, ...]]] = [(None, ())] * len(groups)
    for done, group in enumerate(distinct := np.unique(groups)):
        context.progress(done / len(distinct))
        rows = np.flatnonzero(groups == group)
        left_out = rows[rows < known]
        profiles = authors.counts.copy()
        np.subtract.at(profiles, canons.owners[left_out], texts.counts[left_out])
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
                    Entropy(canons.authors[remaining[n]].name, round(values[n], 4), round(values[n] - pool, 4))
                    for n in nearest
                ),
            )
    return results
