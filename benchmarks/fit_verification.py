"""Fits the constants in wordprint/verification/calibration.py, and checks them on corpora left out of the fit.

python -m benchmarks.fit_verification DATA
"""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.stats import mannwhitneyu

from benchmarks.verification_pairs import Problem, fitting_problems
from wordprint.context import Context
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.passages import Passages
from wordprint.numerics.arrays import Array
from wordprint.verification.alone import by_dispersion
from wordprint.verification.calibration import MANY_WRITERS, Calibration, setting
from wordprint.verification.cosine import FEWEST_FOR_COSINE, by_cosine
from wordprint.verification.imposters import Lineup
from wordprint.verification.population_fit import population_of
from wordprint.verification.samples import PlacedSample, Sample

ENGLISH = ("novels", "drama", "reuters", "fanfiction-en")
# Keeps a constant that the pairs say nothing about at 0.
PENALTY = 1e-4


@dataclass(frozen=True, eq=False)
class Cases:
    corpora: Array
    same: Array
    foreign: Array
    signals: Array
    writers: Array
    settings: Array

    def ratios(self, calibration: Calibration) -> Array:
        return calibration.unbounded(self.signals, self.settings)


def measure(problems: Sequence[Problem]) -> dict[str, Cases]:
    rows = defaultdict(list)
    for problem in problems:
        population = population_of(Corpus.of(problem.reference), np.arange(len(problem.reference)), Context())
        for pair in problem.pairs:
            sides = Passages.of([pair.text.tokens]), Passages.of([text.tokens for text in pair.author.texts])
            text, author = (PlacedSample(side, population) for side in sides)
            facts = problem.corpus.split("-")[0], pair.same, text.is_foreign and author.is_foreign
            findings = {
                "ensemble": by_cosine(text, author),
                "imposters": Lineup.of(author).judge(text),
                "alone": by_dispersion(*map(Sample, sides)),
            }
            if population.writer_count < FEWEST_FOR_COSINE:
                del findings["ensemble"]
            for method, finding in findings.items():
                writers = 0 if method == "alone" else population.writer_count
                rows[method].append((*facts, finding.signal, writers, setting(text.words, author.words, writers)))
    return {method: Cases(*map(np.array, zip(*own, strict=True))) for method, own in rows.items()}


def cllr(ratios: Array, same: Array) -> float:
    """The pairs are half of each kind."""
    return float(np.logaddexp(0, np.where(same, -ratios, ratios) * np.log(10)).mean() / np.log(2))


def fit(cases: Cases, rows: Array) -> Calibration:
    def calibration(constants: Array) -> Calibration:
        log_slope, threshold = constants.reshape(2, -1).tolist()
        return Calibration(tuple(log_slope), tuple(threshold), (-np.inf, np.inf), (-np.inf, np.inf))

    def cost(constants: Array) -> float:
        return cllr(cases.ratios(calibration(constants))[rows], cases.same[rows]) + PENALTY * constants @ constants

    return calibration(minimize(cost, np.zeros(2 * cases.settings.shape[1])).x.round(3))


def bound(ratios: Array, right: Array) -> float:
    """The largest ratio that the pairs reaching it bear out, with one more misleading pair than was seen."""
    steps = np.arange(60) / 10
    reached = ratios[:, None] >= steps
    return float(steps[reached[right].sum(axis=0) >= 10**steps * (reached[~right].sum(axis=0) + 1)].max())


def bounds(ratios: Array, same: Array) -> tuple[float, float]:
    return -bound(-ratios, ~same), bound(ratios, same)


def with_other_genres(problems: Sequence[Problem]) -> list[Problem]:
    """Every third English problem, with the reference writers of another corpus."""
    english = [problem for problem in problems if problem.corpus in ENGLISH]
    random = np.random.default_rng(0)
    swapped = []
    for problem in english[::3]:
        others = [other for other in english if other.corpus != problem.corpus]
        swapped.append(replace(problem, reference=others[random.integers(len(others))].reference))
    return swapped


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    problems = list(fitting_problems(parser.parse_args().data))
    measured, fitted = measure(problems), {}
    print("| Method | Corpus left out | Pairs | auc | cllr | Other writers given 10 or more |\n" + "|---" * 6 + "|")
    for method, cases in measured.items():
        usable = ~cases.foreign | (method == "alone")
        unseen = np.zeros(len(cases.same))
        for corpus in np.unique(cases.corpora):
            own = cases.corpora == corpus
            unseen[own] = cases.ratios(fit(cases, usable & ~own))[own]
            ratios, same = unseen[own], cases.same[own]
            auc = mannwhitneyu(ratios[same], ratios[~same]).statistic / same.sum() / (~same).sum()
            figures = f"{auc:.3f} | {cllr(ratios, same):.3f} | {(ratios[~same] >= 1).mean():.1%}"
            print(f"| {method} | {corpus} | {own.sum()} | {figures} |")
        few, many = cases.writers < MANY_WRITERS, (cases.writers >= MANY_WRITERS) | (method == "alone")
        fitted[method] = replace(
            fit(cases, usable),
            bounds_with_few=bounds(unseen[usable & few], cases.same[usable & few]),
            bounds_with_many=bounds(unseen[usable & many], cases.same[usable & many]),
        )

    for name, by_method in (("the same corpus", measured), ("another genre", measure(with_other_genres(problems)))):
        cases = by_method["ensemble"]
        raw, alone = cases.ratios(fitted["ensemble"]), by_method["alone"].ratios(fitted["alone"])
        alone = alone[by_method["imposters"].writers >= FEWEST_FOR_COSINE]
        guarded = np.where(cases.foreign, np.minimum(raw, alone), raw)
        print(
            f"\nReference from {name}: {cases.foreign.mean():.1%} of pairs are warned of."
            f" Other writers given 10 or more: {(guarded[~cases.same] >= 1).mean():.1%},"
            f" or {(raw[~cases.same] >= 1).mean():.1%} without that check."
        )
    print("\nCALIBRATIONS =", fitted)


if __name__ == "__main__":
    main()
