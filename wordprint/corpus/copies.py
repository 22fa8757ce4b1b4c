"""Finds what a questioned text repeats from known ones, so that copying is not taken for style."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from wordprint.corpus.ngrams import ngram_hashes
from wordprint.corpus.passages import Passages
from wordprint.numerics.arrays import Array, gaps, ranges, run_starts
from wordprint.results import Copy, Span
from wordprint.texts import Text

# A fingerprint is the hash of this many words, kept if it falls in the lowest quarter: both texts keep the same ones.
FINGERPRINT_WORDS = 6
_KEPT_BELOW = np.uint64(1 << 62)
_TEXT_BITS = np.uint64((1 << 22) - 1)
# A copied passage is this many fingerprints of one known text, each near the last; light editing leaves enough.
FEWEST_FINGERPRINTS = 5
WIDEST_GAP = 40
# Under both of these, shared passages are quotations or an author's own formulas, and stay in.
LARGE_SHARE, MANY_WORDS = 0.3, 200
MOST_SOURCES = 8


@dataclass(frozen=True, eq=False)
class Fingerprints:
    entries: Array  # ascending: a hash in the high bits, its text in the low ones

    @staticmethod
    def of(known: Passages) -> "Fingerprints":
        entries = []
        for texts, batch in known.batches():
            hashes, rows, _ = _fingerprints(batch)
            entries.append(hashes | texts[rows].astype(np.uint64))
        return Fingerprints(np.sort(np.concatenate(entries)))

    def set_aside(
        self, questioned: Passages, known: Callable[[int], tuple[str, Text]]
    ) -> tuple[Passages, list[tuple[Copy, ...]]]:
        """The passages without what they copy, and their sources. `known` gives a known text and its author."""
        rows, sources, firsts, ends = self._shared_passages(questioned)
        copies: list[tuple[Copy, ...]] = [()] * len(questioned)
        if not len(rows):
            return questioned, copies
        tokens, positions = questioned.tokens, questioned.word_positions
        kept = np.ones(len(tokens), bool)
        for row in np.unique(rows):
            own, words = rows == row, questioned.word_counts[row]
            if len(np.unique(ranges(firsts[own], ends[own]))) < min(LARGE_SHARE * words, MANY_WORDS):
                continue
            kept[ranges(positions[firsts[own]], positions[ends[own] - 1] + 1)] = False
            found = []
            for source in np.unique(sources[own]):
                (author, text), first, end = (
                    known(source),
                    firsts[own & (sources == source)],
                    ends[own & (sources == source)],
                )
                spans = map(Span, tokens.starts[positions[first]].tolist(), tokens.ends[positions[end - 1]].tolist())
                found.append(
                    Copy(author, text.title, text.sha256, round(float((end - first).sum() / words), 4), tuple(spans))
                )
            copies[row] = tuple(sorted(found, key=lambda copy: -copy.share))
        remaining = np.flatnonzero(kept)
        return Passages(tokens[remaining], np.searchsorted(remaining, questioned.edges)), copies

    def _shared_passages(self, questioned: Passages) -> tuple[Array, Array, Array, Array]:
        """The row, the known text, and the first and end word of each."""
        hashes, rows, words = _fingerprints(questioned)
        order = np.argsort(hashes)
        low = np.searchsorted(self.entries, hashes[order])
        found = self.entries.take(low, mode="clip") & ~_TEXT_BITS == hashes[order] if len(self.entries) else low < 0
        if np.count_nonzero(found) < FEWEST_FINGERPRINTS:
            return (rows[:0],) * 4
        hashes, rows, words, low = hashes[order[found]], rows[order[found]], words[order[found]], low[found]
        high = np.minimum(np.searchsorted(self.entries, hashes | _TEXT_BITS, "right"), low + MOST_SOURCES)
        sources = (self.entries[ranges(low, high)] & _TEXT_BITS).astype(np.intp)
        rows, words = rows.repeat(high - low), words.repeat(high - low)
        _, order = np.unique(sources * np.int64(questioned.tokens.word_count) + words, return_index=True)
        sources, rows, words = sources[order], rows[order], words[order]
        begins = run_starts(sources) | run_starts(rows) | (np.diff(words, prepend=0) > WIDEST_GAP)
        edges = np.append(np.flatnonzero(begins), len(words))
        long = np.diff(edges) >= FEWEST_FINGERPRINTS
        first, last = edges[:-1][long], edges[1:][long] - 1
        # Only one fingerprint in four is kept, so a passage runs on a little past the outermost.
        starts = np.maximum(words[first] - 3, questioned.word_edges[rows[first]])
        ends = np.minimum(words[last] + FINGERPRINT_WORDS + 3, questioned.word_edges[rows[first] + 1])
        return rows[first], sources[first], starts, ends


def _fingerprints(passages: Passages) -> tuple[Array, Array, Array]:
    """Each one's hash, passage and first word."""
    tokens = passages.tokens
    hashes = ngram_hashes(tokens.keys.take(tokens.ids.take(passages.word_positions)), FINGERPRINT_WORDS)
    words = np.flatnonzero(hashes < _KEPT_BELOW)
    rows = np.arange(len(passages)).repeat(gaps(words.searchsorted(passages.word_edges)))
    inside = words + FINGERPRINT_WORDS <= passages.word_edges[rows + 1]
    return hashes[words[inside]] & ~_TEXT_BITS, rows[inside], words[inside]
