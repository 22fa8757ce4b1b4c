"""Judges held-out texts as attribution would, with all that it fits fitted without them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np

from wordprint.calibration.likelihoods import confidences
from wordprint.context import Context
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.passages import Passages
from wordprint.methods.options import MethodOptions
from wordprint.numerics.arrays import Array, ranges
from wordprint.numerics.parallel import one_blas_thread, side_by_side
from wordprint.pipeline import Pipeline
from wordprint.validation.folds import Folds, Round

# A text is checked against its label on at most this many words: calibration is not measured far beyond.
CHECKED_WORDS = 10_000


@dataclass(frozen=True, eq=False)
class Answers:
    """An entry for each excerpt. Texts and authors are indices into Folds."""

    texts: Array
    labels: Array
    winners: Array
    confidences: Array
    label_confidences: Array


def cross_validate(
    folds: Folds,
    rounds: Sequence[Round],
    options: MethodOptions,
    lengths: Sequence[int | None],
    most: int,
    context: Context,
) -> dict[int | None, Answers]:
    """The answers at each length that some text reaches. None stands for each text's own length."""
    parts: dict[int | None, list[Answers]] = {}
    for done, round_ in enumerate(rounds):
        known = Corpus.of(round_.candidates, options).require_words()
        with one_blas_thread():
            fitted = Pipeline.of(known, options, context.part(done / len(rounds), (done + 1) / len(rounds)))
        texts = fitted.preparer.prepare(
            [folds.texts[index] for index in round_.held_out], known.authors, options
        ).passages
        cut = {length: _excerpts_of_length(texts, length, most) for length in lengths}
        cut = {length: own for length, own in cut.items() if len(own[1])}
        judged = side_by_side(fitted.judge, [passages for passages, _ in cut.values()])
        for (length, (_, sources)), (scores, likelihoods) in zip(cut.items(), judged, strict=True):
            answers = _answers(scores, likelihoods, round_.authors, round_.held_out[sources], folds)
            parts.setdefault(length, []).append(answers)
            context.progress((done + 1) / len(rounds))
    return {length: _joined(answers) for length, answers in parts.items()}


def _excerpts_of_length(texts: Passages, length: int | None, most: int) -> tuple[Passages, Array]:
    if length is None:
        return excerpts(texts, texts.word_counts.clip(1, CHECKED_WORDS), 1)
    return excerpts(texts, np.full(len(texts), length), most)


def excerpts(texts: Passages, lengths: Array, most: int) -> tuple[Passages, Array]:
    """From the middles of up to `most` equal parts of each text, so none overlap; and each excerpt's text."""
    counts = np.minimum(texts.word_counts // lengths, most)
    sources = np.repeat(np.arange(len(texts)), counts)
    part = texts.word_counts[sources] // counts[sources]
    firsts = texts.word_edges[sources] + ranges(np.zeros_like(counts), counts) * part + (part - lengths[sources]) // 2
    starts, lasts = texts.word_positions[firsts], texts.word_positions[firsts + lengths[sources] - 1]
    return Passages.cut(texts.tokens, starts, lasts + 1), sources


def _answers(scores: Array, log_likelihoods: Array, authors: Array, texts: Array, folds: Folds) -> Answers:
    chances = confidences(log_likelihoods, 0)[:, :-1]
    winners, labels = scores.argmax(axis=1), folds.authors[texts]
    return Answers(
        texts, labels, authors[winners], chances[np.arange(len(texts)), winners], chances[authors == labels[:, None]]
    )


def _joined(parts: Sequence[Answers]) -> Answers:
    return Answers(*(np.concatenate([getattr(part, spec.name) for part in parts]) for spec in fields(Answers)))
