"""Keeps the ensemble from favouring a candidate for the size of their canon, or for the length of the question."""

from dataclasses import dataclass

import numpy as np

from wordprint.corpus.corpus import PROBE_LENGTHS, Corpus
from wordprint.methods.base import Rehearsal, mean_of_others
from wordprint.methods.ridge import Ridge
from wordprint.methods.rows import Rows
from wordprint.numerics.arrays import Array, rows_at
from wordprint.numerics.groups import sum_by

# Parts of an only text are more alike than two texts, so their scores are moved this far toward a stranger's.
TOWARD_STRANGER = 0.85
# Rows are less noisy than questions, which hides part of the difference in spread.
SPREAD_GAIN = 1.3
FEWEST_EXCERPTS = 20


@dataclass(frozen=True, eq=False)
class Drift:
    """How each candidate's score for other people's texts changes as they get shorter than the known pieces."""

    log_lengths: Array
    shifts: Array  # lengths by candidates

    def at(self, words: Array) -> Array:
        return rows_at(np.log(np.maximum(words, 1)), self.log_lengths, self.shifts)


def length_drift(rows: Rows, held_out: Array, rehearsal: Rehearsal) -> Drift:
    """Square roots of counts do not scale evenly: a short text leans toward whoever favours the commonest features."""
    usual = float(np.median(rows.pieces.word_counts))
    level, lengths, shifts = mean_of_others(held_out, rows.authors), [], []
    for length in PROBE_LENGTHS:
        cases = rehearsal.words == length
        authors = rows.work_authors[rehearsal.works[cases]]
        if length < 0.7 * usual and len(authors) >= FEWEST_EXCERPTS and len(set(authors)) > 1:
            mean = mean_of_others(rehearsal.scores[cases], authors)
            chance = mean_of_others((rehearsal.scores[cases] - mean) ** 2, authors).mean() / len(authors)
            shift = mean - level - (mean - level).mean()
            lengths.append(length)
            shifts.append(shift * max(1 - chance / (shift.var() + 1e-12), 0))
    return Drift(np.log([*lengths, usual]), np.array([*shifts, np.zeros_like(level)]))


def size_correction(known: Corpus, rows: Rows, ridge: Ridge, held_out: Array) -> tuple[Array, Array]:
    """What to take from each candidate's score, and then multiply it by, so that canon size attracts no text.

    A large canon gives other authors' texts higher and more varied scores. Only the part of their level and spread
    that goes with size is removed: the rest is chance, and correcting it costs accuracy.
    """
    scores = held_out.copy()
    for author in np.flatnonzero(known.has_one_text):
        own = np.flatnonzero(rows.authors == author)
        scores[own] += TOWARD_STRANGER * (ridge.left_out(own) - scores[own])
    level = mean_of_others(scores, rows.authors)
    spread = np.log(mean_of_others((scores - level) ** 2, rows.authors) + 1e-12) / 2
    sizes = np.column_stack([np.log(known.author_words), 0.3 * np.log(np.bincount(known.text_authors))])
    sizes -= sizes.mean(axis=0)
    trends = sizes @ np.linalg.solve(sizes.T @ sizes + 0.1 * np.eye(2), sizes.T @ np.column_stack([level, spread]))
    # Among few candidates, holding a work out tilts the model too far for those scores to show the level.
    shift = trends[:, 0] + (_halfway(known, rows, ridge) - trends[:, 0]) / (known.author_count - 1) ** 2
    # Two candidates' scores mirror each other, so they have one spread.
    return shift, np.exp(-SPREAD_GAIN * trends[:, 1] * (known.author_count > 2))


def _halfway(known: Corpus, rows: Rows, ridge: Ridge) -> Array:
    """For each candidate, the score midway between a new text of their own and one of a rival's."""
    scores = (_kernel_of_new_texts(known, rows, ridge) + ridge.constant) @ ridge.duals
    level = mean_of_others(scores, np.arange(known.author_count))
    lead = (scores.diagonal() - level) * (1 - TOWARD_STRANGER * known.has_one_text)
    halfway = level + lead / 2
    return halfway - halfway.mean()


def _kernel_of_new_texts(known: Corpus, rows: Rows, ridge: Ridge) -> Array:
    """Candidates by rows. A new text is taken to be as like a row as its author's works are, but for the row's own."""
    places = np.arange(len(rows.works))
    by_work = sum_by(rows.works, ridge.kernel * rows.words.astype(np.float32)[:, None])
    totals, words = sum_by(rows.work_authors, by_work), np.tile(known.author_words[:, None], len(places))
    totals[rows.authors, places] -= by_work[rows.works, places]
    words[rows.authors, places] -= known.works.word_counts[rows.works]
    return totals / np.maximum(words, 1)
