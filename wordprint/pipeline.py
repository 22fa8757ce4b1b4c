"""Fits a method and its calibration to a set of candidates, once."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from typing import TypeVar

from wordprint.calibration.calibrator import Signs, constants_for
from wordprint.calibration.novelty import Strangeness
from wordprint.calibration.yardstick import Yardstick
from wordprint.context import Context
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.passages import Passages
from wordprint.methods.base import Model
from wordprint.methods.options import MethodOptions
from wordprint.methods.table import METHODS
from wordprint.numerics.arrays import Array
from wordprint.numerics.parallel import one_blas_thread
from wordprint.texts import Author, texts_of

Built = TypeVar("Built")


@dataclass(frozen=True, eq=False)
class Fitted:
    """Its columns are the candidates, in the order given to `fit`."""

    family: str
    model: Model
    yardstick: Yardstick
    strangeness: Strangeness

    @staticmethod
    def of(known: Corpus, options: MethodOptions, context: Context) -> "Fitted":
        method = METHODS[options.method]
        model, rehearsal = method.fit(known, options, context)
        yardstick = Yardstick.of(known, rehearsal, constants_for(method.family).handicap)
        return Fitted(method.family, model, yardstick, Strangeness.of(known, options.topic_blind))

    def judge(self, passages: Passages) -> tuple[Array, Array]:
        """The scores, and the log-likelihoods with a last column for an outsider."""
        scores = self.model.score(passages)
        return scores, self.log_likelihoods(passages, scores)

    def log_likelihoods(self, passages: Passages, scores: Array) -> Array:
        strangeness = self.strangeness.from_candidates(passages, scores.argmax(axis=1))
        signs = Signs.of(scores, passages.word_counts, strangeness, self.yardstick)
        return signs.log_likelihoods(constants_for(self.family))


def fit(candidates: Sequence[Author], options: MethodOptions, context: Context) -> Fitted:
    """`candidates` are two or more, from `in_fixed_order`."""
    return kept(Fitted.of, candidates, options, context)


def kept(
    build: Callable[[Corpus, MethodOptions, Context], Built],
    candidates: Sequence[Author],
    options: MethodOptions,
    context: Context,
) -> Built:
    """What `build` makes of these candidates, from the context's models if it is there."""
    settings = [getattr(options, spec.name) for spec in fields(MethodOptions) if spec.name != "language"]
    contents = [[text.sha256 for text in author.texts] for author in candidates]
    key = hashlib.sha256(repr((build.__qualname__, settings, contents)).encode()).hexdigest()

    def built() -> Built:
        with one_blas_thread():
            return build(Corpus.of(candidates, options).require_words(), options, context)

    return context.models.fetch(key, texts_of(candidates), built)
