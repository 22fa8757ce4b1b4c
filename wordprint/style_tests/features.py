"""The features that are tested, and the form in which they are counted."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from wordprint.numerics.arrays import Array


def _ratio(sums: Array) -> Array:
    return sums[:, 1] / sums[:, 0]


def _grade(sums: Array) -> Array:
    sentences, words, syllables = sums.T
    return 0.39 * words / sentences + 11.8 * syllables / words - 15.59


def _squared_distance(sums: Array) -> Array:
    """From products between different units only, so that a short block's noise does not make it look distant."""
    units, squares, totals = sums[:, 0], sums[:, 1], sums[:, 2:]
    return (np.square(totals).sum(axis=1) - squares) / (units * (units - 1))


@dataclass(frozen=True)
class Feature:
    """A feature is counted in columns that add up over units of text. The first is its number of occasions.

    `work_words` is the length at which chance moves the feature as much as a change of work does. It is set so
    that authors' unseen works pass in benchmarks/analyses.py; the verse features' is a middling value, unmeasured.
    `power` makes its distribution more nearly normal.
    """

    name: str
    description: str
    work_words: int
    power: float = 1
    value: Callable[[Array], Array] = _ratio
    per: int = 1
    approximate: bool = False
    english: bool = False
    is_count: bool = False
    fewest_occasions: int = 5
    suspect: Literal["both", "high", "low"] = "both"


FEATURES = (
    Feature(
        "grade_level",
        "Flesch–Kincaid grade, with syllables estimated from spelling.",
        work_words=500,
        value=_grade,
        approximate=True,
        english=True,
    ),
    Feature("sentence_length", "Words per sentence. Editors change it.", work_words=750, power=0.1),
    Feature("word_length", "Characters per word.", work_words=500),
    Feature(
        "hyphenated_compounds",
        "Hyphens between words, per 1,000 words. Editors change it.",
        work_words=1500,
        power=0.5,
        per=1000,
        is_count=True,
    ),
    Feature(
        "open_lines",
        "Percent of verse lines that end without punctuation.",
        work_words=1000,
        power=0.5,
        per=100,
        is_count=True,
    ),
    Feature(
        "feminine_endings",
        "Percent of verse lines whose last syllable looks unstressed by its spelling.",
        work_words=1000,
        power=0.5,
        per=100,
        is_count=True,
        approximate=True,
        english=True,
    ),
    Feature(
        "clitic_forms",
        "Contractions such as 'tis, I'll and don't, per 1,000 words; metre is not read.",
        work_words=1500,
        power=0.5,
        per=1000,
        is_count=True,
        approximate=True,
        english=True,
    ),
    Feature(
        "no_not", "no / (no + not), in percent.", work_words=15_000, power=0.5, per=100, is_count=True, english=True
    ),
    Feature(
        "penultimate_with",
        'Sentences whose last word but one is "with", per 1,000.',
        work_words=50_000,
        power=0.5,
        per=1000,
        is_count=True,
        english=True,
    ),
    Feature(
        "bundle",
        "Percent of the bundle's uses that are of favoured words. Learned words have weights.",
        work_words=4000,
        per=100,
        suspect="low",
    ),
    Feature(
        "modal_distance",
        "Squared distance from the author's rates of common words, along the author's own modes of variation.",
        work_words=10_000,
        power=0.5,
        value=_squared_distance,
        approximate=True,
        fewest_occasions=2,
        suspect="high",
    ),
    Feature(
        "rare_words",
        "Thisted–Efron: uses of words that the canon has under 100 times, over the number expected.",
        work_words=800,
        approximate=True,
    ),
    Feature(
        "new_words",
        "Thisted–Efron: the share of those that the canon lacks, over the share expected.",
        work_words=2000,
        power=0.5,
        approximate=True,
    ),
    Feature(
        "slope",
        "Thisted–Efron: the slope of observed over expected on the log of the canon's count.",
        work_words=1000,
        approximate=True,
    ),
)
COLUMN = {feature.name: column for column, feature in enumerate(FEATURES)}

Counts = dict[str, Array]  # by feature: units by columns


@dataclass(frozen=True, eq=False)
class Values:
    """Stretches of text by features. Both are 0 where a stretch gives a feature no occasion."""

    values: Array
    occasions: Array

    @staticmethod
    def of(counts: Counts, starts: Array) -> "Values":
        """Of the runs of units that begin at `starts`."""
        values, occasions = np.zeros((2, len(starts), len(FEATURES)))
        for name, columns in counts.items():
            sums = np.add.reduceat(columns, starts)
            with np.errstate(divide="ignore", invalid="ignore"):
                value = FEATURES[COLUMN[name]].value(sums)
            defined = np.isfinite(value)
            values[defined, COLUMN[name]], occasions[defined, COLUMN[name]] = value[defined], sums[defined, 0]
        return Values(values, occasions)
