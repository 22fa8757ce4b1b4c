"""What a method's out-of-fold scores show about one set of authors, at each length of text."""

from dataclasses import dataclass

import numpy as np

from wordprint.corpus.corpus import PROBE_LENGTHS, Corpus
from wordprint.methods.base import OutOfFold, mean_of_others
from wordprint.numerics.arrays import Array
from wordprint.results import TrackRecord

FEWEST_CASES = 10
# A record is quoted for texts up to this many times shorter than the excerpts tried.
SHORTER_BY = 2
# Above this unevenness, a method that is not levelled errs far more on new texts than out of fold, or far less.
MOST_UNEVEN = 0.3


@dataclass(frozen=True, eq=False)
class Yardstick:
    """The arrays have one entry for each length that could be tried."""

    log_lengths: Array
    noise: Array  # the spread of the wrong authors' scores
    lead: Array  # how far the true author stands above them
    right: Array  # the share of excerpts that went to their author, of those whose author has another text
    cases: Array
    pulls: Array  # by author: how far above the rest they score for the texts of others
    no_record: str | None  # why there is none at any length

    @staticmethod
    def of(known: Corpus, out_of_fold: OutOfFold, levelled: bool, handicap: float) -> "Yardstick":
        """`handicap` is how much of the true author's lead is lost as their canon shrinks by holding a work out."""
        groups = np.abs(np.log(out_of_fold.words[:, None] / PROBE_LENGTHS)).argmin(axis=1)
        enough = np.bincount(groups, minlength=1) >= FEWEST_CASES
        chosen = [groups == group for group in np.flatnonzero(enough)] or [groups >= 0] * bool(len(groups))
        rows = [_measure(known, out_of_fold, cases, handicap) for cases in chosen]
        log_lengths, noise, lead, right, cases = np.array(rows or [(0, np.inf, 0, 0, 0)], float).T
        pulls = np.array([_pulls(known, out_of_fold, cases) for cases in chosen] or [np.zeros(known.author_count)])
        no_record = None
        if known.has_one_text.mean() > 0.5:
            no_record = "most candidates have a single text, so none can be held out"
        elif not levelled and min(np.log(known.author_words).std(), 2) * 2 / known.author_count > MOST_UNEVEN:
            no_record = "their known texts differ too much in amount for this method"
        elif cases.max() < FEWEST_CASES:
            no_record = "the known texts give too few excerpts to try"
        return Yardstick(log_lengths, noise, lead, right, cases, pulls, no_record)

    def at(self, values: Array, words: Array) -> Array:
        return np.interp(np.log(np.maximum(words, 1)), self.log_lengths, values)

    def separation(self, words: Array) -> Array:
        """The true author's usual lead in units of the noise, as a logarithm."""
        return np.log(self.at(self.lead / self.noise, words).clip(0.3, 20) + 0.5)

    def record(self, words: int) -> TrackRecord:
        if self.no_record:
            return _unknown(self.no_record)
        tried = self.cases >= FEWEST_CASES
        lengths, place = self.log_lengths[tried], np.log(max(words, 1))
        if place < lengths[0] - np.log(SHORTER_BY):
            return _unknown("the text is shorter than any excerpt tried")
        accuracy = float(np.interp(place, lengths, self.right[tried]))
        cases = int(self.cases[tried][np.abs(lengths - place).argmin()])
        length = (
            "this length" if place <= lengths[-1] else f"about {np.exp(lengths[-1]):,.0f} words, the longest tried,"
        )
        share = "over 99%" if accuracy > 0.99 else f"about {accuracy:.0%}"
        note = (
            f"In a test on the known texts, passages of {length} went to the right writer {share} of the time. "
            "On a new subject, expect less."
        )
        return TrackRecord(round(accuracy, 3), cases, note)


def _unknown(reason: str) -> TrackRecord:
    return TrackRecord(None, 0, f"How often these candidates are told apart cannot be estimated: {reason}.")


def _measure(known: Corpus, out_of_fold: OutOfFold, cases: Array, handicap: float) -> tuple[float, ...]:
    works, scores = out_of_fold.works[cases], out_of_fold.scores[cases]
    authors, count = known.work_authors[works], known.author_count
    excerpts = np.bincount(authors)[authors]
    weights = 1 / excerpts / (1 / excerpts).sum()
    scores, is_true = scores - scores.mean(axis=1, keepdims=True), authors[:, None] == np.arange(count)
    true, others = scores[is_true], scores[~is_true].reshape(len(scores), -1)
    lead = weights @ (true - others.mean(axis=1))
    # Authors differ in how well they stand out, which among few would pass for noise.
    own_level = np.bincount(authors, others.mean(axis=1))[authors] / excerpts
    level = np.where(excerpts >= 3, own_level, weights @ own_level)[:, None]
    # A few excerpts can agree by chance, so the spread is kept above a small part of the lead.
    variance = weights @ ((others - level) ** 2).mean(axis=1) * count / (count - 1) + lead**2 / (4 * len(true))

    restored = true + max(lead, 0) * (known.remaining[works] ** -handicap - 1).clip(max=1)
    fair = ~known.has_one_text[authors]
    right = np.average(restored[fair] > others[fair].max(axis=1), weights=weights[fair]) if fair.any() else 0
    return np.log(out_of_fold.words[cases]).mean(), np.sqrt(variance) + 1e-9, lead, right, fair.sum()


def _pulls(known: Corpus, out_of_fold: OutOfFold, cases: Array) -> Array:
    scores, authors = out_of_fold.scores[cases], known.work_authors[out_of_fold.works[cases]]
    levels = mean_of_others(scores - scores.mean(axis=1, keepdims=True), authors)
    return levels - levels.mean()
