"""The default method: one ridge regression onto the authors, over several views of the text."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from wordprint.arrays import Array, index_in, unit_rows
from wordprint.context import Context
from wordprint.known import Known
from wordprint.methods import views
from wordprint.methods.options import MethodOptions
from wordprint.passages import Passages
from wordprint.word_lists import function_words, most_shared

WEIGHTS = (1, 1, 0.5, 0.5, 0.5, 0.2)
FEATURES = 6000


def _count(passages: Passages, kept: Array, nodes: Array) -> list[views.Counts]:
    words, masked = passages.tokens.keys.take(passages.tokens.ids), views.masked(passages.tokens, kept)
    return [
        views.characters(passages),
        *(views.runs(passages, items, n) for items, n in ((words, 1), (words, 2), (masked, 2), (masked, 3))),
        views.network(passages, nodes),
    ]


def _rows(counts: views.Counts, keys: Array) -> Array:
    columns = index_in(counts.keys, keys)
    table = sparse.hstack([counts.table, sparse.csc_array((counts.table.shape[0], 1), dtype=np.float32)], "csc")
    return unit_rows(np.sqrt(table[:, columns].toarray()))


@dataclass(frozen=True, eq=False)
class Ensemble:
    kept: Array
    nodes: Array
    keys: tuple[Array, ...]
    scales: tuple[Array, ...]
    mean: Array
    weights: Array

    def score(self, passages: Passages) -> Array:
        counted = _count(passages, self.kept, self.nodes)
        return (_vectors(counted, self.keys, self.scales) - self.mean).astype(float) @ self.weights


def _vectors(counted: list[views.Counts], keys: tuple[Array, ...], scales: tuple[Array, ...]) -> Array:
    parts = zip(counted, keys, scales, WEIGHTS, strict=True)
    return np.hstack([unit_rows(_rows(counts, own) * scale) * weight**0.5 for counts, own, scale, weight in parts])


def fit_ensemble(known: Known, options: MethodOptions, context: Context) -> tuple[Ensemble, Array]:
    pieces, works = known.pieces
    authors, types = known.work_authors[works], known.texts.tokens.keys
    kept = types[most_shared(known.texts, known.text_authors, punctuation=True)[:300]]
    nodes = types[function_words(known.texts, known.text_authors)[:60]]
    counted = _count(pieces, kept, nodes)
    keys = tuple(c.keys[np.sort(np.argsort(-np.diff(c.table.indptr), kind="stable")[:FEATURES])] for c in counted)
    variances = [_rows(counts, own).var(axis=0) for counts, own in zip(counted, keys, strict=True)]
    scales = tuple((variance + 0.1 * variance.mean() + 1e-12) ** -0.35 for variance in variances)
    vectors = _vectors(counted, keys, scales)
    shares = 1 / np.bincount(authors)[authors] / known.author_count
    mean = shares.astype(np.float32) @ vectors
    vectors -= mean
    kernel = (vectors @ vectors.T).astype(float)
    inverse = np.linalg.inv(kernel + np.diag((0.3 * kernel.diagonal().mean() + 1e-6) / (shares * len(shares))))
    duals = inverse @ (np.eye(known.author_count)[authors] - 1 / known.author_count)
    model = Ensemble(kept, nodes, keys, scales, mean, vectors.T @ duals.astype(np.float32))
    probes = (_vectors(_count(known.probes.passages, kept, nodes), keys, scales) - mean) @ vectors.T
    held_out = probes @ duals
    for work in np.unique(known.probes.works):
        own, rows = works == work, known.probes.works == work
        held_out[rows] -= probes[rows] @ inverse[:, own] @ np.linalg.solve(inverse[np.ix_(own, own)], duals[own])
    return model, held_out
