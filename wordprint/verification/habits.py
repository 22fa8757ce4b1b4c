"""The features that weighed most, named and located for a reader."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from typing import Literal

import numpy as np

from wordprint.corpus.ngrams import ngram_hashes, within
from wordprint.corpus.tokens import AFTER_SPACE, ALL_CAPITALS, CAPITAL, Tokens
from wordprint.features.counting import Counts, tally, views_of, within_view
from wordprint.numerics.arrays import Array, index_in
from wordprint.results import Span
from wordprint.verification.features import Runs, Vector
from wordprint.verification.result import Habit
from wordprint.verification.samples import PlacedSample, Sample

HABITS_A_SIDE = 10
EXAMPLES = 5
# Habits are chosen among this many of the strongest features.
WEIGHED = 2000
# `tally` has room for a million rows.
SEARCHED_TOKENS = 500_000


def habits(text: Sample, author: Sample, weights: Vector) -> tuple[tuple[Habit, ...], tuple[Habit, ...]]:
    """Those that favour the author and those that speak against. Runs of characters mean little to a reader."""
    strengths = np.abs(weights.values) * np.array([view is not None for view in text.views])[views_of(weights.keys)]
    weighed = np.flatnonzero(strengths >= np.partition(strengths, -min(WEIGHED, len(strengths)))[-WEIGHED:][0])
    keys, values = weights.keys[weighed], weights.values[weighed]
    rates = [text.rates(keys), author.rates(keys)]
    legible = (strengths[weighed] > 0) & (rates[0] + rates[1] > 0)
    if isinstance(text, PlacedSample):
        rates.append(text.population.totals.at(keys) * 1000 / text.population.words)
        # Whitening also moves weight to features whose own rates would not bear it out.
        legible &= (rates[0] - rates[2]) * (rates[1] - rates[2]) * values > 0
    places = cache(_places)

    def side(sign: int) -> Iterator[Habit]:
        named = set()
        chosen = np.flatnonzero(legible & (sign * values > 0))
        for index in chosen[np.argsort(-sign * values[chosen])[: 3 * HABITS_A_SIDE]]:
            source = text if rates[0][index] else author
            name, length, spans = _describe(source, keys[index], places)
            if name and name not in named:
                named.add(name)
                own, known, *usual = (float(rate[index]) for rate in rates)
                kind: Literal["word", "pattern"] = "pattern" if length > 1 or "*" in name else "word"
                examples = spans if source is text else ()
                yield Habit(kind, name, float(values[index]), own, known, usual[0] if usual else None, examples)

    return tuple(islice(side(1), HABITS_A_SIDE)), tuple(islice(side(-1), HABITS_A_SIDE))


def _places(sample: Sample, view: Runs) -> Counts:
    """Token positions by features."""
    hashes = ngram_hashes(view.items(sample.pieces.tokens[:SEARCHED_TOKENS]), view.length)
    positions = np.flatnonzero(within(sample.pieces.rows[:SEARCHED_TOKENS], view.length))
    return tally(hashes[positions], positions, len(hashes))


def _describe(
    sample: Sample, key: Array, places: Callable[[Sample, Runs], Counts]
) -> tuple[str, int, tuple[Span, ...]]:
    index, tokens = views_of(key), sample.pieces.tokens
    view = sample.views[index]
    assert view is not None
    found = places(sample, view)
    [column] = index_in(found.keys, np.array([within_view(int(key))], np.uint64))
    if column < 0:
        return "", 0, ()
    firsts = found.rows[found.edges[column] : found.edges[column + 1]][:EXAMPLES]
    spans = tuple(Span(int(tokens.starts[first]), int(tokens.ends[first + view.length - 1])) for first in firsts)
    return _spell(tokens, slice(firsts[0], firsts[0] + view.length), view), view.length, spans


def _spell(tokens: Tokens, run: slice, view: Runs) -> str:
    """A masked word shows as *, or as X* if it has a capital."""
    name = ""
    spellings, shown = tokens.spell(tokens.ids[run]), view.shown(tokens, tokens.ids[run]) | ~tokens.is_word[run]
    for spelling, is_shown, flags in zip(spellings, shown, tokens.flags[run], strict=True):
        word = spelling if is_shown else "xx*" if flags & ALL_CAPITALS else "x*" if flags & CAPITAL else "*"
        word = word.upper() if flags & ALL_CAPITALS else word.capitalize() if flags & CAPITAL else word
        name += f" {word}" if flags & AFTER_SPACE else word
    return name.strip()
