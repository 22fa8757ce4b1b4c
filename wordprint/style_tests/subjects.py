"""What is questioned, with the parts that are the same for every candidate."""

from dataclasses import dataclass

import numpy as np

from wordprint.numerics.arrays import Array
from wordprint.numerics.groups import sum_by
from wordprint.style_tests.features import Values
from wordprint.style_tests.habits import Habits, Units
from wordprint.style_tests.material import Material


@dataclass(frozen=True, eq=False)
class Subjects:
    words: Array
    common_share: Array
    units: Units
    work_starts: Array
    owners: Array  # each work's subject
    surface: Values

    @staticmethod
    def of(material: Material, first: int) -> "Subjects":
        units, counts, edges = material.part(first, len(material.words))
        works = np.diff(material.work_edges[first:])
        owners, share = np.repeat(np.arange(len(works)), works), material.rates[first:].sum(axis=1)
        return Subjects(material.words[first:], share, units, edges[:-1], owners, Values.of(counts, edges[:-1]))

    def values(self, models: list[Habits]) -> Values:
        """Means over each subject's works, and over the models."""
        totals, occasions = self.surface.values * self.surface.occasions, self.surface.occasions.copy()
        for model in models:
            measured = Values.of(model.count(self.units), self.work_starts)
            totals += measured.values * measured.occasions / len(models)
            occasions += measured.occasions / len(models)
        totals, occasions = (sum_by(self.owners, table, len(self.words)) for table in (totals, occasions))
        return Values(totals / np.maximum(occasions, 1e-12), occasions)
