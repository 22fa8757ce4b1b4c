"""Chooses the reference writers who are of the candidates' own kind.

Beside writers of another genre, period or language, any text of the candidates' kind looks like a candidate's.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordprint.context import Context, key_of
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.language import Language
from wordprint.numerics.arrays import Array
from wordprint.options import Options
from wordprint.results import Notice
from wordprint.texts import Author, Roster, in_fixed_order, texts_of

FEWEST_WORDS, COMMON_WORDS = 100, 60
# In English, writers of one kind lie 0.05 to 0.2 apart, the farthest some three times as far as the nearest.
LEAST_DISTANCE, FARTHEST = 0.05, 3.5
# The candidates are of another kind than the whole reference if it is this much farther from them than from itself.
OUTSIDE = 3.0
# Writers compared with all the others, to learn how near their neighbours are.
SAMPLED_WRITERS = 30
NAMES_LISTED = 10
SHARED_TEXTS = 0.1
# A fit's memory grows with the square of its writers, and so many stand for "another writer" as well as more would.
MOST_WRITERS = 1000


@dataclass(frozen=True, eq=False)
class Choice:
    has_words: Array
    is_like: Array


@dataclass(frozen=True)
class Lineup:
    """The candidates and the chosen reference writers in one order, so that one fit serves any split of them."""

    writers: Roster
    candidates: Array  # their places among the writers
    given: tuple[Author, ...]  # the candidates, and all the reference
    notices: tuple[Notice, ...]

    @staticmethod
    def of(
        candidates: Sequence[Author],
        reference: Sequence[Author],
        options: Options,
        context: Context,
        field: str = "candidates",
    ) -> "Lineup":
        """`candidates` are from `in_fixed_order`."""
        reference = in_fixed_order(reference, 0, "reference")
        if not reference:
            everyone = Roster.of(candidates)
            return Lineup(everyone, np.arange(len(everyone)), everyone, ())
        names, own = {one.name for one in candidates}, {text.sha256 for text in texts_of(candidates)}
        # Two people may well both have written "Thanks!", so one shared text among many is no sign.
        twins = [
            one.name
            for one in reference
            if one.name in names or SHARED_TEXTS * len(one.texts) < sum(text.sha256 in own for text in one.texts)
        ]
        others = [one for one in reference if one.name not in twins]
        notices = _left_out("author_in_reference", twins, "having the name or the texts of an author in question")
        # Their order is that of their texts' hashes, so the first are a sample, which favours those with more texts.
        others, spare = others[:MOST_WRITERS], [one.name for one in others[MOST_WRITERS:]]
        notices += _left_out("large_reference", spare, f"since a sample of {MOST_WRITERS:,} writers is enough")
        if others:
            key = key_of([*candidates, *others], "reference", options.leave_out_quotations, len(candidates))
            choice = context.models.fetch(
                key, texts_of([*candidates, *others]), lambda: _choose(candidates, others, options, field)
            )
            unlike = [others[index].name for index in np.flatnonzero(choice.has_words & ~choice.is_like)]
            notices += _left_out("unlike_reference", unlike, "as of another genre, period or language")
            few = [others[index].name for index in np.flatnonzero(~choice.has_words)]
            notices += _left_out("small_reference", few, f"with under {FEWEST_WORDS} words of their own")
            others = [others[index] for index in np.flatnonzero(choice.is_like)]
        writers = in_fixed_order([*candidates, *others], 1)
        places = np.flatnonzero([writer.name in names for writer in writers])
        return Lineup(writers, places, (*candidates, *reference), notices)

    @property
    def reference_count(self) -> int:
        return len(self.writers) - len(self.candidates)


def _left_out(code: str, names: Sequence[str], reason: str) -> tuple[Notice, ...]:
    more = f" and {len(names) - NAMES_LISTED} more" * (len(names) > NAMES_LISTED)
    message = f"Left out of the reference, {reason}: {', '.join(sorted(names)[:NAMES_LISTED])}{more}."
    return (Notice(code, message),) * bool(names)


def _choose(candidates: Sequence[Author], others: Sequence[Author], options: Options, field: str) -> Choice:
    corpus, count = Corpus.of([*candidates, *others], options), len(candidates)
    corpus.require_words(field, count)
    canons = corpus.known.merged(corpus.edges[:-1])
    own, theirs = canons.select(np.arange(count)), canons.select(np.arange(count, len(canons)))
    has_words = theirs.word_counts >= FEWEST_WORDS
    is_like = has_words & ~Language.of(own).is_other(theirs)
    if (usable := np.flatnonzero(is_like)).size:
        # Words that are common on both sides, since those of one side alone are mostly its subject's.
        shared = own.tokens.type_counts * theirs.select(usable).tokens.type_counts * own.tokens.word_types
        counts = canons.counts_with_rest(own.tokens.keys[np.argsort(-shared, kind="stable")[:COMMON_WORDS]])
        theirs_counts = counts[count + usable]
        distances = np.min([_distances(row, theirs_counts) for row in counts[:count]], axis=0)
        nearest = max(distances.min(), LEAST_DISTANCE)
        is_like[usable] = (distances <= FARTHEST * nearest) & (nearest <= OUTSIDE * _usual_distance(theirs_counts))
    return Choice(has_words, is_like)


def _distances(one: Array, others: Array) -> Array:
    """Symmetric χ², Σ 2(p − q)² / (p + q), less the mean and two standard deviations of what sampling alone gives."""
    words, their_words = one.sum(), others.sum(axis=1)
    own, theirs = one / words, others / their_words[:, None]
    by_chance = (len(one) + 2 * np.sqrt(2 * len(one))) * (1 / words + 1 / their_words)
    return (2 * (own - theirs) ** 2 / (own + theirs + 1e-9)).sum(axis=1) - by_chance


def _usual_distance(counts: Array) -> float:
    """From a writer to their nearest neighbour. One writer alone shows none, and any will do."""
    sampled = np.arange(0, len(counts), -(-len(counts) // SAMPLED_WRITERS))
    nearest = [np.delete(_distances(counts[row], counts), row).min(initial=np.inf) for row in sampled]
    return max(float(np.median(nearest)), LEAST_DISTANCE)
