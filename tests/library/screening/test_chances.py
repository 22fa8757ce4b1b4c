"""The rate of false alarms, on scores drawn at random."""

import numpy as np
import pytest

from wordprint.screening.chances import chances
from wordprint.screening.standing import Standing

FITTED = {"lead": {"constant": 1.0}, "spread": {"constant": -1.0}, "levels_vary": 0.25}


def chances_of(scores, claimed=None):
    claimed = np.arange(len(scores)) if claimed is None else claimed
    return chances(Standing(None, claimed, scores, {"constant": np.ones(len(scores))}, {"constant": 1.0}), FITTED)


@pytest.mark.parametrize(
    ("honest", "cheats", "lead"), [(30, 0, 3), (20, 10, 3), (8, 0, 2), (1, 0, 2.7), (30, 0, 0.5), (30, 0, 6)]
)
def test_the_rate_holds(honest, cheats, lead):
    random, p_values = np.random.default_rng(0), []
    for _ in range(min(3000 // honest, 600)):
        leads = np.append(lead * random.lognormal(0, 0.35, honest), np.zeros(cheats))
        p_values.extend(chances_of(random.normal(leads))[0][:honest])
    assert np.mean(np.array(p_values) <= 0.01) < 0.018
    assert np.mean(np.array(p_values) <= 0.05) < 0.065


def test_a_lower_score_never_looks_better():
    found = np.array([np.array(chances_of(np.append(own, np.full(20, 3.0))))[:, 0] for own in np.arange(-8, 14, 0.5)])
    assert np.isfinite(found).all()
    assert (np.diff(found, axis=0) >= 0).all()


def test_a_students_own_texts_do_not_set_their_yardstick():
    alone = chances_of(np.array([0.0, 3, 3, 3]))[0][0]
    assert chances_of(np.array([0.0] * 9 + [3, 3, 3]), np.array([0] * 9 + [1, 2, 3]))[0][0] == pytest.approx(alone)
