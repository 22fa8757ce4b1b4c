"""Craig's Zeta and frequency ratios of each author against the rest."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from wordprint.contrast.result import RatioWord, ZetaWord
from wordprint.corpus.corpus import Corpus
from wordprint.numerics.arrays import Array, rounded, strongest

Z_95 = 1.96
# With this many works, a word that only one of them uses is that work's subject, not the author's habit.
SEVERAL_WORKS = 3


@dataclass(frozen=True, eq=False)
class Usage:
    """One author's use of each listed word, or the sum of several authors'. Rates are per word."""

    share: Array  # of the slices
    rate: Array
    variance: Array  # of the rate
    habitual: Array  # 1 where the word is not peculiar to one work
    inverse_size: float


@dataclass(frozen=True, eq=False)
class Sliced:
    """An author's counts of the listed words, by equal slice and by work."""

    slices: sparse.csr_array
    slice_words: int
    works: sparse.csr_array
    work_sizes: Array

    @staticmethod
    def of(canons: Corpus, author: int, columns: Array, width: int, slice_words: int) -> "Sliced":
        """`columns` gives each known word's place in the list, or -1."""
        own = columns[canons.word_edges[author] : canons.word_edges[author + 1]]
        work_sizes = canons.passages.word_counts[canons.edges[author] : canons.edges[author + 1]]
        # Evenly spread, so that the slices are of one size and what is left over is not all at the end.
        starts = np.linspace(0, len(own) - slice_words, len(own) // slice_words).astype(int)
        slices = own[starts[:, None] + np.arange(slice_words)].ravel()
        sizes = np.full(len(starts), slice_words)
        return Sliced(_table(slices, sizes, width), slice_words, _table(own, work_sizes, width), work_sizes)

    def usage(self) -> Usage:
        (slices, width), size = self.slices.shape, float(self.work_sizes.sum())
        counts = self.works.sum(axis=0)
        # Words come in bursts, so Poisson's variance is only a floor.
        variance = np.maximum(counts / size**2, _rate_variance(self.slices, np.full(slices, self.slice_words)))
        habitual = counts > 0
        if len(self.work_sizes) >= SEVERAL_WORKS:
            variance = np.maximum(variance, _rate_variance(self.works, self.work_sizes))
            habitual = np.bincount(self.works.indices, minlength=width) > 1
        share = np.bincount(self.slices.indices, minlength=width) / slices
        return Usage(share, counts / size, variance, habitual.astype(float), 1 / size)


def _table(columns: Array, sizes: Array, width: int) -> sparse.csr_array:
    listed = columns >= 0
    cells, counts = np.unique((np.repeat(np.arange(len(sizes)), sizes) * width + columns)[listed], return_counts=True)
    return sparse.csr_array((counts.astype(float), np.divmod(cells, width)), shape=(len(sizes), width))


def _rate_variance(counts: sparse.csr_array, sizes: Array) -> Array:
    """Of the pooled rate, from how the rows differ."""
    sizes = sizes.astype(float)
    rates = counts.sum(axis=0) / sizes.sum()
    squares = counts.power(2).sum(axis=0) - 2 * rates * (sizes @ counts) + rates**2 * (sizes @ sizes)
    return squares * len(sizes) / max(len(sizes) - 1, 1) / sizes.sum() ** 2


def add(a: Usage, b: Usage) -> Usage:
    return Usage(*(mine + theirs for mine, theirs in zip(vars(a).values(), vars(b).values(), strict=True)))


def mean_of_others(total: Usage, own: Usage, others: int) -> Usage:
    return Usage(
        share=np.maximum(total.share - own.share, 0) / others,
        rate=np.maximum(total.rate - own.rate, 0) / others,
        variance=np.maximum(total.variance - own.variance, 0) / others**2,
        habitual=(total.habitual - own.habitual) / others,
        inverse_size=(total.inverse_size - own.inverse_size) / others**2,
    )


def by_zeta(words: list[str], own: Usage, others: Usage, most: int) -> list[tuple[ZetaWord, ...]]:
    """The favoured words, then the avoided."""
    zeta = own.share - others.share
    return [
        tuple(map(ZetaWord, [words[n] for n in top], *(rounded(v[top]) for v in (zeta, own.share, others.share))))
        for top in (strongest(zeta, most), strongest(-zeta, most))
    ]


def by_ratio(words: list[str], own: Usage, others: Usage, most: int) -> list[tuple[RatioWord, ...]]:
    """The favoured words, then the avoided: those whose interval lies farthest from 1."""
    (own_log, own_error), (others_log, others_error) = _log_rate(own), _log_rate(others)
    ratio, margin = own_log - others_log, Z_95 * np.hypot(own_error, others_error)
    # Where sizes differ, the half use added to each side could alone make a word look favoured.
    favoured = (ratio - margin) * (own.habitual > 0) * (own.rate > others.rate)
    avoided = (-ratio - margin) * (others.habitual >= 0.5) * (own.rate < others.rate)

    def entry(n: int) -> RatioWord:
        value, low, high = (float(f"{np.exp(ratio[n] + side * margin[n]):.4g}") for side in (0, -1, 1))
        rate, others_rate = rounded(1000 * np.array([own.rate[n], others.rate[n]]))
        return RatioWord(words[n], value, low, high, round(own.rate[n] / own.inverse_size), rate, others_rate)

    return [tuple(map(entry, strongest(scores, most))) for scores in (favoured, avoided)]


def _log_rate(usage: Usage) -> tuple[Array, Array]:
    """With its standard error. Half a use is added, so that a word never used has a finite ratio."""
    rate = usage.rate + usage.inverse_size / 2
    return np.log(rate), np.sqrt(usage.variance + usage.inverse_size**2 / 2) / rate
