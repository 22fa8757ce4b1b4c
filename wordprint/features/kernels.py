"""The inner products of the known rows, with each other and with other passages, added up over the views."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy import sparse

from wordprint.features.cells import Pieces
from wordprint.features.vectors import Vectors, WeightedView
from wordprint.numerics.arrays import Array
from wordprint.numerics.parallel import side_by_side

# The kernel is symmetric, so it is worked out in bands of about so many rows, each only as far as the diagonal.
BAND_ROWS = 180


def kernel_of(vectors: Sequence[Vectors]) -> Array:
    # A sparse product's time goes mostly on its result, so the views share one.
    rare = sparse.hstack([own.rare for own in vectors], "csr")
    kernel = np.empty((rare.shape[0],) * 2, np.float32)

    def fill(band: tuple[int, int]) -> None:
        end, start = band
        products = (rare[:end] @ rare[start:end].T.tocsr()).toarray()
        for own in vectors:
            dense = own.dense[start:end]
            products[:start] += own.dense[:start] @ dense.T
            products[start:] += dense @ dense.T
        kernel[:end, start:end], kernel[start:end, :start] = products, products[:start].T

    edges = np.linspace(len(kernel), 0, max(len(kernel) // BAND_ROWS, 1) + 1).astype(int)
    list(side_by_side(fill, pairwise(edges.tolist())))
    return kernel


def kernel_with(cut: Pieces, views: Sequence[WeightedView], vectors: Sequence[Vectors]) -> Array:
    """Passages by rows."""

    def of_view(index: int) -> Array:
        own = vectors[index]
        dense, rare = own.alike(cut.cells(views[index].view.count(cut.pieces), own.keys))
        return dense @ own.dense.T + (rare @ own.rare_by_feature).toarray()

    return np.sum([*side_by_side(of_view, reversed(range(len(views))))], axis=0, dtype=float)
