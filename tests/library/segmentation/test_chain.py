from itertools import pairwise, product

import numpy as np
import pytest

from wordprint.segmentation.chain import CHANGE_RATE, best_path, posterior


def every_path(evidence, step):
    paths = np.array(list(product(range(3), repeat=len(evidence))))
    chances = [np.prod([step(a, b) for a, b in pairwise(path)]) for path in paths]
    return paths, chances * np.exp(evidence[np.arange(len(evidence)), paths].sum(axis=1))


@pytest.mark.parametrize("seed", range(5))
def test_the_chain_agrees_with_a_sum_over_every_path(seed):
    evidence = np.random.default_rng(seed).normal(0, 6, (6, 3))

    paths, weights = every_path(evidence, lambda a, b: (1 - CHANGE_RATE) * (a == b) + CHANGE_RATE / 3)
    expected = np.column_stack([weights @ (paths == hand) for hand in range(3)]) / weights.sum()
    assert posterior(evidence) == pytest.approx(expected)

    paths, weights = every_path(evidence, lambda a, b: 1 - CHANGE_RATE if a == b else CHANGE_RATE / 3)
    assert best_path(evidence).tolist() == paths[weights.argmax()].tolist()
