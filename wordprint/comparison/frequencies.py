"""A table of frequencies that was counted elsewhere."""

from dataclasses import dataclass, replace

import numpy as np

from wordprint.comparison.options import TableOptions
from wordprint.errors import InputError, limit_size
from wordprint.numerics.arrays import Array
from wordprint.texts import Text

MAX_TABLE_CELLS = 4_000_000


@dataclass(frozen=True, eq=False)
class FrequencyTable:
    labels: tuple[str, ...]  # Author_Title
    words: tuple[str, ...]  # commonest first
    percents: Array  # labels by words
    source: Text  # the file, for the provenance

    def chosen(self, options: TableOptions) -> "FrequencyTable":
        """As stylo chooses: the listed words in the table's order, then culling, then the ranks."""
        kept = is_widespread(self.percents, options.culling)
        if options.words is not None:
            kept &= np.isin(self.words, options.words)
        columns = np.flatnonzero(kept)[options.ranks]
        if len(columns) < 2:
            message = f"The table is left with {len(columns)} of its words; cull less, or change words or first_rank."
            raise InputError(message, code="too_little_text", field="table")
        limit_size(len(self.labels) * len(columns), MAX_TABLE_CELLS, "Texts × words", "features")
        return replace(self, words=tuple(self.words[column] for column in columns), percents=self.percents[:, columns])


def is_widespread(table: Array, culling: float) -> Array:
    """Per column: whether any row holds it, and at least `culling` percent of them."""
    holders = np.count_nonzero(table, axis=0)
    return (holders > 0) & (holders * 100 >= culling * len(table))
