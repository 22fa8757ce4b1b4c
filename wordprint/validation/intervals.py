"""Intervals by a bootstrap over writers, since one writer's texts tend to err together."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.special import betaincinv, ndtr, stdtrit

from wordprint.numerics.arrays import Array
from wordprint.provenance import SEED
from wordprint.validation.result import Estimate, Rate

RESAMPLES = 1000
# Of a 95% interval, on each side.
TAIL = 0.025


@dataclass(frozen=True, eq=False)
class Cases:
    """For each test: who wrote its text, whom it was compared with, and the known text that it was cut from."""

    writers: Array
    targets: Array
    sources: Array

    def __getitem__(self, chosen: Array) -> "Cases":
        return Cases(self.writers[chosen], self.targets[chosen], self.sources[chosen])

    @property
    def writer_count(self) -> int:
        return len(np.unique(self.writers))

    def resampled(self) -> Iterator[Array]:
        """Each case's weight in each resample. A case of two writers counts as often as the pair was drawn."""
        everyone, places = np.unique([self.writers, self.targets], return_inverse=True)
        writers, targets = places.reshape(2, -1)
        random, count = np.random.default_rng(SEED), len(everyone)
        for _ in range(RESAMPLES):
            drawn = np.bincount(random.integers(count, size=count), minlength=count)
            yield drawn[writers] * np.where(writers == targets, 1, drawn[targets])


def rate(events: Array, cases: Cases, of_everyone: bool = False) -> Rate:
    """With `of_everyone`, the cases' writers are all that the rate is about, and not a sample."""
    share = float(events.mean())
    shares = [weights @ events / weights.sum() for weights in cases.resampled() if weights.any()]
    interval = share_interval(share, float(np.var(shares)), cases, of_everyone)
    return Rate(share, *interval, int(events.sum()), len(events), cases.writer_count)


def share_interval(share: float, variance: float, cases: Cases, of_everyone: bool = False) -> tuple[float, float]:
    """Clopper and Pearson's, for as many independent cases as would vary so much (Korn and Graubard 1998).

    The resamples' own percentiles would give 0 to 0 wherever no error was seen. Here the cases count for no more than
    their source texts, and for less by (t(texts − 1) / t(writers − 1))² when a sample of writers is small.
    """
    writers, texts = cases.writer_count, len(np.unique(cases.sources))
    if writers < 2:
        return 0.0, 1.0
    size = min(share * (1 - share) / variance, texts) if variance > 1e-12 and 0 < share < 1 else texts
    size *= 1 if of_everyone else (stdtrit(texts - 1, TAIL) / stdtrit(writers - 1, TAIL)) ** 2
    seen, unseen = share * size, (1 - share) * size
    low = betaincinv(seen, unseen + 1, TAIL) if share > 0 else 0
    return float(low), float(betaincinv(seen + 1, unseen, 1 - TAIL) if share < 1 else 1)


def percentile_interval(value: float, resampled: Array, writers: int) -> Estimate:
    """Widened for few writers, to the tail Φ(√(n / (n − 1)) t(n − 1)) (Hesterberg 2015)."""
    tail = ndtr(np.sqrt(writers / (writers - 1)) * stdtrit(writers - 1, TAIL))
    low, high = np.quantile(resampled, [tail, 1 - tail])
    return Estimate(value, min(float(low), value), max(float(high), value))
