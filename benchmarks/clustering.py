"""Scores clustering on heaps of several shapes, from corpora that its calibration was not fitted on.

python -m benchmarks.clustering DATA [--memory]
"""

import argparse
import resource
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks import data
from benchmarks.heaps import FITTED_ON, HELD_OUT, SHAPES, groups, heaps
from benchmarks.logistic import fit_logistic
from wordprint.clustering import Clustering, cluster
from wordprint.clustering.links import FEWEST_PASSAGES, FEWEST_WORDS, Pairs
from wordprint.context import Context
from wordprint.corpus.passages import Passages
from wordprint.numerics.arrays import Array
from wordprint.texts import Text

SURE = 0.9


def fit(folder: Path) -> dict[str, Any]:
    """The `clustering` section of the constants."""
    random, columns = np.random.default_rng(1), defaultdict(list)
    for corpus in FITTED_ON:
        sources = groups(folder, corpus)
        for texts, writers in (heap for shape in SHAPES.values() for heap in heaps(sources, shape, random)):
            rows = [row for row, text in enumerate(texts) if text.tokens.word_count >= FEWEST_WORDS]
            if len(rows) < FEWEST_PASSAGES:
                continue
            pairs = Pairs.of(Passages.of([texts[row].tokens for row in rows]), len(rows), Context())
            upper, writers = np.triu_indices(len(rows), 1), writers[rows]
            # Each text has the same say, however many pairs it is in.
            for name, values in (*pairs.features(), ("same", writers[:, None] == writers), ("weight", 1 / len(rows))):
                columns[name].append(np.broadcast_to(values, pairs.likeness.shape)[upper])
    inputs = {name: np.concatenate(parts) for name, parts in columns.items()}
    same, weights = inputs.pop("same"), inputs.pop("weight")
    return {"link": fit_logistic(inputs, same, weights)}


def bcubed(clusters: Array, writers: Array) -> float:
    """The F-score of Amigó et al. (2009)."""
    together, same = clusters[:, None] == clusters, writers[:, None] == writers
    precision, recall = (np.mean((together & same).sum(axis=1) / either.sum(axis=1)) for either in (together, same))
    return float(2 * precision * recall / (precision + recall))


def figures_of(result: Clustering, writers: Array) -> Iterator[tuple[str, float]]:
    clusters = np.empty_like(writers)
    for number, each in enumerate(result.clusters):
        clusters[list(each.texts)] = number
    yield "F", bcubed(clusters, writers)
    yield "F if all alone", bcubed(np.arange(len(writers)), writers)
    right = np.array([writers[link.texts[0]] == writers[link.texts[1]] for link in result.links])
    if pairs := np.triu(writers[:, None] == writers, 1).sum():
        yield "MAP", (right.cumsum() / np.arange(1, len(right) + 1))[right].sum() / pairs
    yield from (
        ("sure links right", hit) for hit, link in zip(right, result.links, strict=True) if link.confidence >= SURE
    )


def peak_memory(folder: Path, count: int = 5_000, characters: int = 5_500) -> str:
    novels = (text.content for author in data.corpus(folder, "english_novels") for text in author.texts)
    pieces = (novel[first : first + characters] for novel in novels for first in range(0, len(novel), 2 * characters))
    result = cluster([Text(piece) for piece in pieces][:count])
    words, peak = sum(text.words for text in result.texts), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return f"{len(result.texts):,} texts, {words:,} words: {peak >> 10:,} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--memory", action="store_true", help="measure the peak memory on 5,000 texts instead")
    arguments = parser.parse_args()
    if arguments.memory:
        print(peak_memory(arguments.data))
        return
    random = np.random.default_rng(2)
    for corpus in HELD_OUT:
        sources = groups(arguments.data, corpus)
        for name, shape in SHAPES.items():
            figures = defaultdict(list)
            for texts, writers in heaps(sources, shape, random):
                for figure, value in figures_of(cluster(texts), writers):
                    figures[figure].append(value)
            means = (f"{figure} {np.mean(values):.2f} (of {len(values)})" for figure, values in figures.items())
            print(f"{corpus:9}{name:17}", *means, sep="  ", flush=True)


if __name__ == "__main__":
    main()
