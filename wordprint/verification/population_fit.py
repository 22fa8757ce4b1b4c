"""Measures the reference writers."""

import hashlib

import numpy as np
from scipy import sparse

from wordprint.context import Context
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.passages import Passages
from wordprint.corpus.word_lists import most_shared
from wordprint.features.counting import Counts, views_of
from wordprint.numerics.arrays import Array, ranges
from wordprint.numerics.groups import sum_by
from wordprint.verification.dispersion import dispersion
from wordprint.verification.features import PIECE_WORDS, SHORTEST_PIECE, Runs, Vector, View, count, cut, evenly, totals
from wordprint.verification.population import PAIRS_VIEW, Population, root_table, scaled_columns

# Each view's weight, in the order of `views_over`.
WEIGHTS = np.array([0.2, 0.5, 1, 1, 1]) / 3.7
# A feature is scaled by its variance to this power, with this share of its view's mean variance added.
POWER, FLOOR = -0.25, 0.3
# Added to the reference pieces' kernel, whose diagonal averages 1.
RIDGE = 0.1
# A text is of another genre, period or language if its dispersion from the reference exceeds this, and also exceeds
# that of the median reference writer by this factor.
FOREIGN, FOREIGN_FACTOR = 0.3, 1.25
MOST_PIECES = 400


def views_over(shared: Array) -> tuple[View, ...]:
    """`shared` lists the most widely shared words first. Rarer ones tell the subject, and are masked."""
    few, many = np.sort(shared[:200]), np.sort(shared[:600])
    return Runs(2), Runs(1, many), Runs(2, few), Runs(3, few), None


def population_of(corpus: Corpus, writers: Array, context: Context) -> Population:
    """Of two or more of the corpus's authors, who have words."""
    chosen = np.flatnonzero(np.isin(corpus.text_authors, writers))
    sources, owners = [corpus.sources[row] for row in corpus.text_rows[chosen]], corpus.text_authors[chosen]
    owners = writers.searchsorted(owners)
    # What is set aside of a text depends on the options and on the rest of the corpus.
    set_aside = [corpus.prepared.set_aside.get(row) for row in corpus.text_rows[chosen].tolist()]
    contents = [text.sha256 for text in sources], owners.tolist(), set_aside
    key = hashlib.sha256(repr(("population", contents)).encode()).hexdigest()
    return context.models.fetch(key, sources, lambda: _build(corpus.texts.select(chosen), owners))


def _build(texts: Passages, owners: Array) -> Population:
    pieces, writers = _sample(texts, owners)
    views = views_over(pieces.tokens.keys[most_shared(pieces, writers)])
    counts = count(pieces, views)
    roots, view = root_table(counts), views_of(counts.keys)
    shares = 1 / np.bincount(writers)[writers] / (owners[-1] + 1)
    mean = shares @ roots
    variances = np.maximum(shares @ roots.power(2) - mean**2, 0)

    def by_view(values: Array | None) -> Array:
        return np.bincount(view, values, len(views)) + 1e-12

    floors = FLOOR * by_view(variances) / by_view(None)
    scales = (variances + floors[view]) ** POWER
    sizes = np.sqrt(WEIGHTS / by_view(variances * scales**2))
    scales = (scales * sizes[view]).astype(np.float32)
    rows, mean = scaled_columns(roots, scales), (mean * scales).astype(np.float32)

    kernel = _gram(rows)
    kernel += shares @ kernel @ shares - np.add.outer(kernel @ shares, kernel @ shares)
    by_rows = rows.tocsr()
    return Population(
        views=views,
        totals=totals(counts),
        words=pieces.tokens.word_count,
        piece_words=int(np.clip(np.median(pieces.word_counts), SHORTEST_PIECE, PIECE_WORDS)),
        scales=scales,
        unseen_scales=(floors**POWER * sizes).astype(np.float32),
        spreads=(np.sqrt(variances + floors[view]) * scales).astype(np.float32),
        unseen_spreads=(floors ** (POWER + 0.5) * sizes).astype(np.float32),
        mean=mean,
        mean_error=_mean_error(kernel, writers),
        layout=(by_rows.data, by_rows.indices, by_rows.indptr),
        writers=writers,
        inverse=np.linalg.inv(kernel + RIDGE * np.eye(len(writers))),
        widest_dispersion=max(FOREIGN, FOREIGN_FACTOR * _median_dispersion(counts, writers)),
    )


def _mean_error(kernel: Array, writers: Array) -> float:
    """Whitening removes what an outlying writer adds, so each counts by the inverse of their own distance."""
    products = sum_by(writers, sum_by(writers, kernel).T) / np.outer(np.bincount(writers), np.bincount(writers))
    distances = np.add.outer(products.diagonal(), products.diagonal()) - 2 * products
    # Writers who were given the same text are at no distance, which says nothing about the rest.
    nearest = np.where(distances > 1e-4, distances, np.inf).min(axis=1)
    return float(1 / max((2 / nearest).sum(), 1))


def _median_dispersion(counts: Counts, writers: Array) -> float:
    """Of a writer from all the others."""
    pairs = views_of(counts.keys) == PAIRS_VIEW
    keys, table = counts.keys[pairs], sum_by(writers, counts.table[:, pairs].toarray())
    whole = table.sum(axis=0)
    return float(np.median([dispersion(Vector(keys, own), Vector(keys, whole - own)) for own in table]))


def _sample(texts: Passages, owners: Array) -> tuple[Passages, Array]:
    """Pieces, as equal in number for each writer as their texts allow, and each piece's writer."""
    pieces, writers = cut(texts, owners, PIECE_WORDS)
    sizes = np.bincount(writers)
    turns = np.sort(ranges(np.zeros_like(sizes), sizes))
    most = max(int(turns[MOST_PIECES]), 1) if len(turns) > MOST_PIECES else MOST_PIECES
    chosen = np.concatenate([first + evenly(n, most) for first, n in zip(sizes.cumsum() - sizes, sizes, strict=True)])
    return pieces.select(chosen), writers[chosen]


def _gram(rows: sparse.csc_array) -> Array:
    # Common features multiply much faster as a dense matrix.
    common = np.diff(rows.indptr) > rows.shape[0] / 20
    dense, rare = rows[:, common].toarray(), rows[:, ~common]
    return (dense @ dense.T + (rare @ rare.T).toarray()).astype(float)
