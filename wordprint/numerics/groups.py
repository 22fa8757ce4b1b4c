"""Sums over groups of rows. It stands apart from arrays.py, which the API loads, because scipy is slow to load."""

import numpy as np
from scipy import sparse

from wordprint.numerics.arrays import Array


def sum_by(groups: Array, table: Array | sparse.csr_array, count: int | None = None) -> Array:
    """The rows of a table, added up by group. There are `count` groups, by default as many as are named."""
    shape = (groups.max(initial=-1) + 1 if count is None else count, len(groups))
    # Small counts are widened, and floats keep their type.
    ones = np.ones(len(groups), np.result_type(table.dtype, np.int32) if table.dtype.kind != "f" else table.dtype)
    return sparse.csr_array((ones, (groups, np.arange(len(groups)))), shape) @ table
