"""Distances among one set of rows by every measure, and how far their nearest neighbours can be trusted."""

from collections.abc import Sequence

import numpy as np

from wordprint.comparison import trees
from wordprint.comparison.options import TableOptions
from wordprint.comparison.result import Distances, FeatureStep, Neighbours
from wordprint.comparison.word_space import MEASURES, WordSpace
from wordprint.context import Context
from wordprint.numerics.arrays import Array, rounded

# Matrices grow with the square of the labels: past this, a result holds only what is drawn from them.
MAX_MATRIX_LABELS = 200
STEPS = 5


def measure_distances(
    labels: Sequence[str],
    owners: Array,
    frequencies: Array,
    entropies: Array | None,
    space: WordSpace,
    options: TableOptions,
    context: Context,
) -> Distances:
    """`owners` gives each row's author, or -1."""
    words = frequencies.shape[1]
    steps = sorted({max(words * step // STEPS, 2) for step in range(1, STEPS + 1)})
    choices: dict[int, dict[str, Array]] = {features: {} for features in steps}
    matrices = {} if entropies is None else {"wan": entropies}
    clusterings = []
    linkage = trees.STYLOS_WARD if space.like_stylo and options.linkage == "ward" else options.linkage
    for done, features in enumerate(steps):
        for position, measure in enumerate(MEASURES):
            context.progress((done + position / len(MEASURES)) / len(steps))
            matrices[measure] = space.distances(frequencies, measure, features)
            choices[features][measure] = _nearest(matrices[measure])
        clusterings.append(trees.cluster(matrices[options.measure], linkage))

    final = {measure: _nearest(matrix) for measure, matrix in matrices.items()}
    nearest = [{measure: labels[chosen[row]] for measure, chosen in final.items()} for row in range(len(labels))]
    if len(labels) > MAX_MATRIX_LABELS:
        matrices = {}
    return Distances(
        labels=tuple(labels),
        matrices={measure: tuple(rounded(row, space.digits) for row in matrix) for measure, matrix in matrices.items()},
        neighbours=tuple(
            Neighbours(label, own, len(set(own.values())) == 1) for label, own in zip(labels, nearest, strict=True)
        ),
        by_features=tuple(_step(features, choices[features], final, owners) for features in steps),
        cluster_tree=trees.with_newick(clusterings[-1], labels),
        consensus_tree=trees.with_newick(trees.consensus(clusterings, len(labels)), labels),
    )


def _nearest(matrix: Array) -> Array:
    return np.where(np.eye(len(matrix), dtype=bool), np.inf, matrix).argmin(axis=1)


def _step(features: int, choices: dict[str, Array], final: dict[str, Array], owners: Array) -> FeatureStep:
    has_sibling = (owners >= 0) & (np.bincount(owners + 1)[owners + 1] > 1)
    return FeatureStep(
        features=features,
        agreement=_share(np.ptp(list(choices.values()), axis=0) == 0),
        changed={measure: _share(chosen != final[measure]) for measure, chosen in choices.items()},
        same_author={
            measure: _share((owners[chosen] == owners)[has_sibling])
            for measure, chosen in choices.items()
            if has_sibling.any()
        },
    )


def _share(holds: Array) -> float:
    return round(float(holds.mean()), 4)
