"""Fits wordprint/calibration.json, and checks the constants on each corpus with that corpus left out of the fit.

python -m benchmarks.fit_calibration DATA_FOLDER
"""

import json
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, softmax

import wordprint
from benchmarks.trials import DRAWS, OUTSIDER, Trial, trials
from wordprint.calibration.calibrator import LAPSE, Constants, Signs
from wordprint.calibration.novelty import Strangeness
from wordprint.calibration.yardstick import Yardstick
from wordprint.context import Context
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.passages import Passages
from wordprint.methods.options import MethodName, MethodOptions
from wordprint.methods.table import METHODS
from wordprint.numerics.arrays import Array

# A family's methods take the trials in turn.
FAMILIES: dict[str, tuple[MethodName, ...]] = {
    "ensemble": ("ensemble",),
    "wan": ("wan",),
    "published-wan": ("wan-paper", "wan-egan", "wan-paper"),
    "delta": ("burrows", "eder", "argamon", "minmax", "burrows"),
    "cosine-delta": ("cosine-delta",),
}
HANDICAPS = np.linspace(0, 1, 11)
# Among fewer, holding a work out tilts the model against its author. A handicap to match would flatter larger sets.
MANY_CANDIDATES = 6
PENALTY = 0.0002


@dataclass(frozen=True)
class Observed:
    corpus: str
    signs: Signs
    truth: Array
    from_elsewhere: Array
    records: Array  # handicaps by questions; NaN where there is none


def observe(trial: Trial, method: MethodName) -> Observed:
    known, passages = Corpus.of(trial.candidates), Passages.of([text.tokens for text in trial.questioned])
    model, rehearsal = METHODS[method].fit(known, MethodOptions(method=method), Context())
    scores, yardsticks = model.score(passages), [Yardstick.of(known, rehearsal, handicap) for handicap in HANDICAPS]
    strangeness = Strangeness.of(known).from_candidates(passages, scores.argmax(axis=1))
    records = [[yardstick.record(words).accuracy for words in passages.word_counts] for yardstick in yardsticks]
    signs = Signs.of(scores, passages.word_counts, strangeness, yardsticks[0])
    return Observed(
        trial.corpus, signs, np.array(trial.truth), np.array(trial.from_elsewhere), np.array(records, float)
    )


def fit(observed: Sequence[Observed]) -> Constants:
    cases = sum(np.count_nonzero(trial.truth != OUTSIDER) for trial in observed)

    def closed_set_loss(weights: Array) -> tuple[float, Array]:
        """The log loss of the first-ranked candidate's confidence, which is the one that people act on."""
        loss, gradient = 0.0, np.zeros(len(weights))
        for trial in observed:
            signs, logits = trial.signs, trial.signs.logits(weights)
            chances, top = softmax(logits, axis=1), np.exp(signs.among_candidates(weights).max(axis=1))
            # A text from another corpus is no evidence for anyone, so it is aimed at even chances.
            right = np.where(trial.from_elsewhere, 1 / logits.shape[1], logits.argmax(axis=1) == trial.truth)
            say = np.where(trial.from_elsewhere, 0.3, trial.truth != OUTSIDER)
            loss -= say @ (right * np.log(top) + (1 - right) * np.log1p(-top))
            slope = (1 - LAPSE) * chances.max(axis=1) * (logits.max(axis=1) - (chances * logits).sum(axis=1))
            gradient += (say * slope * (top - right) / (top * (1 - top))) @ signs.sharpness
        return loss / cases, gradient / cases

    inside = np.concatenate([trial.truth != OUTSIDER for trial in observed])
    far = np.concatenate([trial.from_elsewhere for trial in observed])
    crowded = [trial for trial in observed if trial.signs.scores.shape[1] >= MANY_CANDIDATES]
    errors = np.abs(np.nanmean([_record_errors(trial) for trial in crowded], axis=0))
    return Constants(
        sharpness=_minimum(closed_set_loss, observed[0].signs.sharpness.shape[1]),
        outsider=_likelihood_ratio(np.vstack([trial.signs.outsider for trial in observed]), ~inside & ~far, inside),
        stranger=_likelihood_ratio(np.vstack([trial.signs.stranger for trial in observed]), far, inside),
        handicap=round(float(HANDICAPS[errors.argmin()]), 2),
    )


def _likelihood_ratio(signs: Array, outside: Array, inside: Array) -> Array:
    """Logistic regression with the same weight on both classes, whose log odds are then a likelihood ratio."""
    shares = (outside / outside.sum() + inside / inside.sum()) / 2

    def loss(weights: Array) -> tuple[float, Array]:
        logits = signs @ weights
        return shares @ np.logaddexp(0, np.where(outside, -logits, logits)), (
            shares * (expit(logits) - outside)
        ) @ signs

    return _minimum(loss, signs.shape[1])


def _minimum(loss: Callable[[Array], tuple[float, Array]], size: int) -> Array:
    def penalised(weights: Array) -> tuple[float, Array]:
        value, gradient = loss(weights)
        return value + PENALTY * weights @ weights, gradient + 2 * PENALTY * weights

    return minimize(penalised, np.zeros(size), jac=True, method="L-BFGS-B").x.round(4)


def _record_errors(trial: Observed) -> Array:
    """For each handicap, how far the track record overstates the accuracy."""
    usable = (trial.truth != OUTSIDER) & ~np.isnan(trial.records[0])
    right = trial.signs.scores.argmax(axis=1) == trial.truth
    return (trial.records - right)[:, usable].mean(axis=1) if usable.sum() >= 30 else np.full(len(HANDICAPS), np.nan)


def check(observed: Sequence[Observed], constants: Constants) -> str:
    rows = []
    for trial in observed:
        chances = np.exp(trial.signs.among_candidates(constants.sharpness))[trial.truth != OUTSIDER]
        rows.append(
            np.column_stack([chances.max(axis=1), chances.argmax(axis=1) == trial.truth[trial.truth != OUTSIDER]])
        )
    confidence, right = np.vstack(rows).T
    error = np.abs(np.bincount(np.minimum(confidence * 10, 9).astype(int), confidence - right)).sum() / len(right)
    sure = confidence >= 0.9
    record = [_record_errors(trial)[np.abs(HANDICAPS - constants.handicap).argmin()] for trial in observed]
    overstated = f"{np.nanmean(record):+.2f}" if np.isfinite(record).any() else "none"
    return (
        f"cases {len(right):5}  accuracy {right.mean():.3f}  confidence {confidence.mean():.3f}  ece {error:.3f}  "
        f"sure {sure.mean():.2f}, right {right[sure].sum() / max(sure.sum(), 1):.3f}  track record's bias {overstated}"
    )


def observations(data: Path) -> dict[str, list[Observed]]:
    observed = defaultdict(list)
    for number, trial in enumerate(trials(data)):
        for family, methods in FAMILIES.items():
            observed[family].append(observe(trial, methods[number % len(methods)]))
    return observed


def write_constants(observed: dict[str, list[Observed]]) -> None:
    lines = []
    for family, own in observed.items():
        for corpus in DRAWS:
            constants = fit([trial for trial in own if trial.corpus != corpus])
            print(f"{family:14}{corpus:11}", check([trial for trial in own if trial.corpus == corpus], constants))
        lines.append(f'  "{family}": {json.dumps(vars(fit(own)), default=np.ndarray.tolist)}')
    constants_file = Path(wordprint.__file__).parent / "calibration/constants.json"
    constants_file.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    write_constants(observations(Path(sys.argv[1])))
