"""Screens a class's submissions, or else each of its known texts against its author's others."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace

import numpy as np

from wordprint.context import Context
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.preparing import prepare_together
from wordprint.errors import InputError
from wordprint.numerics.arrays import Array
from wordprint.provenance import provenance_of
from wordprint.results import Notice
from wordprint.screening.judging import FEWEST_AUTHORS, FEWEST_KNOWN_WORDS, Batch, blank, judge
from wordprint.screening.options import ScreeningOptions
from wordprint.screening.result import Screening, Screenings
from wordprint.screening.ties import Ties
from wordprint.texts import Author, Text, in_fixed_order

# Portfolios are screened in so many rounds, each of which holds out some of everyone's texts.
MOST_ROUNDS = 5
SMALL_CLASS = 8
# Where fewer than this share of the texts point clearly to their authors, few substitutes would stand out either.
LEAST_CONFIRMED = 1 / 3

_ONE_OF_TWO = Notice(
    "one_of_two", "The author has only one other text. The two differ, and style cannot tell which is the odd one."
)


@dataclass(frozen=True, eq=False)
class _Round:
    """Rows of the corpus: the texts to judge, and whether each known text is there to judge them by."""

    rows: Array
    is_known: Array


def screen(
    texts: Sequence[Text] = (),
    candidates: Sequence[Author] = (),
    options: ScreeningOptions | None = None,
    context: Context | None = None,
) -> Screenings:
    """Which texts are unlike the author whom they claim. Without any, the candidates' own texts are screened."""
    options, context = options or ScreeningOptions(), context or Context()
    cohort: Sequence[Author] = in_fixed_order([author for author in candidates if author.texts], 0)
    if not texts and not cohort:
        message = "Give texts to screen, or candidates whose own texts are to be screened."
        raise InputError(message, code="missing_field", field="texts")
    if not texts:
        cohort = tuple(sorted(map(_by_title, cohort), key=lambda author: author.name))
    names = {unicodedata.normalize("NFC", author.name): author.name for author in cohort}
    texts = [_claiming(text, names.get(unicodedata.normalize("NFC", text.author or ""), text.author)) for text in texts]
    corpus = Corpus.of(cohort, options, texts, context.part(0, 0.1))
    ties = Ties.of(corpus)

    answers = _answers(corpus, ties, options, context.part(0.1, 0.9))
    for text, passages in ties.shared_passages().items():
        answers[text] = replace(answers[text], shared_passages=passages)
    for text, hands in ties.same_hands(answers, context.part(0.9, 1)).items():
        answers[text] = replace(answers[text], same_hand=hands)
    judged = [answer for answer in answers if answer.status == "judged"]
    context.progress(1)
    return Screenings(
        screenings=tuple(answers),
        portfolios=not texts,
        false_alarm_rate=options.false_alarm_rate,
        expected_false_flags=round(options.false_alarm_rate * len(judged), 6),
        shared_creators=ties.shared_creators(),
        warnings=tuple(_warnings(judged, int(np.sum(corpus.sizes >= FEWEST_KNOWN_WORDS)))),
        preparation=tuple(entry for entry in corpus.report() if entry.author is not None and texts),
        provenance=provenance_of(options, texts, cohort),
    )


def _by_title(author: Author) -> Author:
    """So that a round tends to hold out one assignment."""
    return Author(author.name, sorted(author.texts, key=lambda text: text.title or ""))


def _claiming(text: Text, author: str | None) -> Text:
    claiming = copy(text)
    claiming.author = author
    return claiming


def _rounds(corpus: Corpus, first: int) -> list[_Round]:
    known = np.arange(len(corpus.owners))
    if first or not len(known):
        return [_Round(np.arange(first, len(corpus.sources)), known >= 0)]
    # No more than most authors can fill, since a round of few texts shows little.
    count = int(np.clip(np.median(np.diff(corpus.edges)), 2, MOST_ROUNDS))
    turns = (known - corpus.edges[corpus.owners]) % count
    return [_Round(known[turns == turn], turns != turn) for turn in np.unique(turns)]


def _answers(corpus: Corpus, ties: Ties, options: ScreeningOptions, context: Context) -> list[Screening]:
    rounds = _rounds(corpus, ties.first)
    found: dict[int, Screening] = {}
    for done, one in enumerate(rounds):
        texts = [_claiming(corpus.sources[row], ties.authors[row]) for row in one.rows]
        part = context.part(done / len(rounds), (done + 1) / len(rounds))
        # A round's model serves no other job, so it is not kept.
        part = Context(part.progress) if len(rounds) > 1 else part
        found |= zip(one.rows.tolist(), _round(texts, corpus, one.is_known, options, part), strict=True)
    answers = [found[row] for row in sorted(found)]
    if ties.first:
        return answers
    sizes = Counter(answer.author for answer in answers)
    return [
        replace(answer, warnings=(*answer.warnings, _ONE_OF_TWO))
        if answer.flagged and sizes[answer.author] == 2
        else answer
        for answer in answers
    ]


def _round(
    texts: Sequence[Text], corpus: Corpus, is_known: Array, options: ScreeningOptions, context: Context
) -> list[Screening]:
    sizes = np.bincount(corpus.owners, corpus.known.word_counts * is_known, corpus.author_count).astype(int).tolist()
    words = {author.name: size for author, size in zip(corpus.authors, sizes, strict=True)}
    usable = [
        Author(author.name, [text for row, text in enumerate(author.texts, first) if is_known[row]])
        for author, first in zip(corpus.authors, corpus.edges.tolist(), strict=False)
        if words[author.name] >= FEWEST_KNOWN_WORDS
    ]
    cohort = in_fixed_order(usable, 0)
    batch = Batch.of(texts, cohort, options, context.part(0, 0.7)) if len(cohort) >= FEWEST_AUTHORS else None
    prepared = batch.prepared if batch else prepare_together(texts, options)
    blanks = [blank(prepared, row, words.get(text.author or "", 0), bool(batch)) for row, text in enumerate(texts)]
    return judge(batch, cohort, blanks, options.false_alarm_rate, context.part(0.7, 1)) if batch else blanks


def _warnings(judged: Sequence[Screening], cohort: int) -> Iterator[Notice]:
    students = len({answer.author for answer in judged})
    if judged and min(students, cohort) < SMALL_CLASS:
        message = (
            f"Only {students} student(s) could be judged, which shows little of what the assignment does to a style. "
            "The screening is more cautious, and will miss more. Send the whole class together."
        )
        yield Notice("small_class", message)
    elif judged and np.mean([answer.log10_likelihood_ratio >= 1 for answer in judged]) < LEAST_CONFIRMED:
        message = (
            "Few of the texts point clearly to their authors, so the lack of a flag says little. The known texts may "
            "be too few or of another kind, or many submissions may be by others."
        )
        yield Notice("weak_screening", message)
