"""Which tokens of some texts are set aside, and as what."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import get_args

import numpy as np

from wordprint.corpus import notation
from wordprint.corpus.mail import quoted_mail
from wordprint.corpus.passages import Passages
from wordprint.corpus.quotations import quotations
from wordprint.corpus.references import reference_lists
from wordprint.corpus.shapes import Shapes, Stretches
from wordprint.corpus.tokens import AFTER_SPACE, NEW_LINE, NEW_PARAGRAPH
from wordprint.numerics.arrays import Array, gaps, ranges, run_edges
from wordprint.options import Options
from wordprint.results import SetAside, SetAsideKind, Span
from wordprint.texts import Text

_KINDS: tuple[SetAsideKind, ...] = get_args(SetAsideKind)


class Marks:
    """`own` holds the tokens that are left. Marks are made in its terms, and it changes only with `settle`."""

    def __init__(self, whole: Passages) -> None:
        self.whole = self.own = whole
        self._kinds = np.zeros(len(whole.tokens), np.uint8)  # per token of `whole`: 0, or its kind counted from 1
        self._places: Array | None = None  # of `own`'s tokens in `whole`
        self._unsettled = False
        self._shapes: Shapes | None = None

    @staticmethod
    def by_form(whole: Passages, texts: Sequence[Text], options: Options) -> "Marks":
        """With all that a text shows by itself set aside."""
        marks = Marks(whole)
        # These come first, since they hide how each line begins.
        marks.mark("line_numbers", notation.line_numbers(marks.shapes))
        marks.settle()
        marks.mark("quoted_mail", quoted_mail(marks.shapes))
        marks.mark("references", reference_lists(marks.shapes))
        if options.leave_out_quotations:
            marks.mark("quotations", _long_quotations(marks.own, texts, options.leave_out_quotations))
        marks.mark("web_addresses", notation.web_addresses(marks.shapes))
        marks.mark("formulas", notation.formulas(marks.shapes))
        marks.mark("figures", notation.figures(marks.shapes))
        marks.settle()
        return marks

    @property
    def shapes(self) -> Shapes:
        """Of `own`."""
        self._shapes = self._shapes or Shapes(self.own)
        return self._shapes

    def mark(self, kind: SetAsideKind, stretches: Iterable[tuple[int, int]]) -> None:
        """A token keeps the first kind that it is given."""
        if ordered := sorted(stretches):
            starts, ends = np.array(ordered).T
            ends = np.maximum.accumulate(ends)
            at = ranges(np.maximum(starts, np.append(0, ends[:-1])), ends)
            at = at if self._places is None else self._places[at]
            self._kinds[at[self._kinds[at] == 0]] = _KINDS.index(kind) + 1
            self._unsettled = True

    def mark_words(self, kind: SetAsideKind, firsts: Array, ends: Array) -> None:
        """Stretches of words, with the punctuation that belongs to them."""
        if len(firsts):
            rows = self.own.word_edges.searchsorted(firsts, "right") - 1
            self.mark(kind, zip(self._opening(firsts, rows).tolist(), self._opening(ends, rows).tolist(), strict=True))

    def _opening(self, words: Array, rows: Array) -> Array:
        """The token at which each word of these texts opens: a bracket or quotation mark before it counts."""
        own, tokens = self.own, self.own.tokens
        at = own.word_positions.take(words, mode="clip")
        before, earlier = np.maximum(at - 1, 0), np.maximum(at - 2, 0)
        attached = (tokens.ends[before] == tokens.starts[at]) & (tokens.ends[earlier] < tokens.starts[before])
        at = np.where(words == own.word_edges[rows], own.edges[rows], at - (attached & ~tokens.is_word[before]))
        return np.where(words == own.word_edges[rows + 1], own.edges[rows + 1], at)

    def settle(self) -> None:
        if not self._unsettled:
            return
        places = np.flatnonzero(self._kinds == 0)
        tokens = self.whole.tokens[places]
        # The token after a gap takes over the breaks inside it.
        after = np.flatnonzero(np.append(places[:1] > 0, gaps(places) > 1))
        if len(after):
            bounds = np.column_stack([np.where(after, places[after - 1] + 1, 0), places[after]]).ravel()
            flags = self.whole.tokens.flags
            breaks = np.bitwise_or.reduceat(flags, bounds)[::2] & (AFTER_SPACE | NEW_LINE | NEW_PARAGRAPH)
            # A line that is gone, as when it held only its number, is a blank one.
            breaks[(breaks & tokens.flags[after] & NEW_LINE) > 0] |= NEW_PARAGRAPH
            tokens.flags[after] |= breaks
        self.own = Passages(tokens, places.searchsorted(self.whole.edges))
        self._places, self._unsettled, self._shapes = places, False, None

    def set_aside(self, most_spans: int) -> dict[int, tuple[SetAside, ...]]:
        """By row, for the texts that lost anything."""
        if self._places is None:
            return {}
        tokens, marked = self.whole.tokens, np.flatnonzero(self._kinds > 0)
        cells = (self.whole.edges.searchsorted(marked, "right") - 1) * 16 + self._kinds[marked]
        order = np.argsort(cells, kind="stable")
        marked, cells = marked[order], cells[order]
        runs = np.flatnonzero(np.append(True, (gaps(marked) != 1) | (gaps(cells) != 0)))
        starts = tokens.starts[marked[runs]].tolist()
        ends = tokens.ends[marked[np.append(runs[1:], len(marked)) - 1]].tolist()
        words = np.add.reduceat(tokens.is_word[marked], runs, dtype=np.intp).tolist()
        found: dict[int, tuple[SetAside, ...]] = {}
        for first, end in pairwise(run_edges(cells[runs]).tolist()):
            row, kind = divmod(int(cells[runs[first]]), 16)
            shown = slice(first, min(end, first + most_spans))
            entry = SetAside(_KINDS[kind - 1], sum(words[first:end]), tuple(map(Span, starts[shown], ends[shown])))
            found[row] = (*found.get(row, ()), entry)
        return found


def _long_quotations(own: Passages, texts: Sequence[Text], fewest_words: int) -> Stretches:
    for text, (first, end) in zip(texts, pairwise(own.edges.tolist()), strict=True):
        spans = first + own.tokens.starts[first:end].searchsorted(np.array(quotations(text.content)).reshape(-1, 2))
        words = own.word_positions.searchsorted(spans)
        yield from map(tuple, spans[words[:, 1] - words[:, 0] >= fewest_words].tolist())
