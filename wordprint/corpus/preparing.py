"""Prepares texts: leaves their authors' own words, and says what was set aside."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from wordprint.corpus.marks import Marks
from wordprint.corpus.passages import Passages
from wordprint.corpus.recurring import Common, set_aside_recurring
from wordprint.corpus.tokenizer import tokenize_together
from wordprint.numerics.arrays import Array
from wordprint.options import Options
from wordprint.results import Copy, Notice, PreparedText, SetAside
from wordprint.texts import Text, in_batches, tokenize_all

# Of each kind in a text. The words are counted in full.
MOST_SPANS = 1000
# Setting aside this many words, and this share of a text, is worth a warning.
NOTABLE_WORDS, NOTABLE_SHARE = 20, 0.1

COPIED = Notice("copied", "Part of the text repeats known texts. It was left out, as copying is not style.")


@dataclass(frozen=True, eq=False)
class Prepared:
    """Some texts, with a row for each. The mappings hold only the rows that have something."""

    texts: Sequence[Text]
    passages: Passages  # their own words, whose offsets point into the whole texts
    words: Array  # in the whole texts
    set_aside: dict[int, tuple[SetAside, ...]]
    common: Common | None = None  # where the texts were compared with each other
    copies: dict[int, tuple[Copy, ...]] = field(default_factory=dict)
    other_language: dict[int, Notice] = field(default_factory=dict)

    @staticmethod
    def of(texts: Sequence[Text], marks: Marks, common: Common | None = None) -> "Prepared":
        return Prepared(texts, marks.own, marks.whole.word_counts, marks.set_aside(MOST_SPANS), common)

    def warnings(self, row: int) -> tuple[Notice, ...]:
        return tuple(self._warnings(row))

    def is_other_language(self) -> Array:
        return np.array([row in self.other_language for row in range(len(self.texts))], bool)

    def is_copy(self, row: int) -> bool:
        """Whether most of the text repeats known ones."""
        return any(part.kind == "copied" and 2 * part.words > self.words[row] for part in self.set_aside.get(row, ()))

    def report(self, first: int = 0) -> tuple[PreparedText, ...]:
        """The texts from this row on, as far as there is something to say of them."""
        entries = (
            PreparedText(None, text.title, text.sha256, self.set_aside.get(row, ()), self.warnings(row))
            for row, text in enumerate(self.texts[first:], first)
        )
        return tuple(entry for entry in entries if entry.set_aside or entry.warnings)

    def _warnings(self, row: int) -> Iterator[Notice]:
        text = self.texts[row]
        if row in self.other_language:
            yield self.other_language[row]
        if row in self.copies:
            yield COPIED
        parts = [part for part in self.set_aside.get(row, ()) if part.kind != "copied"]
        if (words := sum(part.words for part in parts)) >= max(NOTABLE_WORDS, NOTABLE_SHARE * self.words[row]):
            kinds = ", ".join(part.kind.replace("_", " ") for part in parts)
            message = f"{words:,} of {self.words[row]:,} words were set aside as not the author's own style: {kinds}."
            yield Notice("set_aside", message)
        yield from text.warnings


def prepare_together(texts: Sequence[Text], options: Options) -> Prepared:
    """Texts of no known author, which lose what recurs among them."""
    marks = marked_by_form(texts, options)
    return Prepared.of(texts, marks, set_aside_recurring(marks, np.arange(len(texts))))


def prepare_alone(texts: Sequence[Text], options: Options) -> Prepared:
    """Each text by what it shows itself."""
    return Prepared.of(texts, marked_by_form(texts, options))


def marked_by_form(texts: Sequence[Text], options: Options) -> Marks:
    """For texts whose contents are at hand."""
    if len(list(islice(in_batches(texts), 2))) > 1:
        tokenize_all(texts)
        whole = Passages.of([text.tokens for text in texts])
    else:
        whole = Passages(*tokenize_together([text.content for text in texts]))
    return Marks.by_form(whole, texts, options)
