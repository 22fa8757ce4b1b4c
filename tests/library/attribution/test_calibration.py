"""Confidences mean what they say, on seeded line-ups of presidents."""

from functools import cache

import numpy as np
import pytest

from benchmarks.data import state_of_the_union, stretch
from wordprint.attribution import AttributionOptions, attribute
from wordprint.texts import Author

LINEUPS, LENGTHS = 48, (150, 400, 1000)


@cache
def lineups(outsider_prior, contemporaries):
    """(true author or None, answer) for excerpts of unseen speeches, by the suspects and by as many outsiders."""
    pool = [author for author in state_of_the_union() if len(author.texts) >= 4]
    random, cases = np.random.default_rng(0), []
    for number in range(LINEUPS):
        count = (2, 3, 5)[number % 3]
        near = pool[random.integers(len(pool) - 2 * count) :][: 2 * count] if contemporaries else pool
        drawn = [near[place] for place in random.permutation(len(near))[: 2 * count]]
        drawn = [Author(one.name, [one.texts[place] for place in random.permutation(len(one.texts))]) for one in drawn]
        suspects = [Author(one.name, [stretch(text, 900, random) for text in one.texts[:3]]) for one in drawn[:count]]
        texts = [stretch(one.texts[-1], words, random) for one in drawn for words in LENGTHS]
        truth = [one.name if place < count else None for place, one in enumerate(drawn) for _ in LENGTHS]
        options = AttributionOptions(outsider_prior=outsider_prior, evidence=False)
        cases += zip(truth, attribute(texts, suspects, options=options).attributions, strict=True)
    return cases


def test_confidence_matches_the_share_of_right_answers():
    tops = [(answer.ranking[0], author) for author, answer in lineups(0, contemporaries=False) if author]
    confidence, right = np.array([(top.confidence, top.author == author) for top, author in tops]).T
    error = np.abs(np.bincount(np.minimum(confidence * 10, 9).astype(int), confidence - right)).sum() / len(right)
    assert error < 0.08
    assert right[confidence >= 0.9].mean() > 0.9


def test_a_suspect_is_seldom_named_for_another_suspects_text():
    named = [
        (author, answer.ranking[0].author)
        for author, answer in lineups(0.2, contemporaries=True)
        if answer.verdict == "attributed"
    ]
    insiders = sum(author is not None for author, _ in lineups(0.2, contemporaries=True))
    assert sum(author not in (None, winner) for author, winner in named) < 0.05 * insiders
    assert sum(author == winner for author, winner in named) > 0.1 * insiders


@pytest.mark.parametrize(("contemporaries", "most"), [(True, 0.15)])
def test_an_outsider_is_seldom_taken_for_a_suspect(contemporaries, most):
    verdicts = [answer.verdict for author, answer in lineups(0.2, contemporaries=contemporaries) if author is None]
    assert verdicts.count("attributed") < most * len(verdicts)
