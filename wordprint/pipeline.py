"""The four stages, fitted once to a set of authors: prepare, vectorize, score, calibrate."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from typing import TypeVar

import numpy as np

from wordprint.calibration.calibrator import ALONE, SHORTEST_FITTED, Calibrator, Signs
from wordprint.calibration.constants import constants
from wordprint.calibration.likelihoods import LAPSE, confidences, is_named, of_candidates
from wordprint.calibration.novelty import UNLIKE, UNLIKE_AT, Novelty
from wordprint.calibration.ratios import log10_ratios
from wordprint.calibration.yardstick import Yardstick
from wordprint.context import Context, key_of
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.passages import Passages
from wordprint.corpus.preparer import Preparer
from wordprint.methods.base import Model, OutOfFold
from wordprint.methods.ensemble import Ensemble
from wordprint.methods.options import MethodOptions
from wordprint.methods.table import METHODS
from wordprint.numerics.arrays import Array
from wordprint.numerics.parallel import meanwhile, one_blas_thread
from wordprint.results import Clue, Notice
from wordprint.texts import Author, texts_of

Built = TypeVar("Built")

# A shorter text gets no verdict, and its likelihood ratio fades toward 1.
FEWEST_WORDS = 100


@dataclass(frozen=True, eq=False)
class Judgement:
    """Rows are passages, and columns the authors in the order given to `fit`."""

    scores: Array
    log_likelihoods: Array  # with a last column for an outsider
    clues: list[list[Clue]] | None
    signs: Signs
    is_foreign: Array
    is_unlike: Array

    def among(self, candidates: Array, outsider_prior: float) -> tuple[Array, Array]:
        """These candidates' confidences, with a last column for none of them, and whether the best may be named."""
        # Rounding hides the last bits, which matrix products change with the size of the batch.
        table = confidences(of_candidates(self.log_likelihoods, candidates), outsider_prior).round(10)
        return table, is_named(table, self.scores.shape[1], self.is_unlike)

    def warnings(self, row: int) -> tuple[Notice, ...]:
        return (UNLIKE,) * bool(self.is_unlike[row])


@dataclass(frozen=True, eq=False)
class Pipeline:
    preparer: Preparer
    model: Model | None  # None for one author, whose texts are scored by their likeness alone
    calibrator: Calibrator

    @staticmethod
    def of(known: Corpus, options: MethodOptions, context: Context) -> "Pipeline":
        return Pipeline.with_out_of_fold(known, options, context)[0]

    @staticmethod
    def with_out_of_fold(known: Corpus, options: MethodOptions, context: Context) -> tuple["Pipeline", OutOfFold]:
        model, family, out_of_fold = None, ALONE, OutOfFold(np.empty((0, 1)), np.empty(0, np.intp), np.empty(0))
        with meanwhile(lambda: (Preparer.of(known), Novelty.of(known, options.topic_blind))) as checks:
            if known.author_count > 1:
                method = METHODS[options.method]
                family, (model, out_of_fold) = method.family, method.fit(known, options, context)
        preparer, novelty = checks.result()
        if isinstance(model, Ensemble) and not model.vectorizer.punctuation:
            novelty = Novelty.of(known, options.topic_blind, punctuation=False)
        yardstick = Yardstick.of(known, out_of_fold, family == "ensemble", constants(family).get("handicap", 0))
        return Pipeline(preparer, model, Calibrator.of(known, family, yardstick, novelty)), out_of_fold

    def judge(self, passages: Passages) -> tuple[Array, Array]:
        """The scores, and the log-likelihoods with a last column for an outsider."""
        judgement = self.examine(passages)
        return judgement.scores, judgement.log_likelihoods

    def examine(self, passages: Passages, evidence_among: Array | None = None) -> Judgement:
        """With authors to give evidence among, it also says what tells the best of them from the next."""
        model = self.model or self.calibrator.novelty.dispersion
        if evidence_among is None:
            scores, clues = model.score(passages), None
        else:
            scores, clues = model.explain(passages, evidence_among)
        signs = self.calibrator.signs(passages, scores)
        likelihoods = signs.log_likelihoods(constants(self.calibrator.family), constants("stranger"))
        # Another language says nothing among the authors, and as much for an outsider as anything may.
        is_foreign = self.preparer.language.is_other(passages)
        likelihoods[is_foreign] = [*np.zeros(scores.shape[1]), -np.log(LAPSE)]
        is_unlike = (signs.inputs["novelty"] > UNLIKE_AT) & ~is_foreign & (passages.word_counts >= SHORTEST_FITTED)
        return Judgement(scores, likelihoods, clues, signs, is_foreign, is_unlike)

    def log10_ratios(self, passages: Passages, judgement: Judgement, author: int) -> Array:
        """For this author against anyone else."""
        fading = np.minimum(np.minimum(passages.word_counts, self.calibrator.words[author]) / FEWEST_WORDS, 1)
        return fading * log10_ratios(
            judgement.signs, judgement.log_likelihoods, author, self.calibrator.works, constants("verification")
        )


def fit(authors: Sequence[Author], options: MethodOptions, context: Context, field: str = "candidates") -> Pipeline:
    """`authors` are from `in_fixed_order`."""
    return kept(Pipeline.of, authors, options, context, field)


def kept(
    build: Callable[[Corpus, MethodOptions, Context], Built],
    authors: Sequence[Author],
    options: MethodOptions,
    context: Context,
    field: str = "candidates",
) -> Built:
    """What `build` makes of these authors, from the context's models if it is there."""
    settings = [getattr(options, spec.name) for spec in fields(MethodOptions) if spec.name != "language"]

    def built() -> Built:
        with one_blas_thread():
            return build(Corpus.of(authors, options).require_words(field), options, context)

    return context.models.fetch(key_of(authors, build.__qualname__, settings), texts_of(authors), built)
