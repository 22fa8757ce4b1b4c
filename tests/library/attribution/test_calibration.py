"""Confidences mean what they say, on seeded line-ups of presidents."""

from functools import cache

import numpy as np
import pytest

from benchmarks.data import state_of_the_union, stretch
from wordprint.attribution import AttributionOptions, attribute
from wordprint.texts import Author

LINEUPS, LENGTHS = 24, (150, 400, 1000)
pytestmark = pytest.mark.xfail(reason="The calibration has seen no such line-ups.", strict=True)


@cache
def lineups(outsider_prior):
    """(true author or None, answer) for excerpts of unseen speeches, by the suspects and by their contemporaries."""
    pool = [author for author in state_of_the_union() if len(author.texts) >= 4]
    random, cases = np.random.default_rng(0), []
    for number in range(LINEUPS):
        count = (2, 3, 5)[number % 3]
        first = random.integers(len(pool) - 2 * count)
        drawn = [pool[first + place] for place in random.permutation(2 * count)]
        suspects = [Author(one.name, [stretch(text, 900, random) for text in one.texts[:3]]) for one in drawn[:count]]
        texts = [stretch(one.texts[-1], words, random) for one in drawn for words in LENGTHS]
        truth = [one.name if place < count else None for place, one in enumerate(drawn) for _ in LENGTHS]
        options = AttributionOptions(outsider_prior=outsider_prior, evidence=False)
        cases += zip(truth, attribute(texts, suspects, options=options).attributions, strict=True)
    return cases


def test_confidence_matches_the_share_of_right_answers():
    tops = [(answer.ranking[0], author) for author, answer in lineups(0) if author]
    confidence, right = np.array([(top.confidence, top.author == author) for top, author in tops]).T
    error = np.abs(np.bincount(np.minimum(confidence * 10, 9).astype(int), confidence - right)).sum() / len(right)
    assert error < 0.12
    assert right[confidence >= 0.9].mean() > 0.9


def test_a_suspect_is_seldom_named_for_another_suspects_text():
    named = [(author, answer.ranking[0].author) for author, answer in lineups(0.2) if answer.verdict == "attributed"]
    insiders = sum(author is not None for author, _ in lineups(0.2))
    assert sum(author not in (None, winner) for author, winner in named) < 0.05 * insiders
    assert sum(author == winner for author, winner in named) > 0.1 * insiders
