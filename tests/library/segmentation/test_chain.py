from itertools import pairwise, product

import numpy as np
import pytest

from wordprint.segmentation.chain import best_path, posterior

PRIOR = np.array([0.5, 0.3, 0.2])
RATE = 0.2


def every_path(evidence, step):
    paths = np.array(list(product(range(3), repeat=len(evidence))))
    chances = [PRIOR[path[0]] * np.prod([step(a, b) for a, b in pairwise(path)]) for path in paths]
    return paths, chances * np.exp(evidence[np.arange(len(evidence)), paths].sum(axis=1))


@pytest.mark.parametrize("seed", range(5))
def test_the_chain_agrees_with_a_sum_over_every_path(seed):
    evidence = np.random.default_rng(seed).normal(0, 2, (6, 3))

    paths, weights = every_path(evidence, lambda a, b: (1 - RATE) * (a == b) + RATE * PRIOR[b])
    expected = np.column_stack([weights @ (paths == hand) for hand in range(3)]) / weights.sum()
    assert posterior(evidence, RATE, PRIOR) == pytest.approx(expected)

    paths, weights = every_path(evidence, lambda a, b: 1 - RATE if a == b else RATE * PRIOR[b])
    assert best_path(evidence, RATE, PRIOR).tolist() == paths[weights.argmax()].tolist()
