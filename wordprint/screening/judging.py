"""Judges a batch of submissions by one fit to the cohort."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordprint.calibration.constants import constants
from wordprint.calibration.likelihoods import LAPSE, confidences, is_named
from wordprint.calibration.novelty import UNLIKE
from wordprint.context import Context
from wordprint.corpus.passages import Passages
from wordprint.corpus.preparing import Prepared
from wordprint.methods.options import MethodOptions
from wordprint.numerics.arrays import Array
from wordprint.pipeline import Pipeline, fit
from wordprint.results import Clue
from wordprint.screening.chances import chances
from wordprint.screening.options import ScreeningOptions
from wordprint.screening.reasons import reasons_from
from wordprint.screening.result import Screening, Status
from wordprint.screening.standing import Standing
from wordprint.texts import Author, Text
from wordprint.verification.analysis import FEWEST_WORDS

FEWEST_KNOWN_WORDS = 200
# With one classmate, nothing shows how far another writer's score strays.
FEWEST_AUTHORS = 3
# A text that is not the claimed author's is taken to come from outside the class this often.
OUTSIDER_PRIOR = 0.5

_WHY: dict[Status, str] = {
    "no_author": "it does not say who handed it in. Give its author, or put it in a folder of their name",
    "too_little_known": f"{{author}} has {{known:,}} known word(s) to compare it with; {FEWEST_KNOWN_WORDS} are needed",
    "small_cohort": f"it takes {FEWEST_AUTHORS} people with known texts to see how writers differ. Name the class",
    "copied": "most of it stands in other texts too, and too little is left",
    "too_short": f"it has {{words:,}} word(s) of its own; {FEWEST_WORDS} are needed",
    "other_language": "it seems to be in another language than the known texts",
}


@dataclass(frozen=True, eq=False)
class Batch:
    """Submissions, scored against a cohort from `in_fixed_order`."""

    pipeline: Pipeline
    prepared: Prepared
    claimed: Array  # per text: its author's place in the cohort, or -1

    @staticmethod
    def of(texts: Sequence[Text], cohort: Sequence[Author], options: ScreeningOptions, context: Context) -> "Batch":
        pipeline = fit(cohort, MethodOptions(leave_out_quotations=options.leave_out_quotations), context)
        places = {author.name: place for place, author in enumerate(cohort)}
        claimed = np.array([places.get(text.author or "", -1) for text in texts])
        return Batch(pipeline, pipeline.preparer.prepare(texts, cohort, options, together=True), claimed)

    @property
    def judged(self) -> Array:
        has_words = self.prepared.passages.word_counts >= FEWEST_WORDS
        return np.flatnonzero((self.claimed >= 0) & has_words & ~self.prepared.is_other_language())

    def examine(self, rows: Array) -> tuple[Standing, Array, Array]:
        """Also the classmate whom each clearly resembles, or -1, and whether it is unlike all the known texts."""
        passages, claimed, calibrator = (
            self.prepared.passages.select(rows),
            self.claimed[rows],
            self.pipeline.calibrator,
        )
        parts = []
        for own, part in passages.batches():
            seen, measures = self.pipeline.examine(part), calibrator.novelty.measures(part, claimed[own])
            parts.append((seen.scores, seen.log_likelihoods, seen.is_unlike, measures["novelty"]))
        scores, likelihoods, is_unlike, novelty = map(np.concatenate, zip(*parts, strict=True))
        standing = Standing.of(scores, claimed, passages.word_counts, novelty, calibrator)
        # An attribution must name them, and they must stay first without the assignment's pull.
        best = scores.argmax(axis=1)
        is_clear = is_named(confidences(likelihoods, OUTSIDER_PRIOR), scores.shape[1], is_unlike)
        is_clear &= (best == standing.scores.argmax(axis=1)) & (best != standing.claimed)
        return standing, np.where(is_clear, best, -1), is_unlike

    def clues(self, row: int) -> list[Clue]:
        assert self.pipeline.model
        tokens = self.prepared.passages.row(row)
        return self.pipeline.model.explain(Passages(tokens, np.array([0, len(tokens)])), self.claimed[[row]])[1][0]


def judge(
    batch: Batch, cohort: Sequence[Author], blanks: Sequence[Screening], rate: float, context: Context
) -> list[Screening]:
    """Fills in those of `blanks`, one for each text, that can be judged."""
    answers, rows = list(blanks), batch.judged
    if not len(rows):
        return answers
    standing, classmates, is_unlike = batch.examine(rows)
    p_values, ratios = chances(standing, constants("screening"))
    # The model's lapse bounds a ratio from below, and this does so as far from above, while texts keep their order.
    ratios -= np.log10(1 + LAPSE * 10**ratios)
    for place, row in enumerate(rows.tolist()):
        context.progress(place / len(rows))
        author, p_value = cohort[batch.claimed[row]].name, float(f"{p_values[place]:.4g}")
        flagged, ratio = p_value <= rate, round(ratios.item(place), 6)
        is_doubtful = flagged or ratio < 0
        answers[row] = replace(
            blanks[row],
            status="judged",
            log10_likelihood_ratio=ratio,
            p_value=p_value,
            flagged=flagged,
            wording=_wording(author, flagged, ratio),
            reasons=reasons_from(batch.clues(row), author, is_doubtful),
            resembles=cohort[classmates[place]].name if is_doubtful and classmates[place] >= 0 else None,
            warnings=blanks[row].warnings + (UNLIKE,) * bool(is_unlike[place]),
        )
    return answers


def _wording(author: str, flagged: bool, ratio: float) -> str:
    if flagged:
        return f"Unlike {author}’s known writing. That is a reason for a conversation, and no proof."
    if ratio >= 1:
        return f"In keeping with {author}’s known writing."
    if ratio < 0:
        return f"Somewhat unlike {author}’s known writing, but honest texts are so too often for a flag."
    return f"Within what {author}’s own writing could give, though the style does not confirm it."


def blank(prepared: Prepared, row: int, known_words: int, has_cohort: bool) -> Screening:
    """The answer for a text if it is not judged."""
    text, words = prepared.texts[row], prepared.passages.word_counts.item(row)
    set_aside = prepared.set_aside.get(row, ())
    repeated = sum(part.words for part in set_aside if part.kind in ("copied", "recurring"))
    faults: dict[Status, bool] = {
        "no_author": not text.author,
        "too_little_known": known_words < FEWEST_KNOWN_WORDS,
        "small_cohort": not has_cohort,
        "other_language": row in prepared.other_language,
        "copied": repeated >= FEWEST_WORDS,
        "too_short": True,
    }
    status = next(status for status, holds in faults.items() if holds)
    return Screening(
        title=text.title,
        author=text.author,
        metadata=text.metadata,
        words=prepared.words.item(row),
        words_judged=words,
        known_words=known_words,
        status=status,
        log10_likelihood_ratio=0.0,
        p_value=1.0,
        flagged=False,
        wording=f"Cannot be judged: {_WHY[status].format(author=text.author, known=known_words, words=words)}.",
        reasons=(),
        resembles=None,
        same_hand=(),
        shared_passages=(),
        properties=dict(text.source.properties) if text.source else {},
        set_aside=set_aside,
        warnings=prepared.warnings(row),
    )
