"""What a method's rehearsal shows about one set of candidates, at each length of text."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordprint.corpus.corpus import PROBE_LENGTHS, Corpus
from wordprint.methods.base import Rehearsal, mean_of_others
from wordprint.numerics.arrays import Array
from wordprint.results import TrackRecord

FEWEST_CASES = 10
# A record is quoted for texts up to this many times shorter than the excerpts tried.
SHORTER_BY = 2
# Above this unevenness, a method that is not levelled errs far more on new texts than in its rehearsal, or far less.
MOST_UNEVEN = 0.3


@dataclass(frozen=True, eq=False)
class Yardstick:
    """The arrays have one entry for each length that could be tried."""

    log_lengths: Array
    noise: Array  # the spread of the wrong candidates' scores
    separation: Array  # how far the true author stands above them, in units of that spread
    harder_separation: Array
    pulls: Array | None  # by candidate: how far above the rest they score for the texts of others
    right: Array  # excerpts that went to their author, of those whose author has another text
    cases: Array
    remaining: float  # the usual share of an author's words left when a work is held out
    usual_words: float  # in a candidate's canon
    sizes: Array  # by candidate: the logarithm of their canon's words over the usual
    one_text: float  # the share of candidates with a single text

    @staticmethod
    def of(known: Corpus, rehearsal: Rehearsal, handicap: float) -> "Yardstick":
        """`handicap` is how much of the true author's lead is lost as their canon shrinks by holding a work out."""
        groups = np.abs(np.log(rehearsal.words[:, None] / PROBE_LENGTHS)).argmin(axis=1)
        enough = np.bincount(groups, minlength=1) >= FEWEST_CASES
        chosen = [groups == group for group in np.flatnonzero(enough)] or [groups >= 0] * bool(len(groups))
        rows = [_measure(known, rehearsal, cases, handicap) for cases in chosen]
        lengths, *measures = np.array(rows or [(1, np.inf, 0, 0, 0, 0)], float).T
        noise, separation, harder_separation, right, cases = measures
        pulls = [] if rehearsal.levelled else [_pulls(known, rehearsal, cases) for cases in chosen]
        remaining = np.bincount(known.work_authors, known.remaining) / np.bincount(known.work_authors)
        log_words = np.log(known.author_words)
        return Yardstick(
            log_lengths=np.log(lengths),
            noise=noise,
            separation=separation,
            harder_separation=harder_separation,
            pulls=np.array(pulls) if pulls else None,
            right=right,
            cases=cases,
            remaining=float(remaining.mean()),
            usual_words=float(np.exp(log_words.mean())),
            sizes=log_words - log_words.mean(),
            one_text=float(known.has_one_text.mean()),
        )

    @cached_property
    def unevenness(self) -> float:
        """The spread of the canons' sizes, which counts for less among more candidates."""
        return float(min(self.sizes.std(), 2) * 2 / len(self.sizes))

    def at(self, values: Array, words: Array) -> Array:
        return np.interp(np.log(np.maximum(words, 1)), self.log_lengths, values)

    def record(self, words: int) -> TrackRecord:
        tried = self.cases >= FEWEST_CASES
        if self.one_text > 0.5:
            return _unknown("most candidates have a single text, so none can be held out")
        if self.pulls is not None and self.unevenness > MOST_UNEVEN:
            return _unknown("their known texts differ too much in amount for this method")
        if not tried.any():
            return _unknown("the known texts give too few excerpts to try")
        lengths, place = self.log_lengths[tried], np.log(max(words, 1))
        if place < lengths[0] - np.log(SHORTER_BY):
            return _unknown("the text is shorter than any excerpt tried")
        accuracy = float(np.interp(place, lengths, self.right[tried] / self.cases[tried]))
        cases = int(self.cases[tried][np.abs(lengths - place).argmin()])
        length = (
            "this length" if place <= lengths[-1] else f"about {np.exp(lengths[-1]):,.0f} words, the longest tried,"
        )
        note = (
            f"Excerpts of {length} from the known texts go to their author about {accuracy:.0%} of the time, "
            "with their own text held out and allowance made for its absence. On a new subject, expect less."
        )
        return TrackRecord(round(accuracy, 3), cases, note)


def _unknown(reason: str) -> TrackRecord:
    return TrackRecord(None, 0, f"How often these candidates are told apart cannot be estimated: {reason}.")


def _measure(known: Corpus, rehearsal: Rehearsal, cases: Array, handicap: float) -> tuple[float, ...]:
    works = rehearsal.works[cases]
    authors, count = known.work_authors[works], known.author_count
    weights = 1 / np.bincount(authors)[authors]
    weights /= weights.sum()

    true, others = _true_and_others(rehearsal.scores[cases], authors)
    lead = weights @ (true - others.mean(axis=1))
    # Authors differ in how well they stand out, which among few candidates would pass for noise.
    excerpts = np.bincount(authors)[authors]
    own_level = np.bincount(authors, others.mean(axis=1))[authors] / excerpts
    level = np.where(excerpts >= 3, own_level, weights @ own_level)[:, None]
    # A few excerpts can agree by chance, so the spread is kept above a small part of the lead.
    variance = weights @ ((others - level) ** 2).mean(axis=1) * count / (count - 1) + lead**2 / (4 * len(true))
    noise = np.sqrt(variance) + 1e-9
    harder_lead = lead
    if rehearsal.harder_scores is not None:
        harder_lead = weights @ _true_and_others(rehearsal.harder_scores[cases], authors)[0] * count / (count - 1)

    restored = true + max(lead, 0) * (known.remaining[works] ** -handicap - 1).clip(max=1)
    fair = ~known.has_one_text[authors]
    right = np.average(restored[fair] > others[fair].max(axis=1), weights=weights[fair]) if fair.any() else 0
    length = np.exp(np.log(rehearsal.words[cases]).mean())
    return length, noise, lead / noise, harder_lead / noise, right * fair.sum(), fair.sum()


def _pulls(known: Corpus, rehearsal: Rehearsal, cases: Array) -> Array:
    scores = rehearsal.scores[cases]
    levels = mean_of_others(scores - scores.mean(axis=1, keepdims=True), known.work_authors[rehearsal.works[cases]])
    return levels - levels.mean()


def _true_and_others(scores: Array, authors: Array) -> tuple[Array, Array]:
    scores = scores - scores.mean(axis=1, keepdims=True)
    is_true = authors[:, None] == np.arange(scores.shape[1])
    return scores[is_true], scores[~is_true].reshape(len(scores), -1)
