"""Fits the default method: one ridge regression onto the authors, over the views' kernels added up."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from wordprint.context import Context
from wordprint.corpus.corpus import PROBE_LENGTHS, Corpus, Probes
from wordprint.features.cells import Cells
from wordprint.features.kernels import kernel_of, kernel_with
from wordprint.features.rows import Rows
from wordprint.features.vectorizer import PUNCTUATION, WORDS, Vectorizer, views_for, words_only
from wordprint.features.vectors import Vectors, WeightedView
from wordprint.features.views import View
from wordprint.methods.base import OutOfFold, mean_of_others
from wordprint.methods.ensemble import Ensemble
from wordprint.methods.normalisation import Normalisation
from wordprint.methods.options import MethodOptions
from wordprint.methods.ridge import Ridge
from wordprint.methods.weights import Weights
from wordprint.numerics.arrays import Array, group_of_each, rows_at, run_starts
from wordprint.numerics.groups import sum_by
from wordprint.numerics.parallel import side_by_side

# Punctuation alone, and words alone, must both place this share of held-out rows for punctuation to be dropped.
ALL_BUT_PERFECT = 0.95
FEWEST_EXCERPTS = 20


def fit_ensemble(known: Corpus, options: MethodOptions, context: Context) -> tuple[Ensemble, OutOfFold]:
    rows = Rows(*known.pieces, known.work_authors)
    punctuation = not _editions_differ(known, rows) if options.punctuation is None else options.punctuation
    rows = rows if punctuation else _words_only(rows)
    views = views_for(known, options.topic_blind, punctuation)
    vectors, ridge = _regress(views, rows, context.part(0, 0.9))
    vectorizer = Vectorizer.of(views, vectors, rows, known.piece_words, punctuation)
    row_scores = ridge.out_of_fold(known.work_groups[rows.works])
    normalised = Normalisation.of(rows, ridge, row_scores, known.has_one_text)

    probes = known.probes(PROBE_LENGTHS[:-1])
    kernel = kernel_with(vectorizer.cut(probes.passages), views, vectors)
    raw = _out_of_fold(known, rows, ridge, row_scores, probes, kernel)
    out_of_fold = replace(raw, scores=normalised(raw.scores))
    log_lengths, drifts = _length_drift(rows, normalised(row_scores), out_of_fold)

    weights = Weights.of(vectors, (ridge.centred_duals @ normalised.mixing).astype(np.float32))
    mean = np.concatenate([own.mean for own in vectors])
    intercept = normalised(ridge.constant * ridge.duals.sum(axis=0)) - weights.times(Cells.of_vector(mean))[0]
    levelled = out_of_fold.scores - rows_at(np.log(out_of_fold.words), log_lengths, drifts)
    return Ensemble(vectorizer, weights, log_lengths, intercept - drifts), replace(out_of_fold, scores=levelled)


def _regress(views: Sequence[WeightedView], rows: Rows, context: Context) -> tuple[list[Vectors], Ridge]:
    vectors: list[Vectors] = []
    # Characters take the most time and memory, so they go first.
    for own in side_by_side(lambda view: Vectors.of(view, rows), reversed(views)):
        vectors.insert(0, own)
        context.progress(len(vectors) / (len(views) + 1))
    return vectors, Ridge(kernel_of(vectors), rows)


def _out_of_fold(
    known: Corpus, rows: Rows, ridge: Ridge, row_scores: Array, probes: Probes, probe_kernel: Array
) -> OutOfFold:
    """Of the probes, and then of each work in long stretches."""
    is_left_out = known.work_groups[probes.works, None] == known.work_groups[rows.works]
    short = ridge.scores_without(probe_kernel, is_left_out, row_scores)
    # A long passage's score is the mean of its rows' scores, so long excerpts need no counting.
    counts = np.bincount(rows.works)
    excerpts = np.clip(np.round(known.works.word_counts / PROBE_LENGTHS[-1]), 1, counts).astype(np.intp)
    groups = group_of_each(counts, excerpts)
    words, works = np.bincount(groups, rows.words), rows.works[run_starts(groups)]
    long, usable = sum_by(groups, row_scores * rows.words[:, None]) / words[:, None], known.remaining[works] > 0
    return OutOfFold(
        np.vstack([short, long[usable]]),
        np.append(probes.works, works[usable]),
        np.append(probes.passages.word_counts, words[usable]),
    )


def _length_drift(rows: Rows, row_scores: Array, out_of_fold: OutOfFold) -> tuple[Array, Array]:
    """Logarithms of lengths, and how far each author's score for the texts of others moves at each.

    Square roots of counts do not scale evenly: a short text leans toward whoever favours the commonest features.
    """
    usual = float(np.median(rows.pieces.word_counts))
    level, lengths, shifts = mean_of_others(row_scores, rows.authors), [], []
    for length in PROBE_LENGTHS:
        cases = out_of_fold.words == length
        authors, scores = rows.work_authors[out_of_fold.works[cases]], out_of_fold.scores[cases]
        if length < 0.7 * usual and len(authors) >= FEWEST_EXCERPTS and len(set(authors)) > 1:
            mean = mean_of_others(scores, authors)
            chance = mean_of_others((scores - mean) ** 2, authors).mean() / len(authors)
            shift = mean - level - (mean - level).mean()
            lengths.append(length)
            # James–Stein: only the part of the shifts that exceeds chance.
            shifts.append(shift * max(1 - chance / (shift.var() + 1e-12), 0))
    return np.log([*lengths, max(usual, 1)]), np.array([*shifts, np.zeros_like(level)])


def _words_only(rows: Rows) -> Rows:
    return Rows(words_only(rows.pieces), rows.piece_works, rows.work_authors)


def _editions_differ(known: Corpus, rows: Rows) -> bool:
    """Punctuation that never errs is more likely an editor's than an author's, and is not needed if words never do."""

    def all_but_perfect(view: View, rows: Rows) -> bool:
        ridge = _regress([WeightedView(view, 1)], rows, Context())[1]
        scores = ridge.out_of_fold(rows.works)
        right = Normalisation.of(rows, ridge, scores, known.has_one_text)(scores).argmax(axis=1) == rows.authors
        return bool(rows.shares @ right >= ALL_BUT_PERFECT)

    # Among more candidates punctuation is never that good, so the test is not worth its time.
    return known.author_count <= 10 and all_but_perfect(PUNCTUATION, rows) and all_but_perfect(WORDS, _words_only(rows))
