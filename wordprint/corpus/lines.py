"""Cover sheets, prompts and signatures: lines that another text has too, whole, but for a name, or as a form's field.

Such lines are too short, and differ too often, to be found as passages.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from wordprint.corpus.fingerprints import EDGE_WORDS, Index
from wordprint.corpus.ngrams import extend
from wordprint.corpus.shapes import Shapes
from wordprint.corpus.tokens import CAPITAL
from wordprint.numerics.arrays import MULTIPLIER, Array, ascending_set, ranges

LONGEST_LABEL, LONGEST_FIELD = 4, 20  # words
# A sentence this long, on a line of its own, is a prompt wherever it stands. Shorter lines count only near the ends.
SHORTEST_PROMPT, LONGEST_PROMPT = 8, 40
# Lines are also compared without their names, if this many words in lower case are left, and most of the line.
FEWEST_BESIDE_NAMES = 4
# A single line must be this long: "ok" or "thanks" at the end of a message is the author's way of writing.
FEWEST_WORDS = 3
# A name or a title may stand between recurring lines: so many lines, each of so many words at most.
MOST_BETWEEN, LONGEST_BETWEEN = 3, 12
_UNMATCHED, _FIELD, _BUT_NAMES, _WHOLE = range(4)
_ENDS_PROMPT = np.isin(np.arange(256), list(b".?!"))


@dataclass(frozen=True, eq=False)
class Lines:
    """The lines that may be paperwork, of texts that have several."""

    rows: Array
    firsts: Array  # words
    ends: Array
    stops: Array  # the shape of each one's last token
    is_prompt: Array
    word_edges: Array
    hashes: Array  # of each line, of some without their names, and of each field's label
    hashed: Array  # the line of each hash
    matches: Array  # what it means if another text has the hash

    @staticmethod
    def of(shapes: Shapes, keys: Array, scale: int) -> "Lines":
        positions, word_edges = shapes.passages.word_positions, shapes.passages.word_edges
        edges = ascending_set(positions.searchsorted(shapes.line_edges))
        firsts, ends = edges[:-1], edges[1:]
        rows = word_edges.searchsorted(firsts, "right") - 1
        from_head, from_foot = ends - word_edges[rows], word_edges[rows + 1] - firsts
        stops = shapes.array.take(shapes.line_edges[shapes.line_of(positions[ends - 1]) + 1] - 1)
        is_prompt = (ends - firsts >= SHORTEST_PROMPT * scale) & (ends - firsts <= LONGEST_PROMPT * scale)
        is_prompt &= _ENDS_PROMPT.take(stops)
        chosen = is_prompt | (np.minimum(from_head, from_foot) <= EDGE_WORDS * scale)
        chosen &= np.maximum(from_head, from_foot) > ends - firsts
        rows, firsts, ends, stops, is_prompt = (column[chosen] for column in (rows, firsts, ends, stops, is_prompt))

        words, sizes = ranges(firsts, ends), ends - firsts
        mixed, offsets = extend(keys.take(words), MULTIPLIER), sizes.cumsum() - sizes
        is_plain = (shapes.tokens.flags.take(positions.take(words)) & CAPITAL) == 0
        plain_words = _sums(is_plain.astype(np.intp), offsets, sizes)
        is_named = (plain_words >= FEWEST_BESIDE_NAMES * scale) & (2 * plain_words > sizes)
        named = np.flatnonzero(is_named & (sizes <= LONGEST_PROMPT * scale))

        colons = np.append(positions.searchsorted(shapes.places(b":")), len(keys) + LONGEST_FIELD * scale)
        labels = colons[colons.searchsorted(firsts, "right")] - firsts
        fields = np.flatnonzero((labels <= np.minimum(LONGEST_LABEL * scale, sizes)) & (sizes <= LONGEST_FIELD * scale))
        label_hashes = extend(_sums(mixed, offsets[fields], labels[fields]), MULTIPLIER)
        # A form has each field once, where a play or a chat names its speakers again and again.
        _, once, counts = np.unique(label_hashes + rows[fields].astype(np.uint64), True, False, True)
        once = once[counts == 1]

        hashes = [_sums(mixed, offsets, sizes), _sums(mixed * is_plain, offsets, sizes)[named], label_hashes[once]]
        hashed = np.concatenate([np.arange(len(rows)), named, fields[once]])
        matches = np.repeat([_WHOLE, _BUT_NAMES, _FIELD], [len(part) for part in hashes])
        return Lines(rows, firsts, ends, stops, is_prompt, word_edges, np.concatenate(hashes), hashed, matches)

    def index(self) -> Index:
        return Index.of(self.hashes, self.rows[self.hashed])

    def recurring(self, index: Index, covered: Array, spared: Array, kin: Array | None = None) -> tuple[Array, Array]:
        """The first and end word of each prompt, and of each block at a text's head or foot.

        `covered` words are known to recur, and `spared` ones to stay. With `kin`, the index is of these very texts,
        and those of one kin do not count for each other.
        """
        found, sources = index.holders(self.hashes)
        if kin is not None:
            found = found[kin[sources] != kin[self.rows[self.hashed[found]]]]
        matches = np.zeros(len(self.rows), np.intp)
        np.maximum.at(matches, self.hashed[found], self.matches[found])
        matches[spared[(self.firsts + self.ends) // 2]] = _UNMATCHED
        prompts = self.is_prompt & (matches == _WHOLE)
        matches[covered[self.firsts] & covered[self.ends - 1]] = _WHOLE
        blocks = [block for row in np.unique(self.rows[matches > 0]).tolist() for block in self._blocks(row, matches)]
        firsts, ends = np.array(blocks, np.intp).reshape(-1, 2).T
        return np.append(firsts, self.firsts[prompts]), np.append(ends, self.ends[prompts])

    def _blocks(self, row: int, matches: Array) -> Iterator[tuple[int, int]]:
        own = slice(*self.rows.searchsorted([row, row + 1]))
        columns = (self.firsts, self.ends, matches, self.stops)
        lines = list(zip(*(column[own].tolist() for column in columns), strict=True))
        start, end = self.word_edges[row : row + 2].tolist()
        head = _reach(start, lines)
        foot = _reach(end, [(last, first, *rest) for first, last, *rest in reversed(lines)])
        # If they meet, the text's own few words are among them.
        if head < foot:
            yield from ((first, last) for first, last in ((start, head), (foot, end)) if first < last)


def _sums(values: Array, offsets: Array, sizes: Array) -> Array:
    running = np.append(values.dtype.type(0), values.cumsum())
    return running[offsets + sizes] - running[offsets]


def _reach(edge: int, lines: list[tuple[int, ...]]) -> int:
    """The word up to which recurring lines run from an edge. Each line is given by its near and its far end."""
    reach = at = edge
    matched = between = whole_words = balance = 0
    for near, far, match, stop in lines:
        words = abs(far - near)
        between = between + 1 if match == _UNMATCHED else 0
        if near != at or (between and (between > MOST_BETWEEN or words > LONGEST_BETWEEN or stop in b".?!")):
            break
        at, balance = far, balance + (-words if between else words)
        matched, whole_words = matched + (not between), whole_words + words * (match > _FIELD)
        # A greeting, which ends in a comma or a colon, is the author's own.
        enough = matched > 1 or (whole_words >= FEWEST_WORDS and stop not in b",:")
        if enough and not between and balance >= 0:
            reach = far
    return reach
