"""The ensemble's rehearsal: each work is held out alone, and then with the half of its canon most like it.

Holding out one news story leaves its sequels to give it away. The second round shows how much of that there is.
"""

import numpy as np

from wordprint.corpus.corpus import PROBE_LENGTHS, Corpus, Probes
from wordprint.methods.base import Rehearsal
from wordprint.methods.ridge import Ridge
from wordprint.methods.rows import Rows
from wordprint.numerics.arrays import Array, group_of_each, run_starts
from wordprint.numerics.groups import sum_by


def rehearse(
    known: Corpus, rows: Rows, ridge: Ridge, held_out: Array, probes: Probes, probe_kernel: Array
) -> Rehearsal:
    """`held_out` has the rows' scores without their own work."""
    # A long passage's score is the mean of its rows' scores, so long excerpts need no counting.
    counts = np.bincount(rows.works)
    excerpts = np.clip(np.round(known.works.word_counts / PROBE_LENGTHS[-1]), 1, counts).astype(np.intp)
    groups = group_of_each(counts, excerpts)
    words, works = np.bincount(groups, rows.words), rows.works[run_starts(groups)]
    usable = known.remaining[works] > 0

    def scores_by(folds: Array, row_scores: Array) -> Array:
        short = np.empty((len(probes.works), known.author_count))
        for fold in np.unique(folds[probes.works]):
            own = folds[probes.works] == fold
            short[own] = ridge.scores_without(np.flatnonzero(folds[rows.works] == fold), probe_kernel[own])
        long = sum_by(groups, row_scores * rows.words[:, None]) / words[:, None]
        return np.vstack([short, long[usable]])

    halves = np.concatenate([2 * author + _halves(rows, ridge, author) for author in range(known.author_count)])
    return Rehearsal(
        scores=scores_by(np.arange(len(known.works)), held_out),
        works=np.append(probes.works, works[usable]),
        words=np.append(probes.passages.word_counts, words[usable]),
        harder_scores=scores_by(halves, ridge.held_out(halves[rows.works])),
    )


def _halves(rows: Rows, ridge: Ridge, author: int) -> Array:
    """0 or 1 for each of the author's works, by its side of the main axis along which they differ."""
    own = np.flatnonzero(rows.authors == author)
    works = rows.works[own] - rows.works[own[0]]
    sizes = np.bincount(works)
    kernel = sum_by(works, sum_by(works, ridge.kernel[np.ix_(own, own)].astype(float)).T) / np.outer(sizes, sizes)
    # A work's likeness to itself is mostly noise, and would single out the shortest.
    np.fill_diagonal(kernel, (kernel.sum(axis=1) - kernel.diagonal()) / max(len(sizes) - 1, 1))
    centred = kernel - kernel.mean(axis=0) - kernel.mean(axis=1, keepdims=True) + kernel.mean()
    axis = np.linalg.eigh(centred)[1][:, -1]
    halves = np.zeros(len(sizes), np.intp)
    halves[np.argsort(axis * np.sign(axis[0]), kind="stable")[len(sizes) // 2 :]] = 1
    return halves
