"""One candidate's tests of every subject."""

from collections.abc import Iterator

import numpy as np
from scipy import special

from wordprint.context import Context
from wordprint.corpus.corpus import ENOUGH_WORDS
from wordprint.numerics.arrays import Array
from wordprint.results import Notice
from wordprint.style_tests.baseline import Baseline
from wordprint.style_tests.features import COLUMN, FEATURES, Counts, Feature
from wordprint.style_tests.habits import Habits, Rivals, Units
from wordprint.style_tests.material import SHORTEST_TEXT, Material
from wordprint.style_tests.result import CandidateTests, FeatureTest, SkippedTest, StyleVerdict
from wordprint.style_tests.subjects import Subjects

FOLDS = 5
MODAL_WORDS = 100
# Fewer occasions in a canon than this give no distribution.
FEWEST_CANON_OCCASIONS = 10
# A text with under this share of the canon's rate of common words is in another language.
SAME_LANGUAGE = 0.4

_RARE_WORD_TESTS = ("rare_words", "new_words", "slope")
_LEARNED = ("bundle", "modal_distance", *_RARE_WORD_TESTS)
_VERSE = ("open_lines", "feminine_endings")
_SUSPECT_SIDES = np.array([{"low": -1, "both": 0, "high": 1}[feature.suspect] for feature in FEATURES])
_UNITS = np.array([feature.per for feature in FEATURES])


class Candidate:
    def __init__(self, name: str, material: Material, index: int, rivals: Rivals | None, alpha: float) -> None:
        self._name, self._material, self._index, self._rivals, self._alpha = name, material, index, rivals, alpha

    def test(self, subjects: Subjects, repeats: Array, context: Context) -> Iterator[CandidateTests]:
        """`repeats` marks the subjects that copy from the candidate."""
        material, words = self._material, int(self._material.words[self._index])
        if words < ENOUGH_WORDS:
            message = f"The known texts have {words} words; the tests need {ENOUGH_WORDS:,}."
            yield from [self._untested("too_short", message)] * len(subjects.words)
            return
        units, counts, edges = material.part(self._index, self._index + 1)
        models, held_out = self._hold_out(units, edges)
        baseline, found = Baseline(counts | held_out, units.words, edges), subjects.values(models)
        for row, length in enumerate(subjects.words.tolist()):
            context.progress(row / len(subjects.words))
            if length < SHORTEST_TEXT:
                yield self._untested("too_short", f"The text has {length} words; the tests need {SHORTEST_TEXT}.")
            elif subjects.common_share[row] < SAME_LANGUAGE * material.rates[self._index].sum():
                yield self._untested("other_language", "The text lacks the common words of the candidate's language.")
            else:
                yield self._judge(
                    baseline, length, found.values[row], found.occasions[row], len(edges) - 1, repeats[row]
                )

    def _hold_out(self, units: Units, edges: Array) -> tuple[list[Habits], Counts]:
        """A model without each fold of works, and each unit's counts by the model that lacks it."""
        works = len(edges) - 1
        if works < 2:
            return [], {}
        folds = np.repeat(np.arange(works) % FOLDS, np.diff(edges))
        models = []
        counts: Counts = {}
        for fold in range(min(works, FOLDS)):
            rows = np.flatnonzero(folds == fold)
            modal_words = min(MODAL_WORDS, units.common.shape[1])
            models.append(Habits.fit(units[np.flatnonzero(folds != fold)], modal_words, self._rivals))
            for name, columns in models[-1].count(units[rows]).items():
                counts.setdefault(name, np.zeros((len(folds), columns.shape[1])))[rows] = columns
        return models, counts

    def _untested(self, verdict: StyleVerdict, message: str) -> CandidateTests:
        code = "too_little_text" if verdict == "too_short" else verdict
        return CandidateTests(self._name, verdict, None, None, 0, (), (), (Notice(code, message),))

    def _judge(
        self, baseline: Baseline, words: int, values: Array, occasions: Array, works: int, repeats: bool
    ) -> CandidateTests:
        reasons = [self._obstacle(feature, baseline, occasions, works, repeats) for feature in FEATURES]
        skipped = tuple(SkippedTest(f.name, reason) for f, reason in zip(FEATURES, reasons, strict=True) if reason)
        count = len(FEATURES) - len(skipped)
        if not count:
            return self._untested("too_short", "No feature varies enough in these texts to be tested.")
        prediction = baseline.predict(words, occasions)
        scores, (lows, highs) = prediction.z(values), prediction.limits(self._alpha / count)
        # Being more like the author than the author is rules nobody out.
        scores = np.where(scores * _SUSPECT_SIDES < 0, 0, scores)
        figures = np.array([values, prediction.mean, prediction.deviation, lows, highs]) * _UNITS
        columns = (own.tolist() for own in (scores, 2 * special.ndtr(-np.abs(scores)), prediction.blocks, figures.T))
        tests = []
        for feature, reason, z, p_value, blocks, own in zip(FEATURES, reasons, *columns, strict=True):
            if reason:
                continue
            value, mean, deviation, low, high = [float(f"{figure:.5g}") for figure in own]
            tests.append(
                FeatureTest(
                    feature=feature.name,
                    value=value,
                    mean=mean,
                    deviation=deviation if blocks > 1 else None,
                    low=None if feature.suspect == "high" or (low < 0 and feature.power < 1) else low,
                    high=None if feature.suspect == "low" else high,
                    blocks=blocks,
                    z=round(z, 3) + 0.0,
                    p_value=float(f"{p_value:.4g}"),
                    rejected=p_value * count < self._alpha,
                )
            )
        rejections = sum(test.rejected for test in tests)
        return CandidateTests(
            author=self._name,
            verdict="ruled_out" if rejections else "not_ruled_out",
            p_value=float(f"{min(count * min(test.p_value for test in tests), 1):.4g}"),
            z_limit=round(float(-special.ndtri(self._alpha / count / 2)), 3),
            rejections=rejections,
            tests=tuple(tests),
            skipped=skipped,
            warnings=tuple(_warnings(works, repeats)),
        )

    def _obstacle(self, feature: Feature, baseline: Baseline, occasions: Array, works: int, repeats: bool) -> str:
        """Why a feature cannot be tested, or nothing."""
        column = COLUMN[feature.name]
        is_learned = feature.name in _LEARNED and feature.name not in self._material.surface
        if feature.english and not self._material.english:
            return "It is defined for English only."
        if is_learned and works < 2:
            return "It needs two works of the candidate, so that one can be held out."
        if is_learned and feature.name == "bundle" and self._rivals is None:
            return "It needs another candidate to learn from, or the words favoured and avoided."
        if not is_learned and feature.name not in self._material.surface:
            return "It does not apply to a script without spaces."
        if repeats and feature.name in _RARE_WORD_TESTS:
            return "The text repeats the candidate's known texts."
        if baseline.occasions[column] < FEWEST_CANON_OCCASIONS or occasions[column] < feature.fewest_occasions:
            if feature.name in _VERSE:
                return "It needs verse, set out in lines, from both the candidate and the text."
            return "The candidate's works or the text give it too few occasions."
        return "" if baseline.noise[column] > 1e-12 else "It never varies in the candidate's works."


def _warnings(works: int, repeats: bool) -> Iterator[Notice]:
    if works < 3:
        message = f"With {works} known work(s), the limits rest on other authors' range and are wide. Add works."
        yield Notice("few_works", message)
    if repeats:
        yield Notice(
            "repeats_known_text", "The text repeats passages of the known texts, which makes it pass too easily."
        )
