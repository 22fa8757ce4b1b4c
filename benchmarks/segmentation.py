"""Scores segmentation on spliced texts, and fits the odds of a blind split.

python -m benchmarks.segmentation DATA blind|candidates|single|fit [--texts N]
"""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from benchmarks.splices import Corpus, Splice, agreement, corpora, splices
from wordprint.arrays import Array
from wordprint.passages import Passages
from wordprint.segmentation import Segmentation, blind, segment, splits
from wordprint.segmentation.habits import BLOCK_WORDS, habits_of

FITTING_SEED, SCORING_SEED = 1, 2
# A change further than this from any true one, in code points, is a false one and not a misplaced one.
NEAR = 6_000

Figures = dict[str, list[float]]


def score_blind(corpus: Corpus, count: int) -> Figures:
    figures: Figures = defaultdict(list)
    for splice in splices(corpus, count, SCORING_SEED):
        _record(figures, splice, splice.authors, segment(splice.text), is_blind=True)
    return figures


def _record(
    figures: Figures, splice: Splice, truth: tuple[str | None, ...], result: Segmentation, is_blind: bool
) -> None:
    share = agreement(truth, splice.edges, result.segments, is_blind)
    if len(set(truth)) == 1:
        figures["false alarms"].append(share < 1)
        return
    figures["agreement"].append(share)
    figures["right number of hands"].append(result.hands == len(set(truth)))
    for change in result.changes:
        true = splice.edges[1:-1][np.abs(splice.edges[1:-1] - change.offset).argmin()]
        if abs(true - change.offset) < NEAR:
            figures["interval holds the change"].append(change.earliest <= true <= change.latest)


def fit_odds(all_corpora: list[Corpus], count: int) -> Array:
    """Logistic regression on the best trial of each text: of any trial in one hand, of the right ones in several."""
    trials, texts = [], []
    several: list[bool] = []
    for corpus in all_corpora:
        for splice in splices(corpus, round(count * corpus.share), FITTING_SEED):
            blocks, _ = Passages.of([splice.text.tokens]).split(BLOCK_WORDS)
            if len(blocks) < blind.FEWEST_BLOCKS:
                continue
            habits = habits_of(blocks)
            hands = splice.hands_at(blocks.tokens.starts[(blocks.edges[:-1] + blocks.edges[1:]) // 2])
            found = [sides for sides in splits.trials(habits) if not hands.any() or _parts_hands(sides, hands)]
            if found:
                trials += [splits.measures(habits, sides) for sides in found]
                texts += [len(several)] * len(found)
                several.append(bool(hands.any()))
    measures, signs = np.array(trials), np.where(several, 1, -1)
    firsts = np.searchsorted(texts, np.arange(len(signs)))

    def loss(coefficients: Array) -> float:
        # A soft maximum keeps the loss smooth.
        odds = np.logaddexp.reduceat(10 * measures @ coefficients, firsts) / 10
        return np.logaddexp(0, -signs * odds).mean()

    return minimize(loss, np.zeros(measures.shape[1])).x


def _parts_hands(sides: Array, hands: Array) -> bool:
    return bool(np.ptp(np.bincount(hands, sides) / np.bincount(hands)) > 0.7)


def main() -> None:
    scorers = {"blind": score_blind}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("what", choices=[*scorers, "fit"])
    parser.add_argument("--texts", type=int, default=1_200, help="how many texts to splice, over all corpora")
    arguments = parser.parse_args()
    all_corpora = corpora(arguments.data)
    if arguments.what == "fit":
        print(fit_odds(all_corpora, arguments.texts).round(2).tolist())
        return
    for corpus in all_corpora:
        figures = scorers[arguments.what](corpus, round(arguments.texts * corpus.share))
        means = (f"{name} {np.mean(values):.3f} (of {len(values)})" for name, values in sorted(figures.items()))
        print(f"{corpus.name:12}", *means, sep="  ", flush=True)


if __name__ == "__main__":
    main()
