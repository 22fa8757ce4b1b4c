"""Runs the pipeline on trials, up to the point where the fitted constants come in."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.data import authors_of, problems
from benchmarks.trials import OUTSIDER, Trial, as_asked
from wordprint.calibration.calibrator import Signs
from wordprint.calibration.yardstick import Yardstick
from wordprint.context import Context
from wordprint.corpus.corpus import Corpus
from wordprint.methods.options import MethodName, MethodOptions
from wordprint.numerics.arrays import Array
from wordprint.numerics.parallel import one_blas_thread
from wordprint.pipeline import Pipeline
from wordprint.texts import Author, Text

HANDICAPS = np.linspace(0, 0.8, 5)


@dataclass(frozen=True)
class Observed:
    corpus: str
    family: str
    signs: Signs
    truth: Array
    is_unlike: Array
    words: Array
    works: Array  # of each writer
    candidates: int  # the first writers; the rest are the reference
    records: Array  # handicaps by questions: the track record, or NaN

    @property
    def is_right(self) -> Array:
        return self.signs.scores.argmax(axis=1) == self.truth


def observe(trial: Trial, method: MethodName = "ensemble") -> Observed:
    options = MethodOptions(method=method)
    known = Corpus.of(trial.authors, options).require_words()
    with one_blas_thread():
        pipeline, out_of_fold = Pipeline.with_out_of_fold(known, options, Context())
    passages = pipeline.preparer.prepare(trial.questioned, trial.authors, options).passages
    judgement, calibrator, words = pipeline.examine(passages), pipeline.calibrator, passages.word_counts
    yardsticks = [Yardstick.of(known, out_of_fold, True, handicap) for handicap in HANDICAPS]
    records = np.array([[yardstick.record(count).accuracy for count in words] for yardstick in yardsticks], float)
    truth, candidates = np.array(trial.truth), trial.candidates or len(trial.authors)
    signs, unlike = judgement.signs, judgement.is_unlike
    return Observed(trial.corpus, calibrator.family, signs, truth, unlike, words, calibrator.works, candidates, records)


def task_trials(data: Path, task: str) -> Iterator[Trial]:
    """An attribution, open-set or verification task in the form of trials."""
    for problem in problems(data, task):
        reference = authors_of(problem.get("reference", ()))
        if "pairs" not in problem:
            authors, cases = authors_of(problem["known"]), problem["questioned"]
            places = {author.name: place for place, author in enumerate(authors)}
            truth = [places.get(case["author"], OUTSIDER) for case in cases]
            yield Trial(
                task, as_asked(authors + reference), [Text(case["text"]) for case in cases], truth, len(authors)
            )
            continue
        for known in dict.fromkeys(tuple(pair["known"]) for pair in problem["pairs"]):
            pairs = [pair for pair in problem["pairs"] if tuple(pair["known"]) == known]
            texts, truth = [Text(pair["text"]) for pair in pairs], [0 if pair["same"] else OUTSIDER for pair in pairs]
            yield Trial(task, [Author("claimed", [*map(Text, known)]), *reference], texts, truth, 1)
