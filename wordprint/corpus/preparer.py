"""Prepares questioned texts against known ones, of which it keeps only hashes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from wordprint.corpus.corpus import Corpus, known_report
from wordprint.corpus.fingerprints import Fingerprints, Shared, word_keys
from wordprint.corpus.language import OTHER_LANGUAGE, Language
from wordprint.corpus.lines import Lines
from wordprint.corpus.marks import Marks
from wordprint.corpus.passages import Passages
from wordprint.corpus.preparing import Prepared, marked_by_form
from wordprint.corpus.recurring import MANY_WORDS, NEARLY_ALL, Holdings, set_aside_recurring
from wordprint.numerics.arrays import Array, run_edges
from wordprint.options import Options
from wordprint.results import Copy, PreparedText, SetAside, Span
from wordprint.texts import Author, Text

# Under this share of a text, and under MANY_WORDS, shared passages are paperwork or quotations and not a copy.
LARGE_SHARE = 0.3


@dataclass(frozen=True, eq=False)
class Preparer:
    """It can be stored with a model. Its methods take the authors that its corpus was made of, in the same order."""

    holdings: Holdings
    language: Language
    edges: Array  # as in Corpus
    set_aside: tuple[tuple[int, tuple[SetAside, ...]], ...]  # of the known texts, by row

    @staticmethod
    def of(corpus: Corpus) -> "Preparer":
        return Preparer(corpus.common.holdings, Language.of(corpus.texts), corpus.edges, corpus.set_aside)

    def report(self, authors: Sequence[Author]) -> tuple[PreparedText, ...]:
        """What was set aside in the known texts."""
        return known_report(authors, self.set_aside)

    def prepare(
        self,
        texts: Sequence[Text],
        authors: Sequence[Author],
        options: Options,
        *,
        together: bool = False,
        keep_copies: bool = False,
    ) -> Prepared:
        """No text bears on another, unless `together`: then they also lose what recurs among them."""
        marks = marked_by_form(texts, options)
        own = marks.own
        copied = self._mark_shared(marks, keep_copies)
        common = set_aside_recurring(marks, np.arange(len(texts))) if together else None
        copied = copied[np.argsort(copied.rows, kind="stable")]
        by_row = (copied[first:end] for first, end in pairwise(run_edges(copied.rows).tolist()))
        copies = {int(parts.rows[0]): self._copies(own, parts, authors) for parts in by_row}
        foreign = dict.fromkeys(np.flatnonzero(self.language.is_other(marks.own)).tolist(), OTHER_LANGUAGE)
        return replace(Prepared.of(texts, marks, common), copies=copies, other_language=foreign)

    def _mark_shared(self, marks: Marks, keep_copies: bool) -> Shared:
        """Returns the passages that are copies."""
        own, keys, scale = marks.own, word_keys(marks.shapes), self.holdings.scale
        prints = Fingerprints.of(keys, own.word_edges, scale)
        shared = prints.shared_with(self.holdings.passages)
        shared = shared[shared.long]
        is_copy = np.zeros(len(shared.rows), bool)
        if len(shared.rows):
            covered = shared.covering(len(keys))
            paperwork = prints.shared_with(self.holdings.recurring).covering(len(keys))
            fresh, total = (np.append(0, chosen.cumsum()) for chosen in (covered & ~paperwork, covered))
            copies = np.diff(fresh[own.word_edges]) >= np.minimum(LARGE_SHARE * own.word_counts, MANY_WORDS * scale)
            # A whole text is a copy even if several known texts hold it.
            whole = np.diff(total[own.word_edges]) >= np.maximum(NEARLY_ALL * own.word_counts, MANY_WORDS * scale)
            is_fresh = 2 * (fresh[shared.ends] - fresh[shared.firsts]) > shared.words
            is_copy = whole[shared.rows] | (copies[shared.rows] & is_fresh)
        copied, recurring = shared[is_copy], shared[~is_copy]
        if not keep_copies:
            marks.mark_words("copied", copied.firsts, copied.ends)
        marks.mark_words("recurring", recurring.firsts, recurring.ends)
        lines = Lines.of(marks.shapes, keys, scale)
        marks.mark_words(
            "recurring",
            *lines.recurring(self.holdings.lines, recurring.covering(len(keys)), copied.covering(len(keys))),
        )
        marks.settle()
        return copied

    def _copies(self, own: Passages, copied: Shared, authors: Sequence[Author]) -> tuple[Copy, ...]:
        """Of one text, largest first."""
        found, words = [], own.word_counts[copied.rows[0]]
        for source in np.unique(copied.sources).tolist():
            index = self.edges.searchsorted(source, "right") - 1
            text, parts = authors[index].texts[source - self.edges[index]], copied[copied.sources == source]
            starts = own.tokens.starts[own.word_positions[parts.firsts]].tolist()
            ends = own.tokens.ends[own.word_positions[parts.ends - 1]].tolist()
            share = round(float(parts.words.sum() / words), 4)
            found.append(Copy(authors[index].name, text.title, text.sha256, share, tuple(map(Span, starts, ends))))
        return tuple(sorted(found, key=lambda copy: -copy.share))
