"""Writes every fitted constant to wordprint/calibration/constants.json, and shows how well they hold.

make calibrate ARGS=DATA_FOLDER [ARGS="DATA_FOLDER clustering" for some sections alone]

Each task is scored twice: with the constants as written, and with constants fitted without the corpus of its writers.
"""

import json
import pkgutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.fitting import fit_family, fit_stranger, fit_verification
from benchmarks.measures import auc
from benchmarks.observing import Observed, observe, task_trials
from benchmarks.trials import CORPORA, STRANGER, trials
from wordprint.attribution.analysis import FEWEST_WORDS
from wordprint.calibration import constants
from wordprint.calibration.calibrator import ALONE
from wordprint.calibration.likelihoods import confidences, is_cleared, is_named, of_candidates
from wordprint.calibration.ratios import log10_ratios
from wordprint.methods.options import MethodName
from wordprint.numerics.arrays import Array

# Each trial is also run by one of these, in turn. Among more writers they are of little use.
OTHER_METHODS: tuple[MethodName, ...] = (
    "wan", "cosine-delta", "burrows", "imposters", "wan-paper", "wan", "cosine-delta", "eder", "imposters", "wan-egan",
    "argamon", "wan", "cosine-delta", "minmax", "imposters", "wan-paper", "burrows",
)  # fmt: skip
MOST_WRITERS = 60
# The other sections are fitted after the pipeline's, whose scores they use.
SECTIONS = {
    "clustering": "benchmarks.clustering:fit",
    "segmentation": "benchmarks.segmentation_odds:fit",
    "screening": "benchmarks.screening:fit",
}
TASKS = {
    "novels": ("novels-250", "novels-1000", "novels-5000", "open-novels", "verify-novels"),
    "german": ("german-1000",),
    "drama": ("drama-1000",),
    "news": ("reuters",),
    "fanfiction": ("fanfiction", "open-fanfiction"),
    "students": ("students", "lineup-students", "lineup-reference", "verify-students"),
    "genres": ("lineup-genres",),
    "messages": ("messages",),
    "reviews": ("reviewers",),
    "essays": ("federalist", "verify-essays-en", "verify-alone-nl"),
}

Fitted = dict[str, Any]


def observations(data: Path) -> list[Observed]:
    observed = []
    for number, trial in enumerate(trial for trial in trials(data) if trial.questioned):
        observed.append(observe(trial))
        if 1 < len(trial.authors) <= MOST_WRITERS:
            observed.append(observe(trial, OTHER_METHODS[number % len(OTHER_METHODS)]))
    return observed


def fit(observed: Sequence[Observed], families: Sequence[str]) -> Fitted:
    own = {family: [trial for trial in observed if trial.family == family] for family in families}
    fitted: Fitted = {family: fit_family(family, trials) for family, trials in own.items()}
    fitted["stranger"] = fit_stranger(own["ensemble"])
    return fitted | {"verification": fit_verification(own["ensemble"], fitted)}


def figures(observed: Sequence[Observed], fitted: Fitted) -> str:
    """As the tasks define them."""
    truth = np.concatenate([trial.truth for trial in observed])
    inside, outside = truth >= 0, (truth < 0) & (truth != STRANGER)
    if observed[0].candidates == 1:
        ratios = np.concatenate([_ratios(trial, fitted) for trial in observed])
        cllr = (np.log2(1 + 10 ** -ratios[inside]).mean() + np.log2(1 + 10 ** ratios[outside]).mean()) / 2
        return f"auc {auc(ratios[inside], ratios[outside]):.3f}  cllr {cllr:.3f}"
    right, confidence, named, cleared, none = np.hstack([_answers(trial, fitted) for trial in observed])
    errors = np.bincount(np.minimum(confidence * 10, 9).astype(int)[inside], (confidence - right)[inside])
    found = {
        "accuracy": right[inside].mean(),
        "ece": np.abs(errors).sum() / inside.sum(),
        "sure_accuracy": right[inside & (confidence >= 0.9)].sum() / max(np.sum(inside & (confidence >= 0.9)), 1),
        "rightly": (named * right)[inside].mean(),
        "misattributed": (named * (1 - right))[inside].mean(),
    }
    if outside.any():
        found |= {"falsely": named[outside].mean(), "auc": auc(none[outside], none[inside])}
        found |= {"cleared": cleared[outside].mean(), "wrongly_cleared": cleared[inside].mean()}
    return "  ".join(f"{name} {value:.3f}" for name, value in found.items())


def _answers(trial: Observed, fitted: Fitted) -> Array:
    likelihoods = of_candidates(
        trial.signs.log_likelihoods(fitted[trial.family], fitted["stranger"]), np.arange(trial.candidates)
    )
    closed, chances = confidences(likelihoods, 0), confidences(likelihoods, 0.2)
    named = is_named(chances, len(trial.works), trial.is_unlike) & (trial.words >= FEWEST_WORDS)
    cleared = is_cleared(chances, trial.is_unlike)
    return np.array([closed.argmax(axis=1) == trial.truth, closed.max(axis=1), named, cleared, chances[:, -1]])


def _ratios(trial: Observed, fitted: Fitted) -> Array:
    likelihoods = trial.signs.log_likelihoods(fitted[trial.family], fitted["stranger"])
    return log10_ratios(trial.signs, likelihoods, 0, trial.works, fitted["verification"])


def report(observed: Sequence[Observed], tasks: dict[str, list[Observed]], fitted: Fitted) -> None:
    for corpus in CORPORA:
        without = fit([trial for trial in observed if trial.corpus != corpus], ["ensemble", ALONE])
        own = [trial for trial in observed if trial.corpus == corpus and trial.family == "ensemble"]
        print(f"{corpus + ', trials':24} left out ", figures(own, without))
        for task in TASKS.get(corpus, ()):
            print(f"{task:24} written  ", figures(tasks[task], fitted))
            print(f"{task:24} left out ", figures(tasks[task], without), flush=True)


def write(sections: Fitted) -> None:
    whole = json.loads(constants.FILE.read_text(encoding="utf-8")) | sections
    constants.FILE.write_text(json.dumps(whole, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
    constants.constants.cache_clear()


def main(data: Path, sections: Sequence[str]) -> None:
    if "pipeline" in sections:
        observed = observations(data)
        write(fitted := fit(observed, list(dict.fromkeys(trial.family for trial in observed))))
        tasks = {task: [*map(observe, task_trials(data, task))] for own in TASKS.values() for task in own}
        report(observed, tasks, fitted)
    for section, function in SECTIONS.items():
        if section in sections:
            write({section: pkgutil.resolve_name(function)(data)})


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or ["pipeline", *SECTIONS])
