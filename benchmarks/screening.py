"""Fits the screening's constants, and measures whether its rate of false alarms holds.

python -m benchmarks.screening DATA_FOLDER
"""

import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from benchmarks.classes import DRAWS, Class, drawn_classes, task_classes
from benchmarks.measures import auc
from wordprint.calibration.constants import constants
from wordprint.context import Context
from wordprint.corpus.corpus import Corpus
from wordprint.numerics.arrays import Array
from wordprint.screening import ScreeningOptions
from wordprint.screening.chances import (
    HIGHEST,
    LOWEST,
    NOISE,
    at_levels,
    bell,
    by_spread,
    chances,
    log_prior,
    predicted,
)
from wordprint.screening.judging import FEWEST_AUTHORS, FEWEST_KNOWN_WORDS, Batch
from wordprint.screening.standing import Standing
from wordprint.texts import in_fixed_order

# The classes that the constants are fitted on, and those that they are tried on.
FITTING, TRYING = 0, 1

Fitted = dict[str, Any]


@dataclass(frozen=True)
class Seen:
    """A batch's standing, and who wrote each of its texts."""

    corpus: str
    standing: Standing
    writers: Array
    one_known: bool


def observe(classes: Iterable[Class], **choices: Callable[[Class], Iterable[Array]]) -> dict[str, list[Seen]]:
    """Each choice gives the batches that it takes from a class's submissions."""
    seen: dict[str, list[Seen]] = {name: [] for name in choices}
    for one in classes:
        sizes = Corpus.of(one.cohort).sizes
        cohort = in_fixed_order([a for a, size in zip(one.cohort, sizes, strict=True) if size >= FEWEST_KNOWN_WORDS], 0)
        if len(cohort) < FEWEST_AUTHORS:
            continue
        batch = Batch.of(one.submissions, cohort, ScreeningOptions(), Context())
        one_known = all(len(author.texts) == 1 for author in cohort)
        for name, choose in choices.items():
            for rows in filter(len, (np.intersect1d(rows, batch.judged) for rows in choose(one))):
                seen[name].append(Seen(one.corpus, batch.examine(rows)[0], np.array(one.writers)[rows], one_known))
    return seen


def everyone(one: Class) -> list[Array]:
    return [np.arange(len(one.writers))]


def honest(one: Class) -> list[Array]:
    return [np.arange(len(one.cohort))]


def a_third_cheats(one: Class) -> list[Array]:
    return [np.arange(len(one.writers) - len(one.cohort), len(one.writers))]


def one_by_one(one: Class) -> list[Array]:
    return [np.array([row]) for row in (0, 1, 2, len(one.writers) - 1)]


def three_at_once(one: Class) -> list[Array]:
    return [np.arange(3), np.arange(3, min(6, len(one.cohort)))]


def fit(data: Path) -> Fitted:
    return fit_to(observe(drawn_classes(data, FITTING), honest=honest)["honest"])


def fit_to(seen: Sequence[Seen]) -> Fitted:
    """Maximum likelihood on honest classes, with each one's level and spread summed out."""
    standings = [each.standing for each in seen]
    inputs = {name: np.concatenate([own.inputs[name] for own in standings]) for name in standings[0].inputs}
    class_inputs = {name: np.array([own.class_inputs[name] for own in standings]) for name in standings[0].class_inputs}
    table = by_spread(np.concatenate([own.own for own in standings]).clip(LOWEST, HIGHEST) / NOISE, bell)
    firsts = np.cumsum([0, *(len(own.claimed) for own in standings[:-1])])

    def named(values: Array) -> Fitted:
        rest = iter(values.tolist())
        lead, spread = (dict(zip(names, rest, strict=False)) for names in (inputs, class_inputs))
        return {"lead": lead, "spread": spread, "levels_vary": next(rest)}

    @lru_cache(2)
    def evidence(*lead: float) -> Array:
        expected = predicted(inputs, dict(zip(inputs, lead, strict=True)))
        return np.add.reduceat(np.log(at_levels(table, expected)), firsts)

    def loss(values: Array) -> float:
        joint = evidence(*values[: len(inputs)]) + log_prior(class_inputs, named(values))
        return -logsumexp(joint, axis=(1, 2)).sum() / len(seen)

    start = [1.0, *[0.0] * (len(inputs) - 1), -1.0, *[0.0] * (len(class_inputs) - 1), 0.3]
    bounds = [(None, None)] * (len(start) - 1) + [(0.05, None)]
    found = minimize(loss, start, method="L-BFGS-B", bounds=bounds, options={"ftol": 1e-6, "eps": 1e-4})
    return named(found.x.round(3))


def figures(seen: Sequence[Seen], fitted: Fitted) -> str:
    p_values, ratios = np.hstack([chances(each.standing, fitted) for each in seen])
    writers = np.concatenate([each.writers for each in seen])
    own, others = writers == "own", np.isin(writers, ("outsider", "classmate"))
    found = [f"{own.sum():5} honest"]
    for name, chosen in {"false_flags": own, "caught": others, "machine_caught": writers == "machine"}.items():
        if chosen.any():
            found.append(
                f"{name} {np.mean(p_values[chosen] <= 0.01):.3f}, at 5% {np.mean(p_values[chosen] <= 0.05):.3f}"
            )
    if others.any():
        cllr = (np.log2(1 + 10 ** -ratios[own]).mean() + np.log2(1 + 10 ** ratios[others]).mean()) / 2
        found.append(f"auc {auc(ratios[own], ratios[others]):.3f}  cllr {cllr:.2f}")
    return "  ".join(found)


def main(data: Path) -> None:
    written, fitting = constants("screening"), observe(drawn_classes(data, FITTING), honest=honest)["honest"]
    without = {corpus: fit_to([each for each in fitting if each.corpus != corpus]) for corpus in DRAWS}
    task = observe(task_classes(data), all=everyone)["all"]
    for name, classes in {"first eight": task[:8], "last eight": task[8:], "all": task}.items():
        print(f"{'screen-students, ' + name:32} written ", figures(classes, written))
        print(f"{'screen-students, ' + name:32} left out", figures(classes, without["students"]))
    choices = {choose.__name__: choose for choose in (honest, a_third_cheats, one_by_one, three_at_once)}
    seen = observe(drawn_classes(data, TRYING), **choices)
    seen["cohort of 8"] = [each for each in seen["honest"] if each.standing.scores.shape[1] == 8]
    seen["cohort of 3 to 5"] = [each for each in seen["honest"] if each.standing.scores.shape[1] <= 5]
    seen["one known text"] = [each for each in seen["honest"] if each.one_known]
    for name, own in seen.items():
        print(f"{name.replace('_', ' '):32} written ", figures(own, written))
    for corpus, fitted in without.items():
        for name in ("honest", "a_third_cheats"):
            own = [each for each in seen[name] if each.corpus == corpus]
            print(f"{corpus + ', ' + name.replace('_', ' '):32} left out", figures(own, fitted))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
