"""Neither the number nor the length of a candidate's known texts may pass for style."""

import numpy as np
import pytest

from benchmarks.canon_sizes import trial
from tests.library.analyses.samples import presidents
from wordprint.attribution import AttributionOptions, attribute

NAMES = ("Jefferson", "Madison", "Monroe", "Jackson", "Grant", "Coolidge", "Reagan", "Clinton", "Obama")


@pytest.mark.parametrize(
    "canons",
    [
        ((3, 1200), (1, 1200)),
        ((2, 1200), (1, 500)),
        ((4, 1000), (4, 200)),
        ((5, 300), (2, 900)),
        ((5, 60), (2, 2000)),
        ((2, 4000), (3, 300), (3, 300), (3, 300)),
    ],
)
def test_no_candidate_draws_the_others_texts(canons):
    random, winners, accused = np.random.default_rng(0), [], []
    for _ in range(30):
        candidates, texts, truth = trial(presidents(*NAMES), canons, random)
        answers = attribute(texts, candidates, AttributionOptions(evidence=False)).attributions
        winners += [int(answer.ranking[0].author) for answer in answers]
        accused += [
            answer.verdict == "attributed" and answer.ranking[0].author != own
            for answer, own in zip(answers, truth, strict=True)
        ]
    assert np.bincount(winners).max() < 1.5 * len(winners) / len(canons)
    assert np.mean(accused) < 0.08


@pytest.mark.parametrize(("canons", "has_record"), [(((5, 2000), (5, 2000)), True), (((5, 4000), (2, 1000)), False)])
def test_a_delta_has_a_track_record_only_among_like_canons(canons, has_record):
    candidates, texts, _ = trial(presidents(*NAMES), canons, np.random.default_rng(0))
    [answer] = attribute(texts[:1], candidates, AttributionOptions(method="cosine-delta")).attributions
    assert (answer.track_record.accuracy is not None) == has_record
