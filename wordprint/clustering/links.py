"""The chance that two passages of a heap are by one hand."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from wordprint.calibration.constants import constants
from wordprint.clustering.likeness import Likeness
from wordprint.clustering.nuisance import Nuisance
from wordprint.context import Context
from wordprint.corpus.passages import Passages
from wordprint.numerics.arrays import Array, ranges

# With fewer, nothing shows how alike different writers are.
FEWEST_PASSAGES = 5
FEWEST_WORDS = 10
# Longer passages are sampled, in stretches from all over them, so that memory is bounded.
MOST_WORDS, MOST_WORDS_IN_ALL, STRETCHES = 10_000, 5_000_000, 10
USUAL_HEAP = 40
# The standard scores that a pair loses for each unit of cosine on a set subject, whose variants no mean removes.
SET_SUBJECT_PENALTY = 25
# A third passage bridges two if it is at least this like both. It is looked for among so many of each one's nearest.
BRIDGE, NEAREST = 1.5, 10
# Writers on one narrow subject can look as alike as one writer does. So a confidence passes CEILING only as far as the
# patterns alone stand out (in standard scores), or the subjects differ (in subject cosines).
CEILING, PATTERNS_AGREE, SUBJECTS_DIFFER = 0.7, (3, 4.5), (0.05, 0.15)
MOST_CERTAIN = 0.99


def pair_confidences(passages: Passages, count: int | None = None, context: Context | None = None) -> Array:
    """For each two of the first `count` passages (by default all), the chance that one hand wrote both.

    The rest only show how writers of this kind differ. Passages should be prepared, and hold no copies. A passage
    with too few words gets 0 throughout, as do all if too few are left.
    """
    count = len(passages) if count is None else count
    rows = np.flatnonzero(passages.word_counts >= FEWEST_WORDS)
    asked, confidences = rows[rows < count], np.zeros((count, count), np.float32)
    if len(rows) >= FEWEST_PASSAGES and len(asked) > 1:
        pairs = Pairs.of(_sampled(passages, rows), len(asked), context or Context())
        confidences[np.ix_(asked, asked)] = pairs.confidences(constants("clustering")["link"])
    np.fill_diagonal(confidences, 0)
    return confidences


@dataclass(frozen=True, eq=False)
class Pairs:
    """Each table has a cell for each pair. Likeness is in standard scores among the two passages' other pairs."""

    likeness: Array
    bridge: Array
    support: Array  # from 0 to 1: how far the subject is ruled out as the cause of the likeness
    size: float  # the logarithm of the heap's size, over the usual

    @staticmethod
    def of(passages: Passages, count: int, context: Context) -> "Pairs":
        cosines = Likeness.of(passages, context.part(0, 0.8))
        nuisance = Nuisance.of(cosines.subject, passages.word_counts)
        likeness, patterns = (
            _standardised(nuisance.removed_from(kernel))[:count, :count] for kernel in (cosines.style, cosines.patterns)
        )
        context.progress(0.9)
        penalty = SET_SUBJECT_PENALTY * nuisance.shared_subject()[:count, :count]
        likeness -= penalty
        patterns -= penalty
        support = np.maximum(
            _ramp(patterns, *PATTERNS_AGREE), 1 - _ramp(cosines.subject[:count, :count], *SUBJECTS_DIFFER)
        )
        return Pairs(likeness, _bridges(likeness), support, float(np.log(len(passages) / USUAL_HEAP)))

    def features(self) -> Iterator[tuple[str, Array | float]]:
        """The calibration's inputs. `size` carries the prior: the more pairs are tried, the fewer are by one hand."""
        # Standard scores are bounded in a small heap, so the slopes vary with its size up to about a hundred.
        small = min(self.size, 1)
        yield from {"constant": 1, "size": self.size}.items()
        for name, table in (("likeness", self.likeness), ("bridge", self.bridge)):
            yield name, table
            yield f"{name}_by_size", table * small

    def confidences(self, coefficients: Mapping[str, float]) -> Array:
        odds = np.zeros_like(self.likeness)
        for name, values in self.features():
            odds += coefficients[name] * values
        chances = MOST_CERTAIN * expit(odds)
        return chances - np.maximum(chances - CEILING, 0) * (1 - self.support)


def _sampled(passages: Passages, rows: Array) -> Passages:
    words, most = passages.word_counts[rows], MOST_WORDS
    while np.minimum(words, most).sum() > MOST_WORDS_IN_ALL:
        most = most * 9 // 10
    firsts, sizes = passages.edges[rows, None], np.diff(passages.edges)[rows, None]
    edges = firsts + sizes * np.arange(STRETCHES + 1) // STRETCHES
    kept = (np.diff(edges) * np.minimum(most / words, 1)[:, None]).astype(np.intp)
    tokens = passages.tokens[ranges(edges[:, :-1].ravel(), (edges[:, :-1] + kept).ravel())]
    return Passages(tokens, np.append(0, kept.sum(axis=1).cumsum()))


def _standardised(kernel: Array) -> Array:
    """In place: the mean of a pair's standard scores in its row and in its column, as in S-norm (Kenny 2010)."""
    others = len(kernel) - 1
    np.fill_diagonal(kernel, 0)
    kernel -= kernel.sum(axis=1, keepdims=True) / others
    np.fill_diagonal(kernel, 0)
    kernel /= 2 * np.sqrt(np.vecdot(kernel, kernel) / others)[:, None] + 1e-4
    kernel += kernel.T
    return kernel


def _bridges(likeness: Array) -> Array:
    """For each pair, how far the best third passage is beyond BRIDGE from the less alike of the two."""
    best, rows = np.full_like(likeness, BRIDGE), np.arange(len(likeness))
    nearest = np.array([np.argsort(-row, kind="stable")[:NEAREST].copy() for row in likeness])
    for thirds in nearest.T:
        np.maximum(best, np.minimum(likeness[thirds], likeness[rows, thirds, None]), out=best)
    return np.maximum(best, best.T) - BRIDGE


def _ramp(values: Array, low: float, high: float) -> Array:
    return np.clip((values - low) / (high - low), 0, 1)
