"""Fits a method and its calibration to a set of candidates, once."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, fields

from wordprint.arrays import Array
from wordprint.calibration import Calibration, calibrate
from wordprint.context import Context
from wordprint.known import Known
from wordprint.methods.base import Model
from wordprint.methods.options import MethodOptions
from wordprint.methods.table import METHODS
from wordprint.passages import Passages
from wordprint.texts import Author


@dataclass(frozen=True, eq=False)
class Fitted:
    """Its columns are the candidates, in the order given to `fit`."""

    model: Model
    calibration: Calibration

    def judge(self, passages: Passages) -> tuple[Array, Array]:
        """The scores, and the log-likelihoods with a last column for an outsider."""
        scores = self.model.score(passages)
        return scores, self.calibration.log_likelihoods(scores, passages.word_counts)


def fit(candidates: Sequence[Author], options: MethodOptions, context: Context) -> Fitted:
    """`candidates` are two or more, from `in_fixed_order`."""

    def build() -> Fitted:
        known = Known.of(candidates)
        model, held_out = METHODS[options.method](known, options, context)
        return Fitted(model, calibrate(known, held_out))

    settings = [getattr(options, spec.name) for spec in fields(MethodOptions) if spec.name != "language"]
    contents = [[text.sha256 for text in author.texts] for author in candidates]
    key = hashlib.sha256(repr((settings, contents)).encode()).hexdigest()
    return context.models.fetch(key, [text for author in candidates for text in author.texts], build)
