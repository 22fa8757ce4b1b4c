"""Did this author write each text? It is attribution's question, asked of one suspect."""

from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np

from wordprint.calibration.ratios import bounds
from wordprint.context import Context
from wordprint.corpus.questions import batches, questions_in
from wordprint.corpus.reference import Lineup
from wordprint.errors import InputError
from wordprint.methods.options import MethodOptions
from wordprint.numerics.arrays import Array
from wordprint.pipeline import FEWEST_WORDS, Pipeline, fit
from wordprint.provenance import provenance_of
from wordprint.results import Clue, Notice, by_side
from wordprint.texts import Author, Text, in_fixed_order
from wordprint.validation.analysis import Conditions, lengths_like, shared_out, validate
from wordprint.verification.options import VerificationOptions
from wordprint.verification.result import Habit, Likeness, Verification, VerificationEvidence, Verifications
from wordprint.verification.scale import GRADES, SCALE, in_words

FEWEST_WRITERS = 2
HABITS_A_SIDE = NEAREST_WRITERS = 10


def verify(
    texts: Sequence[Text],
    author: Author,
    reference: Sequence[Author] = (),
    options: VerificationOptions | None = None,
    context: Context | None = None,
) -> Verifications:
    """How many times likelier each text's style is if `author` wrote it than if another writer did."""
    options, context = options or VerificationOptions(), context or Context()
    context, afterwards = shared_out(context, options.validation)
    lineup = Lineup.of(in_fixed_order([author], 1, "author"), reference, options, context, "author")
    if options.method == "imposters" and lineup.reference_count < FEWEST_WRITERS:
        message = f"imposters needs a reference of at least {FEWEST_WRITERS} other writers of the author's kind."
        raise InputError(message, code="too_few_candidates", field="reference")
    settings = MethodOptions(method=options.method, leave_out_quotations=options.leave_out_quotations)
    pipeline = fit(lineup.writers, settings, context.part(0, 0.7), "author")
    known_words = int(pipeline.calibrator.words[lineup.candidates[0]])
    notices = (*lineup.notices, *_shortcomings(lineup, bool(reference), known_words))
    answers: list[Verification] = []
    for batch in batches(texts, options.together):
        answers += _answers(batch, lineup, pipeline, options, notices)
        context.progress(0.7 + 0.3 * len(answers) / len(texts))
    lower, upper = bounds(pipeline.calibrator.works)
    validation = None
    if options.validation:
        case = Conditions(lineup, settings, ratios=True, together=options.together)
        validation = validate(case, lengths_like(answer.words_judged for answer in answers), afterwards)
    return Verifications(
        verifications=tuple(answers),
        author=author.name,
        known_words=known_words,
        reference_writers=lineup.reference_count,
        log10_lower_bound=lower,
        log10_upper_bound=upper,
        scale=SCALE,
        grades=GRADES,
        preparation=pipeline.preparer.report(lineup.writers),
        provenance=provenance_of(options, texts, lineup.given),
        method=options.method if lineup.reference_count else "dispersion",
        validation=validation,
    )


def _shortcomings(lineup: Lineup, has_reference: bool, known_words: int) -> Iterator[Notice]:
    if lineup.reference_count < FEWEST_WRITERS:
        found = "The reference is too small" if has_reference else "There is no reference"
        message = (
            f"{found} to tell what is unusual, so the answer is more cautious. Give other writers of the same kind."
        )
        yield Notice("small_reference" if has_reference else "no_reference", message)
    if known_words < FEWEST_WORDS:
        yield Notice("too_little_known", f"The author's texts have {known_words} word(s), too few to rely on.")


def _answers(
    texts: Sequence[Text], lineup: Lineup, pipeline: Pipeline, options: VerificationOptions, notices: tuple[Notice, ...]
) -> Iterator[Verification]:
    [author] = lineup.candidates
    passages, questions = questions_in(texts, pipeline.preparer, lineup.writers, options, options.together)
    judgement = pipeline.examine(passages, lineup.candidates)
    assert judgement.clues is not None
    is_judged = (passages.word_counts > 0) & ~judgement.is_foreign
    ratios = pipeline.log10_ratios(passages, judgement, author)
    for row, (question, words) in enumerate(zip(questions, passages.word_counts.tolist(), strict=True)):
        ratio, score, evidence = 0.0, 0.0, None
        if is_judged[row]:
            scores = judgement.scores[row].round(9)
            ratio, score = round(ratios.item(row), 9), scores.item(author)
            evidence = _evidence(lineup, scores, question.located(judgement.clues[row]))
        warnings = (*notices, *question.warnings, *judgement.warnings(row))
        if words < FEWEST_WORDS and not question.is_copy:
            warnings += (Notice("too_short", f"{words} word(s) can be judged; {FEWEST_WORDS} or more are needed."),)
        supports, wording = in_words(ratio)
        yield Verification(
            title=question.title,
            metadata=question.metadata,
            words=question.words,
            words_judged=words,
            log10_likelihood_ratio=ratio,
            supports=supports,
            wording=wording,
            score=score,
            evidence=evidence,
            copied_from=question.copies,
            set_aside=question.set_aside,
            warnings=warnings,
        )


def _evidence(lineup: Lineup, scores: Array, clues: Sequence[Clue]) -> VerificationEvidence:
    [author], has_reference = lineup.candidates, lineup.reference_count > 0
    habits = (_habit(clue, has_reference) for clue in clues if not has_reference or _is_borne_out(clue))
    favouring, against = (side[:HABITS_A_SIDE] for side in by_side(habits))
    if not has_reference:
        return VerificationEvidence(None, None, (), favouring, against)
    others = [place for place in np.argsort(-scores, kind="stable").tolist() if place != author]
    nearest = tuple(Likeness(lineup.writers[place].name, scores.item(place)) for place in others[:NEAREST_WRITERS])
    return VerificationEvidence(scores.item(author), int(np.sum(scores >= scores[author])), nearest, favouring, against)


def _is_borne_out(clue: Clue) -> bool:
    """A regression also gives weight to features whose own rates would not show a reader why."""
    usual = clue.rate_in_runner_up
    return clue.kind != "transition" and (clue.rate_in_text - usual) * (clue.rate_in_winner - usual) * clue.weight > 0


def _habit(clue: Clue, has_reference: bool) -> Habit:
    usual = clue.rate_in_runner_up if has_reference else None
    kind: Literal["word", "pattern"] = "word" if clue.kind == "word" else "pattern"
    return Habit(kind, clue.feature, clue.weight, clue.rate_in_text, clue.rate_in_winner, usual, clue.examples)
