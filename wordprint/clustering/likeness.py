"""How alike each two passages of a heap are, in style and in subject, with the heap itself as the only background."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from wordprint.context import Context
from wordprint.corpus.passages import Passages
from wordprint.corpus.word_lists import type_counts
from wordprint.features.views import Characters, Runs, View
from wordprint.numerics.arrays import Array, gaps

# Patterns keep this many of the words found in most passages, and mask the rest.
UNMASKED_WORDS = 200
# A word or pattern is common if this share of the passages have it.
COMMON_SHARE = 0.15
# A word found in more of the passages than this marks no subject among them.
SUBJECT_SHARE = 0.6
# Features in more than this share of the passages multiply faster as a dense table, so many columns at a time.
DENSE_SHARE, DENSE_COLUMNS = 0.03, 2_000


@dataclass(frozen=True, eq=False)
class Likeness:
    """Cosines between passages, less the heap's mean."""

    style: Array
    patterns: Array  # of common words and marks alone, which a subject moves least
    subject: Array

    @staticmethod
    def of(passages: Passages, context: Context) -> "Likeness":
        words, kept = _counts(Runs(1), passages), _unmasked(passages)
        views: list[tuple[View, float, bool]] = [
            (Runs(2, shaped=False), 0.7, False),
            (Characters(), 0.8, False),
            (Runs(2, kept), 0.3, True),
            (Runs(3, kept), 0.3, True),
            (Runs(4, kept[:0]), 0.15, True),
        ]
        style = _style_kernel(words)
        patterns = np.zeros_like(style)
        for done, (view, weight, is_pattern) in enumerate(views):
            context.progress(done / len(views))
            counts = _counts(view, passages)
            style += weight * _style_kernel(counts)
            if is_pattern:
                patterns += weight * _style_kernel(counts, COMMON_SHARE)
        return Likeness(cosines(style), cosines(patterns), _subject_kernel(words))


def cosines(kernel: Array) -> Array:
    """In place."""
    lengths = np.sqrt(np.maximum(kernel.diagonal(), 1e-9))
    kernel /= lengths
    kernel /= lengths[:, None]
    return kernel


def _unmasked(passages: Passages) -> Array:
    found_in = np.bincount(type_counts(passages).indices, minlength=len(passages.tokens.keys))
    common = np.lexsort((-passages.tokens.type_counts, -found_in))[:UNMASKED_WORDS]
    return np.sort(passages.tokens.keys[common[found_in[common] >= max(COMMON_SHARE * len(passages), 3)]])


def _counts(view: View, passages: Passages) -> sparse.csc_array:
    parts = [view.count(batch) for _, batch in passages.batches()]
    keys = np.unique(np.concatenate([part.keys for part in parts]))
    tables = []
    while parts:
        part = parts.pop(0)
        table = part.table.tocsr()
        layout = table.data, keys.searchsorted(part.keys).astype(np.int32)[table.indices], table.indptr
        tables.append(sparse.csr_array(layout, (part.row_count, len(keys))))
    return sparse.vstack(tables, "csr").tocsc()


def _style_kernel(counts: sparse.csc_array, least_share: float = 0) -> Array:
    """The more passages have a feature, the larger the part of its variance that lies between authors."""
    found_in = gaps(counts.indptr)
    weights = np.sqrt(found_in) * (found_in >= max(least_share * counts.shape[0], 2))
    return _kernel(counts, weights / max(weights.sum(), 1))


def _subject_kernel(counts: sparse.csc_array) -> Array:
    """The part of the cosine between passages' less common words that is due to those that come in bursts.

    A subject's words do: fewer passages have them than a Poisson scatter would reach (Church and Gale 1995).
    """
    found_in, passages = gaps(counts.indptr), counts.shape[0]
    sizes, repeats = np.unique(counts.sum(axis=0), return_inverse=True)
    lengths = counts.sum(axis=1)
    reached = np.array([-np.expm1(-size * lengths / lengths.sum()).sum() for size in sizes])[repeats]
    plain = found_in * (found_in < SUBJECT_SHARE * passages)
    bursts = _kernel(counts, plain * (np.clip(reached / found_in, 1, 3) ** 2 - 1))
    norms = np.sqrt(np.maximum(bursts.diagonal() + _kernel(counts, plain).diagonal(), 1e-9))
    bursts /= norms
    bursts /= norms[:, None]
    return bursts


def _kernel(counts: sparse.csc_array, weights: Array) -> Array:
    """Weighted inner products of the features' standard scores."""
    # The square root of each count's share of its passage, so that a burst of one word counts for less.
    totals = np.bincount(counts.indices, counts.data).astype(np.float32).take(counts.indices)
    roots = sparse.csc_array((np.sqrt(counts.data / totals), counts.indices, counts.indptr), counts.shape)
    table, weights = roots[:, weights > 0], weights[weights > 0]
    passages, found_in = table.shape[0], gaps(table.indptr)
    mean = table.sum(axis=0) / passages
    variance = np.maximum((table**2).sum(axis=0) / passages - mean**2, 1e-4 * mean**2)
    table.data *= np.sqrt(weights / variance).astype(np.float32).repeat(found_in)
    is_common = found_in > max(DENSE_SHARE * passages, 2)
    rare, common = table[:, ~is_common], np.flatnonzero(is_common)
    kernel = (rare @ rare.T).toarray()
    for first in range(0, len(common), DENSE_COLUMNS):
        dense = table[:, common[first : first + DENSE_COLUMNS]].toarray()
        dense -= dense.mean(axis=0)
        kernel += dense @ dense.T
    kernel -= kernel.mean(axis=0)
    kernel -= kernel.mean(axis=1, keepdims=True)
    return kernel
