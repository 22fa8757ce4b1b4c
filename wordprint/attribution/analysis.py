"""Who wrote each text?"""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from wordprint.attribution.examiner import Examiner
from wordprint.attribution.index import AuthorIndex
from wordprint.attribution.options import AttributionOptions
from wordprint.attribution.result import Attribution, Attributions, Evidence, Opinion, Ranked, Verdict
from wordprint.attribution.shortlist import NO_RECORD, SIZE, Shortlist
from wordprint.calibration.likelihoods import is_cleared
from wordprint.context import Context
from wordprint.corpus.questions import Question, batches, questions_in
from wordprint.corpus.reference import Lineup
from wordprint.numerics.arrays import Array
from wordprint.numerics.parallel import side_by_side
from wordprint.pipeline import FEWEST_WORDS, kept
from wordprint.provenance import provenance_of
from wordprint.results import Notice, PreparedText, by_side
from wordprint.texts import Author, Roster, Text, in_fixed_order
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
    candidates = in_fixed_order(candidates, at_least=2)
    if options.takes_shortlist(len(candidates)) and len(candidates) > SIZE:
        return _by_search(texts, candidates, in_fixed_order(reference, 0, "reference"), options, context)
    context, afterwards = shared_out(context, options.validation)
    lineup = Lineup.of(candidates, reference, options, context)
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


def _by_search(
    texts: Sequence[Text], candidates: Roster, reference: Roster, options: AttributionOptions, context: Context
) -> Attributions:
    """Each question has a line-up and a fit of its own, which are not kept."""
    index = AuthorIndex.of(candidates, options, context.part(0, 0.4), "candidates")
    others = AuthorIndex.of(reference, options, context.part(0.4, 0.5), "reference") if len(reference) > SIZE else None
    answers: list[Attribution] = []
    prepared: dict[tuple[str, str], PreparedText] = {}
    reference_count = 0
    for batch in batches(texts, together=True) if options.together else ([text] for text in texts):
        shortlist = index.search(batch)
        nearest = [reference[place] for place in others.search(batch).places] if others else reference
        lineup = Lineup.of([candidates[place] for place in shortlist.places], nearest, options, Context())
        examiner = kept(Examiner.of, lineup.writers, options, Context())
        answers += _answers(batch, lineup, examiner, options, shortlist, candidates.names)
        prepared |= {(str(one.author), one.sha256): one for one in examiner.pipeline.preparer.report(lineup.writers)}
        reference_count = max(reference_count, lineup.reference_count)
        context.progress(0.5 + 0.5 * len(answers) / len(texts))
    provenance = provenance_of(options, texts, candidates, reference)
    return Attributions(tuple(answers), tuple(prepared[key] for key in sorted(prepared)), provenance, reference_count)


def _answers(
    texts: Sequence[Text],
    lineup: Lineup,
    examiner: Examiner,
    options: AttributionOptions,
    shortlist: Shortlist | None = None,
    everyone: Sequence[str] = (),
) -> Iterator[Attribution]:
    """With a `shortlist`, the line-up's candidates are those on it, and `everyone` is ranked."""
    pipeline, places = examiner.pipeline, lineup.candidates
    names: Sequence[str] = [lineup.writers[place].name for place in places.tolist()]
    passages, questions = questions_in(texts, pipeline.preparer, lineup.writers, options, options.together)
    judgement = pipeline.examine(passages, places if options.evidence else None)
    clues, record_at = judgement.clues, cache(pipeline.calibrator.yardstick.record)
    opinions = [
        [
            Opinion(method, tuple(names[i] for i in order))
            for order in _best(model.score(passages)[:, places], OPINION_PLACES).tolist()
        ]
        for method, model in examiner.second_opinions
        if clues
    ]
    if shortlist:
        judgement, names, places = shortlist.widened(judgement, places), everyone, np.arange(len(everyone))
    scores = judgement.scores[:, places]
    table, may_be_named = judgement.among(places, options.outsider_prior)
    outsiders, named = table[:, -1].tolist(), may_be_named.tolist()
    cleared = is_cleared(table, judgement.is_unlike).tolist()
    orders = _best(scores, options.top_k and max(options.top_k, 2))
    chances, rounded = (np.take_along_axis(own, orders, axis=1).tolist() for own in (table, scores.round(9)))
    notices = lineup.notices + (NO_REFERENCE,) * (len(lineup.writers) <= FEW_CANDIDATES and not lineup.reference_count)

    for row, (question, words) in enumerate(zip(questions, passages.word_counts.tolist(), strict=True)):
        evidence, ranked = None, [names[place] for place in orders[row].tolist()]
        if clues and words:
            others = tuple(by_row[row] for by_row in opinions)
            evidence = Evidence(ranked[0], ranked[1], *by_side(question.located(clues[row])), others)
        yield Attribution(
            title=question.title,
            metadata=question.metadata,
            words=question.words,
            words_judged=words,
            verdict=_verdict(question, words, named[row], cleared[row]),
            ranking=tuple(map(Ranked, ranked[: options.top_k], chances[row], rounded[row])),
            none_of_these=outsiders[row],
            copied_from=question.copies,
            set_aside=question.set_aside,
            track_record=NO_RECORD if shortlist else record_at(words),
            evidence=evidence,
            warnings=question.warnings + judgement.warnings(row) + notices,
        )


def _best(scores: Array, most: int | None) -> Array:
    return np.argsort(-scores, axis=1, kind="stable")[:, :most]


def _verdict(question: Question, words: int, named: bool, cleared: bool) -> Verdict:
    if words < FEWEST_WORDS:
        return "copied" if question.is_copy else "too_short"
    return "attributed" if named else "none_of_these" if cleared else "uncertain"
