"""Fits the coefficients that turn the measures of a split into the odds of two hands.

python -m benchmarks.segmentation_odds DATA blind|leanings
"""

import argparse
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from benchmarks.splices import Corpus, corpora, splices, with_candidates
from wordprint.context import Context
from wordprint.corpus.passages import Passages
from wordprint.numerics.arrays import Array
from wordprint.segmentation import SegmentationOptions, attributed, blind, leanings, splits
from wordprint.segmentation.habits import BLOCK_WORDS, habits_of
from wordprint.segmentation.judge import judge_for
from wordprint.texts import in_fixed_order

SEED = 1
# Collaborators often take turns scene by scene.
TWO_HANDS = ("A", "AB", "A", "ABA", "A", "ABAB", "A", "ABABAB", "A", "ABABABAB", "A", "AbA")
# A leaning that all of a text shares, in standard deviations of its windows. Splices have none by themselves.
SHARED_LEANING = 1.5

Case = tuple[Array, Iterable[tuple[Array, Array]]]  # each block's true hand, and each trial's sides and measures


def blind_cases(corpus: Corpus) -> Iterator[Case]:
    for splice in splices(corpus, round(2_400 * corpus.share), SEED):
        blocks, _ = Passages.of([splice.text.tokens]).split(BLOCK_WORDS)
        if len(blocks) >= blind.FEWEST_BLOCKS:
            habits = habits_of(blocks)
            yield splice.hands_of(blocks), [(sides, splits.measures(habits, sides)) for sides in splits.trials(habits)]


def leaning_cases(corpus: Corpus) -> Iterator[Case]:
    random = np.random.default_rng(SEED)
    for known, texts in with_candidates(corpus, round(900 * corpus.share), SEED, TWO_HANDS):
        judge = judge_for(in_fixed_order(known, at_least=2), SegmentationOptions(), Context())
        for splice in texts:
            blocks, _ = Passages.of([splice.text.tokens]).split(BLOCK_WORDS)
            # The search by leanings runs only where the blind one finds nothing.
            if len(blocks) >= blind.FEWEST_BLOCKS and splits.best_split(habits := habits_of(blocks))[1] <= 0:
                windows = attributed.window_likelihoods(blocks, judge, Context())
                noise = (windows - windows.mean(axis=1, keepdims=True)).std(axis=0).mean()
                for leaning in (0, random.normal(0, SHARED_LEANING * noise, windows.shape[1])):
                    yield splice.hands_of(blocks), leanings.trials(windows + leaning, habits)


def fit_odds(cases: Iterable[Case]) -> Array:
    """Logistic regression on each text's best trial: of all in a text in one hand, and of the right ones in others."""
    texts, several = [], []
    for hands, trials in cases:
        if found := [trial for sides, trial in trials if not hands.any() or _parts_hands(sides, hands)]:
            texts.append(found)
            several.append(hands.any())
    measures: Array = np.concatenate(texts)
    firsts = np.cumsum([0, *map(len, texts[:-1])])
    signs = np.where(several, 1, -1)

    def loss(coefficients: Array) -> float:
        # A soft maximum keeps the loss smooth.
        odds = np.logaddexp.reduceat(10 * measures @ coefficients, firsts) / 10
        return np.logaddexp(0, -signs * odds).mean()

    return minimize(loss, np.zeros(measures.shape[1])).x


def _parts_hands(sides: Array, hands: Array) -> bool:
    return bool(np.ptp(np.bincount(hands, sides) / np.maximum(np.bincount(hands), 1)) > 0.7)


def main() -> None:
    searches = {"blind": blind_cases, "leanings": leaning_cases}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("search", choices=searches)
    arguments = parser.parse_args()
    cases = (case for corpus in corpora(arguments.data) for case in searches[arguments.search](corpus))
    print(fit_odds(cases).round(2).tolist())


if __name__ == "__main__":
    main()
