"""Fits the `segmentation` section of the constants, on spliced texts by no writer of the segmentation tasks."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
from scipy.optimize import minimize

from benchmarks.logistic import fit_logistic
from benchmarks.splices import Corpus, Splice, collections, corpora, short_corpora, splices, with_candidates
from wordprint.calibration.constants import constants
from wordprint.context import Context
from wordprint.corpus.passages import Passages
from wordprint.numerics.arrays import Array
from wordprint.segmentation import SegmentationOptions, blind, leanings, splits
from wordprint.segmentation.habits import BLOCK_WORDS, habits_of
from wordprint.segmentation.judge import judge_for
from wordprint.segmentation.odds import Measures
from wordprint.texts import in_fixed_order

SEED = 1
# Collaborators often take turns scene by scene.
TWO_HANDS = ("A", "AB", "A", "ABA", "A", "ABAB", "A", "ABABAB", "A", "ABABABAB", "A", "AbA")
# The most that an edition adds to one candidate's scores, over an author's usual lead. Splices have no such pull.
EDITION_PULL = 1.5
# The leanings divide this share of one-hand texts. It sets the prior, which the mix of trials would leave to chance.
FALSE_ALARMS = 0.05

Case = tuple[bool, Sequence[Measures]]  # whether a text has several hands, and its trials: if so, the right ones


def fit(folder: Path) -> dict[str, Any]:
    long, short = corpora(folder), short_corpora(folder)
    section = constants("segmentation")
    # Each model is fitted on what the one before it finds.
    with patch.dict(section):
        section["style"] = _fit_best_trial(_style_cases(_spliced(long, 1_600, SEED)))
        joined = (
            collections(corpus, round(count * corpus.share), SEED)
            for count, own in ((100, long), (600, short))
            for corpus in own
        )
        section["hand"] = _fit_hands(chain(_spliced(long, 400, SEED + 10), *joined))
        section["blind_misses"] = _blind_misses(_spliced(long, 400, SEED + 20, ("AB", "ABA", "AbA")))
        section["leaning"] = _fit_leanings(long)
        return dict(section)


def _spliced(long: Sequence[Corpus], count: int, seed: int, *patterns: Sequence[str]) -> Iterator[Splice]:
    return chain.from_iterable(splices(corpus, round(count * corpus.share), seed, *patterns) for corpus in long)


def _in_blocks(texts: Iterable[Splice]) -> Iterator[tuple[Splice, Passages, Array]]:
    """With each block's true hand."""
    for splice in texts:
        blocks, _ = Passages.of([splice.text.tokens]).split(BLOCK_WORDS)
        if len(blocks) >= blind.FEWEST_BLOCKS:
            yield splice, blocks, splice.hands_of(blocks)


def _style_cases(texts: Iterable[Splice]) -> Iterator[Case]:
    for _, blocks, hands in _in_blocks(texts):
        habits = habits_of(blocks)
        right = (sides for sides in splits.trials(habits) if not hands.any() or _parts_hands(sides, hands))
        yield bool(hands.any()), [splits.measures(habits, sides) for sides in right]


def _leaning_cases(corpus: Corpus) -> Iterator[Case]:
    random = np.random.default_rng(SEED)
    for known, texts in with_candidates(corpus, round(900 * corpus.share), SEED, TWO_HANDS):
        judge = judge_for(in_fixed_order(known, at_least=2), SegmentationOptions(), Context())
        for splice, blocks, hands in _in_blocks(texts):
            scores = leanings.without_register(judge.weigh(blocks, Context())[0], habits_of(blocks).register)
            first = judge.labels.index(splice.authors[0])
            own = scores[hands == 0].mean(axis=0)
            pull = np.zeros(len(known))
            pull[random.integers(len(known))] = random.uniform(0, EDITION_PULL) * (
                own[first] - np.delete(own, first).mean()
            )
            variants = [scores, scores + pull]
            if not hands.any() and len(known) > 2:
                # As if the author were none of the candidates.
                variants.append(np.delete(scores, first, axis=1))
            for variant in variants:
                right = (
                    split for split in leanings.trials(variant) if not hands.any() or _parts_hands(split.sides, hands)
                )
                yield bool(hands.any()), [split.measures for split in right]


def _fit_best_trial(cases: Iterable[Case]) -> dict[str, float]:
    """Logistic regression on each text's best trial."""
    several, texts = zip(*((several, trials) for several, trials in cases if trials), strict=True)
    measures = np.array([[1, *trial.values()] for trials in texts for trial in trials])
    firsts, signs = np.cumsum([0, *map(len, texts[:-1])]), np.where(several, 1, -1)

    def loss(coefficients: Array) -> float:
        # A soft maximum keeps the loss smooth.
        odds = np.logaddexp.reduceat(10 * measures @ coefficients, firsts) / 10
        return np.logaddexp(0, -signs * odds).mean()

    found = minimize(loss, np.zeros(measures.shape[1])).x
    return dict(zip(("constant", *texts[0][0]), found.round(3).tolist(), strict=True))


def _fit_leanings(long: Sequence[Corpus]) -> dict[str, float]:
    cases = [case for corpus in long if not corpus.continued for case in _leaning_cases(corpus)]
    found = _fit_best_trial(cases)
    best = [
        max((sum(found[name] * value for name, value in trial.items()) for trial in trials), default=-100)
        for several, trials in cases
        if not several
    ]
    return found | {"constant": round(-float(np.quantile(best, 1 - FALSE_ALARMS)), 3)}


def _fit_hands(texts: Iterable[Splice]) -> dict[str, float]:
    """On the pairs of styles that the search would try to join. Each text has the same say."""
    rows, differ, weights = [], [], []
    for _, blocks, hands in _in_blocks(texts):
        styles = blind.Styles.of(blocks, Context())
        pairs = [(one, other) for one, others in blind.nearest_pairs(styles.groups, styles.habits) for other in others]
        for pair in pairs:
            rows.append({"constant": 1, **styles.measures(*pair)})
            differ.append(len({np.bincount(hands[list(group)]).argmax() for group in pair}) > 1)
            weights.append(1 / len(pairs))
    inputs = {name: np.array([row[name] for row in rows]) for name in rows[0]}
    return fit_logistic(inputs, np.array(differ), np.array(weights))


def _blind_misses(texts: Iterable[Splice]) -> dict[str, float]:
    """The size at which a second hand is found half the time, and the share of longer ones that are still missed."""
    trials = [
        (np.bincount(hands).min(), blind.read_blind(blocks, Context()).path.any())
        for _, blocks, hands in _in_blocks(texts)
    ]
    blocks, found = np.array(trials).T
    line = fit_logistic({"constant": np.ones(len(found)), "size": np.log(blocks)}, found, np.ones(len(found)))
    even = np.exp(-line["constant"] / line["size"])
    return {
        "words": int(even.round()) * BLOCK_WORDS,
        "share_of_longer": round(1 - found[blocks > even].mean().item(), 3),
    }


def _parts_hands(sides: Array, hands: Array) -> bool:
    return bool(np.ptp(np.bincount(hands, sides) / np.maximum(np.bincount(hands), 1)) > 0.7)
