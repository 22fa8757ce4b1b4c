"""Who wrote each text?"""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from wordprint.attribution.examiner import Examiner
from wordprint.attribution.options import AttributionOptions
from wordprint.attribution.result import Attribution, Attributions, Evidence, Opinion, Ranked, Verdict
from wordprint.calibration.likelihoods import is_cleared
from wordprint.context import Context
from wordprint.corpus.questions import Question, batches, questions_in
from wordprint.corpus.reference import Lineup
from wordprint.numerics.arrays import Array
from wordprint.numerics.parallel import side_by_side
from wordprint.pipeline import FEWEST_WORDS, kept
from wordprint.provenance import provenance_of
from wordprint.results import Notice, by_side
from wordprint.texts import Author, Text, in_fixed_order
from wordprint.validation.analysis import Conditions, lengths_like, shared_out, validate

FEW_CANDIDATES = 5
OPINION_PLACES = 5

NO_REFERENCE = Notice(
    "no_reference",
    "With so few candidates, it is hard to tell whether someone else wrote the text. "
    "Adding a reference would help: ten or more other writers of the same kind, who are not suspects.",
)


def attribute(
    texts: Sequence[Text],
    candidates: Sequence[Author],
    options: AttributionOptions | None = None,
    context: Context | None = None,
    reference: Sequence[Author] = (),
) -> Attributions:
    """Ranks the candidates for each text, with confidence and evidence. `reference` writers are not suspects."""
    options, context = options or AttributionOptions(), context or Context()
    context, afterwards = shared_out(context, options.validation)
    lineup = Lineup.of(in_fixed_order(candidates, at_least=2), reference, options, context)
    examiner = kept(Examiner.of, lineup.writers, options, context.part(0, 0.7))
    answers: list[Attribution] = []
    for batch in side_by_side(
        lambda batch: [*_answers(batch, lineup, examiner, options)], batches(texts, options.together)
    ):
        answers += batch
        context.progress(0.7 + 0.3 * len(answers) / len(texts))
    preparation = examiner.pipeline.preparer.report(lineup.writers)
    validation = None
    if options.validation:
        case = Conditions(lineup, options, options.outsider_prior, together=options.together)
        validation = validate(case, lengths_like(answer.words_judged for answer in answers), afterwards)
    provenance = provenance_of(options, texts, lineup.given)
    return Attributions(tuple(answers), preparation, provenance, lineup.reference_count, validation)


def _answers(
    texts: Sequence[Text], lineup: Lineup, examiner: Examiner, options: AttributionOptions
) -> Iterator[Attribution]:
    pipeline, places = examiner.pipeline, lineup.candidates
    names = [lineup.writers[place].name for place in places.tolist()]
    passages, questions = questions_in(texts, pipeline.preparer, lineup.writers, options, options.together)
    judgement = pipeline.examine(passages, places if options.evidence else None)
    scores, clues = judgement.scores[:, places], judgement.clues
    table, may_be_named = judgement.among(places, options.outsider_prior)
    chances, named = table.tolist(), may_be_named.tolist()
    cleared = is_cleared(table, judgement.is_unlike).tolist()
    orders, rounded = _best_first(scores), scores.round(9).tolist()
    opinions = [
        (name, _best_first(model.score(passages)[:, places])) for name, model in examiner.second_opinions if clues
    ]
    notices = lineup.notices + (NO_REFERENCE,) * (len(lineup.writers) <= FEW_CANDIDATES and not lineup.reference_count)
    record_at = cache(pipeline.calibrator.yardstick.record)

    for row, (question, order, words) in enumerate(zip(questions, orders, passages.word_counts.tolist(), strict=True)):
        evidence = None
        if clues and words:
            others = (Opinion(name, tuple(names[i] for i in ranks[row][:OPINION_PLACES])) for name, ranks in opinions)
            evidence = Evidence(names[order[0]], names[order[1]], *by_side(question.located(clues[row])), tuple(others))
        yield Attribution(
            title=question.title,
            metadata=question.metadata,
            words=question.words,
            words_judged=words,
            verdict=_verdict(question, words, named[row], cleared[row]),
            ranking=tuple([Ranked(names[i], chances[row][i], rounded[row][i]) for i in order[: options.top_k]]),
            none_of_these=chances[row][-1],
            copied_from=question.copies,
            set_aside=question.set_aside,
            track_record=record_at(words),
            evidence=evidence,
            warnings=question.warnings + judgement.warnings(row) + notices,
        )


def _best_first(scores: Array) -> list[list[int]]:
    return np.argsort(-scores, axis=1, kind="stable").tolist()


def _verdict(question: Question, words: int, named: bool, cleared: bool) -> Verdict:
    if words < FEWEST_WORDS:
        return "copied" if question.is_copy else "too_short"
    return "attributed" if named else "none_of_these" if cleared else "uncertain"
