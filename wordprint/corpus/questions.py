"""What gets an answer: each prepared text by itself, or all of them together as one hand's."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from wordprint.corpus.passages import Passages
from wordprint.corpus.preparer import Preparer
from wordprint.corpus.preparing import Prepared
from wordprint.numerics.arrays import Array, gaps
from wordprint.options import Options
from wordprint.results import Clue, Copy, Notice, SetAside, SetAsideKind, Span
from wordprint.texts import Author, Text, in_batches


@dataclass(frozen=True, eq=False)
class Question:
    title: str | None
    metadata: Any
    words: int
    is_copy: bool
    copies: tuple[Copy, ...]
    set_aside: tuple[SetAside, ...]
    warnings: tuple[Notice, ...]
    # Of texts judged together: each one's index, and the offset at which it starts in their joint passage.
    texts: Array | None = None
    starts: Array | None = None

    def located(self, clues: Sequence[Clue]) -> Sequence[Clue]:
        """With examples that point into the texts as they were given."""
        if self.texts is None:
            return clues
        return [replace(clue, examples=tuple(self._in_texts(clue.examples))) for clue in clues]

    def _in_texts(self, spans: Sequence[Span]) -> Iterator[Span]:
        assert self.texts is not None and self.starts is not None
        for span in spans:
            first, last = self.starts.searchsorted([span.start, span.end - 1], "right") - 1
            if first == last:
                shift = self.starts.item(first)
                yield Span(span.start - shift, span.end - shift, self.texts.item(first))


def batches(texts: Sequence[Text], together: bool) -> Iterable[Sequence[Text]]:
    return [texts] * bool(texts) if together else in_batches(texts)


def questions_in(
    batch: Sequence[Text], preparer: Preparer, authors: Sequence[Author], options: Options, together: bool
) -> tuple[Passages, list[Question]]:
    """A passage of own words for each question."""
    prepared = preparer.prepare(batch, authors, options, together=together)
    return _as_one(prepared) if together else _one_by_one(prepared)


def _one_by_one(prepared: Prepared) -> tuple[Passages, list[Question]]:
    return prepared.passages, [
        Question(
            text.title,
            text.metadata,
            int(prepared.words[row]),
            prepared.is_copy(row),
            prepared.copies.get(row, ()),
            prepared.set_aside.get(row, ()),
            prepared.warnings(row),
        )
        for row, text in enumerate(prepared.texts)
    ]


def _as_one(prepared: Prepared) -> tuple[Passages, list[Question]]:
    """The texts' order makes no difference, and a near-copy counts once."""
    assert prepared.common
    order = np.argsort([text.sha256 for text in prepared.texts], kind="stable")
    order = order[~prepared.is_other_language()[order]] if len(prepared.other_language) < len(order) else order
    rows = order[np.sort(np.unique(prepared.common.groups[order], return_index=True)[1])]
    chosen = prepared.passages.select(rows)
    starts = np.cumsum([0, *(len(prepared.texts[row].content) + 1 for row in rows[:-1])])
    shifts = starts.repeat(gaps(chosen.edges))
    tokens = replace(chosen.tokens, starts=chosen.tokens.starts + shifts, ends=chosen.tokens.ends + shifts)
    words, set_aside = int(prepared.words.sum()), _set_aside(prepared)
    is_copy = any(part.kind == "copied" and 2 * part.words > words for part in set_aside)
    copies = tuple(
        replace(copy, share=round(copy.share * prepared.words.item(row) / words, 4), spans=_in_text(copy.spans, row))
        for row, own in sorted(prepared.copies.items())
        for copy in own
    )
    warnings = tuple(dict.fromkeys(notice for row in range(len(prepared.texts)) for notice in prepared.warnings(row)))
    title = f"{len(prepared.texts)} texts together" if len(prepared.texts) > 1 else prepared.texts[0].title
    metadata = [text.metadata for text in prepared.texts]
    question = Question(title, metadata, words, is_copy, copies, set_aside, warnings, rows, starts)
    return Passages(tokens, chosen.edges[[0, -1]]), [question]


def _set_aside(prepared: Prepared) -> tuple[SetAside, ...]:
    words: dict[SetAsideKind, int] = defaultdict(int)
    spans: dict[SetAsideKind, list[Span]] = defaultdict(list)
    for row, parts in sorted(prepared.set_aside.items()):
        for part in parts:
            words[part.kind] += part.words
            spans[part.kind] += _in_text(part.spans, row)
    return tuple(SetAside(kind, count, tuple(spans[kind])) for kind, count in words.items())


def _in_text(spans: Sequence[Span], text: int) -> tuple[Span, ...]:
    return tuple(Span(span.start, span.end, text) for span in spans)
