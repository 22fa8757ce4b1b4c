"""Matching n-grams grown to their full length, and quoted in context."""

import numpy as np

from wordprint.corpus.corpus import Corpus
from wordprint.numerics.arrays import Array, run_starts
from wordprint.shared_phrases.result import Match, Quotation

CONTEXT_CHARACTERS = 60
MAX_QUOTED_CHARACTERS = 600
# Several runs of n-grams can grow into one match, so more are tried than are wanted.
TRIES_PER_MATCH = 3


def longest_matches(canons: Corpus, row: int, places: Array, sources: Array, n: int, most: int) -> tuple[Match, ...]:
    """From matching n-grams of text `row`, in order of place. No match starts inside an earlier-found one."""
    if not len(places):
        return ()
    firsts = np.flatnonzero(run_starts(places - np.arange(len(places))) | run_starts(places - sources))
    lengths = np.diff(firsts, append=len(places))
    edges, ids = canons.passages.word_edges, canons.word_ids
    found: list[tuple[int, int, int, int]] = []
    taken = np.zeros(edges[row + 1] - edges[row], bool)
    for run in firsts[np.argsort(-lengths, kind="stable")[: most * TRIES_PER_MATCH]]:
        place, source = int(places[run]), int(sources[run])
        if taken[place - edges[row] :][:n].all():
            continue
        origin = int(edges.searchsorted(source, "right")) - 1
        back = _common_length(ids[edges[row] : place][::-1], ids[edges[origin] : source][::-1])
        words = back + _common_length(ids[place : edges[row + 1]], ids[source : edges[origin + 1]])
        taken[place - back - edges[row] :][:words] = True
        found.append((words, place - back, source - back, origin))
    return tuple(
        Match(
            words,
            _quote(canons, row, place, words),
            _quote(canons, origin, source, words),
            canons.sources[origin].title,
            canons.sources[origin].metadata,
            canons.sources[origin].sha256,
        )
        for words, place, source, origin in sorted(found, key=lambda match: (-match[0], match[1]))[:most]
    )


def _common_length(a: Array, b: Array) -> int:
    length, reach = min(len(a), len(b)), 16
    while True:
        reach = min(reach * 4, length)
        if len(differences := (a[:reach] != b[:reach]).nonzero()[0]):
            return int(differences[0])
        if reach == length:
            return length


def _quote(canons: Corpus, row: int, first_word: int, words: int) -> Quotation:
    tokens, positions, content = canons.passages.tokens, canons.passages.word_positions, canons.sources[row].content
    start, end = int(tokens.starts[positions[first_word]]), int(tokens.ends[positions[first_word + words - 1]])
    text, half = content[start:end], MAX_QUOTED_CHARACTERS // 2
    if len(text) > MAX_QUOTED_CHARACTERS:
        text = f"{text[:half]} … {text[-half:]}"
    before, after = content[max(start - CONTEXT_CHARACTERS, 0) : start], content[end : end + CONTEXT_CHARACTERS]
    return Quotation(start, end, before, text, after)
