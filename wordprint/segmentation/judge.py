"""One way to weigh passages, whether against several candidates or a single one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordprint.calibration.likelihoods import confidences
from wordprint.context import Context
from wordprint.corpus.passages import Passages
from wordprint.corpus.preparer import Preparer
from wordprint.corpus.preparing import Prepared
from wordprint.errors import InputError
from wordprint.numerics.arrays import Array
from wordprint.pipeline import fit
from wordprint.results import Notice
from wordprint.segmentation.options import SegmentationOptions
from wordprint.texts import Author, Text, in_fixed_order

BATCH = 200
# A known text that holds more than this share of the questioned one is the same work.
SAME_WORK = 0.5


@dataclass(frozen=True)
class Judge:
    labels: tuple[str | None, ...]  # the candidates, and last None for an outsider
    by_style: Callable[[Passages], tuple[Array, Array]]
    preparer: Preparer
    authors: Sequence[Author]
    outsider_prior: float

    @property
    def prior(self) -> Array:
        return self.confidences(np.zeros((1, len(self.labels))))[0]

    def prepare(self, text: Text, options: SegmentationOptions) -> Prepared:
        """A copied passage stays, since it is in another hand."""
        return self.preparer.prepare([text], self.authors, options, keep_copies=True)

    def confidences(self, log_likelihoods: Array) -> Array:
        return confidences(log_likelihoods, self.outsider_prior)

    def weigh(self, passages: Passages, context: Context) -> tuple[Array, Array]:
        """The scores, whose columns are the first labels, and the log-likelihoods of all the labels."""
        parts = []
        for rows, batch in passages.batches(BATCH):
            context.progress(rows[0] / len(passages))
            parts.append(self.by_style(batch))
        scores, likelihoods = map(np.vstack, zip(*parts, strict=True))
        # A lone candidate's only rival is the outsider.
        return scores if len(self.authors) > 1 else likelihoods, likelihoods


def judge_for(candidates: Sequence[Author], options: SegmentationOptions, context: Context) -> Judge:
    labels = (*(author.name for author in candidates), None)
    if len(candidates) == 1 and not options.outsider_prior:
        message = "With one candidate, outsider_prior 0 leaves nothing to decide; raise it, or add a candidate."
        raise InputError(message, code="invalid_option", field="outsider_prior")
    # All of a text has one editor's punctuation, which would pull it toward the candidates who share that edition.
    pipeline = fit(candidates, replace(options, punctuation=bool(options.punctuation)), context)
    return Judge(labels, pipeline.judge, pipeline.preparer, candidates, options.outsider_prior)


def impartial_judge(
    text: Text, candidates: Sequence[Author], options: SegmentationOptions, context: Context
) -> tuple[Judge, Prepared, tuple[Notice, ...]]:
    """A judge who does not know the text itself: a disputed play often stands in one author's collected works."""
    judge = judge_for(candidates, options, context.part(0, 0.5))
    prepared = judge.prepare(text, options)
    same = {copy.sha256: copy.title or "untitled" for copy in prepared.copies.get(0, ()) if copy.share > SAME_WORK}
    if not same:
        return judge, prepared, ()
    others = [Author(one.name, [known for known in one.texts if known.sha256 not in same]) for one in candidates]
    for author in others:
        if not author.texts:
            message = f"The text repeats the only known text of {author.name!r}; give another work of theirs."
            raise InputError(message, code="empty_author", field="candidates")
    message = f"Known texts that hold most of this one were left out: {', '.join(same.values())}."
    judge = judge_for(in_fixed_order(others, at_least=1), options, context.part(0.5, 1))
    return judge, judge.prepare(text, options), (Notice("copied", message),)
