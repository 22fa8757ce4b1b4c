"""One way to weigh passages, whether against several candidates or a single one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from wordprint.arrays import Array
from wordprint.calibration import confidences
from wordprint.context import Context
from wordprint.errors import InputError
from wordprint.fitting import fit
from wordprint.known import Known
from wordprint.passages import Passages
from wordprint.segmentation.options import SegmentationOptions
from wordprint.texts import Author
from wordprint.verification.verifier import Verifier

BATCH = 200


@dataclass(frozen=True)
class Judge:
    labels: tuple[str | None, ...]  # the candidates, and last None for an outsider
    log_likelihoods: Callable[[Passages], Array]  # passages by labels
    outsider_prior: float

    @property
    def prior(self) -> Array:
        return self.confidences(np.zeros((1, len(self.labels))))[0]

    def confidences(self, log_likelihoods: Array) -> Array:
        return confidences(log_likelihoods, self.outsider_prior)

    def weigh(self, passages: Passages, context: Context) -> Array:
        parts = []
        for rows, batch in passages.batches(BATCH):
            context.progress(rows[0] / len(passages))
            parts.append(self.log_likelihoods(batch))
        return np.vstack(parts)


def judge_for(candidates: Sequence[Author], options: SegmentationOptions, context: Context) -> Judge:
    labels = (*(author.name for author in candidates), None)
    if len(candidates) == 1:
        return Judge(labels, _against_one(candidates[0], options), options.outsider_prior)
    fitted = fit(candidates, options, context)
    return Judge(labels, lambda passages: fitted.judge(passages)[1], options.outsider_prior)


def _against_one(author: Author, options: SegmentationOptions) -> Callable[[Passages], Array]:
    if not options.outsider_prior:
        message = "With one candidate, outsider_prior 0 leaves nothing to decide; raise it, or add a candidate."
        raise InputError(message, code="invalid_option", field="outsider_prior")
    verifier = Verifier(Known.of([author]).texts, None, "ensemble")

    def log_likelihoods(passages: Passages) -> Array:
        ratios = [verifier.judge(one).log10_ratio if one.tokens.word_count else 0 for _, one in passages.batches(1)]
        return np.column_stack([ratios, np.zeros(len(ratios))]) * np.log(10)

    return log_likelihoods


def chosen(beliefs: Array) -> Array:
    """Each row's label. Among many candidates an outsider leads from the start, so it must beat them all together."""
    return np.where(beliefs[:, -1] > 0.5, beliefs.shape[1] - 1, beliefs[:, :-1].argmax(axis=1))
