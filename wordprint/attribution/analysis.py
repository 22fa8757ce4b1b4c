"""Who wrote each text?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from wordprint.attribution.examiner import Examiner
from wordprint.attribution.result import Attribution, Attributions, Evidence, Opinion, Ranked, Verdict
from wordprint.calibration.calibrator import confidences, give_to_outsider
from wordprint.context import Context
from wordprint.methods.options import MethodOptions
from wordprint.numerics.arrays import Array
from wordprint.numerics.parallel import side_by_side
from wordprint.options import option
from wordprint.pipeline import kept
from wordprint.provenance import provenance_of
from wordprint.results import Clue
from wordprint.texts import Author, Text, in_batches, in_fixed_order

FEWEST_WORDS = 100
# Naming a person takes this confidence, and this share of all the candidates' confidence.
ATTRIBUTED_AT, CLEAR_OF_RIVALS = 0.75, 0.9
NONE_AT = 0.5
OPINION_PLACES = 5


@dataclass(frozen=True, kw_only=True)
class AttributionOptions(MethodOptions):
    outsider_prior: float = option(
        0.2, "The chance beforehand that none of the candidates wrote it. 0 is a closed set.", low=0, high=0.99
    )
    top_k: int | None = option(None, "List only this many candidates. By default, all.", low=1, high=10_000)
    evidence: bool = option(True, "Give the reasons for each answer. Without them a large batch is quicker.")


def attribute(
    texts: Sequence[Text],
    candidates: Sequence[Author],
    options: AttributionOptions | None = None,
    context: Context | None = None,
) -> Attributions:
    """Ranks the candidates for each text, with confidence and evidence."""
    options, context = options or AttributionOptions(), context or Context()
    authors = in_fixed_order(candidates, at_least=2)
    examiner = kept(Examiner.of, authors, options, context.part(0, 0.7))
    answers: list[Attribution] = []
    for batch in side_by_side(lambda batch: [*_answers(batch, authors, examiner, options)], in_batches(texts)):
        answers += batch
        context.progress(0.7 + 0.3 * len(answers) / len(texts))
    return Attributions(tuple(answers), examiner.preparer.report(authors), provenance_of(options, texts, authors))


def _answers(
    texts: Sequence[Text], authors: Sequence[Author], examiner: Examiner, options: AttributionOptions
) -> Iterator[Attribution]:
    fitted, names = examiner.fitted, [author.name for author in authors]
    prepared = examiner.preparer.prepare(texts, authors, options)
    passages = prepared.passages
    scores, clues = fitted.model.explain(passages) if options.evidence else (fitted.model.score(passages), None)
    likelihoods = fitted.log_likelihoods(passages, scores)
    give_to_outsider(likelihoods, prepared.is_other_language())
    # Rounding hides the last bits, which matrix products change with the size of the batch.
    chances = confidences(likelihoods, options.outsider_prior).round(10).tolist()
    orders, rounded = _best_first(scores), scores.round(9).tolist()
    opinions = [(name, _best_first(model.score(passages))) for name, model in examiner.second_opinions if clues]
    record_at = cache(fitted.yardstick.record)

    for row, (text, order, words) in enumerate(zip(texts, orders, passages.word_counts.tolist(), strict=True)):
        others = tuple(Opinion(name, tuple(names[i] for i in ranks[row][:OPINION_PLACES])) for name, ranks in opinions)
        yield Attribution(
            title=text.title,
            metadata=text.metadata,
            words=int(prepared.words[row]),
            words_judged=words,
            verdict=_verdict(words, prepared.is_copy(row), chances[row][order[0]], chances[row][-1]),
            ranking=tuple([Ranked(names[i], chances[row][i], rounded[row][i]) for i in order[: options.top_k]]),
            none_of_these=chances[row][-1],
            copied_from=prepared.copies.get(row, ()),
            set_aside=prepared.set_aside.get(row, ()),
            track_record=record_at(words),
            evidence=_evidence(names[order[0]], names[order[1]], clues[row], others) if clues and words else None,
            warnings=prepared.warnings(row),
        )


def _best_first(scores: Array) -> list[list[int]]:
    return np.argsort(-scores, axis=1, kind="stable").tolist()


def _verdict(words: int, is_copy: bool, best: float, none_of_these: float) -> Verdict:
    if words < FEWEST_WORDS:
        return "copied" if is_copy else "too_short"
    if best >= max(ATTRIBUTED_AT, CLEAR_OF_RIVALS * (1 - none_of_these)):
        return "attributed"
    return "none_of_these" if none_of_these >= NONE_AT else "uncertain"


def _evidence(winner: str, runner_up: str, clues: list[Clue], others: tuple[Opinion, ...]) -> Evidence:
    strongest: dict[str, Clue] = {}
    for clue in sorted(clues, key=lambda clue: -abs(clue.weight)):
        # Two views may see the same run of words; the stronger speaks for it.
        strongest.setdefault(clue.feature, clue)
    favouring, against = (tuple([clue for clue in strongest.values() if sign * clue.weight > 0]) for sign in (1, -1))
    return Evidence(winner, runner_up, favouring, against, others)
