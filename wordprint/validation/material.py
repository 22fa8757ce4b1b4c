"""Test texts of the questioned length, cut from known texts or joined from several."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from wordprint.corpus.corpus import Corpus
from wordprint.corpus.passages import Passages
from wordprint.numerics.arrays import Array
from wordprint.texts import Author, in_fixed_order
from wordprint.validation.folds import Folds

FOLDS = 5
EXCERPTS_A_TEXT = 5


@dataclass(frozen=True)
class Sample:
    """`source` is the known text that its first part was cut from."""

    writer: int
    source: int
    parts: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Material:
    """Writers count in the corpus's order, and texts in that of the folds."""

    folds: Folds
    own_words: Passages

    @staticmethod
    def of(corpus: Corpus) -> "Material":
        return Material(Folds.of(corpus, FOLDS, shuffled=False), corpus.known)

    def texts_of(self, writer: int) -> Array:
        return np.arange(*self.folds.authors.searchsorted([writer, writer + 1]))

    def known(self, writers: Array, fold: int | None) -> tuple[Author, ...]:
        """As a fit takes them, without the texts of one fold."""
        folds = self.folds
        kept = ((writer, [i for i in self.texts_of(writer) if folds.folds[i] != fold]) for writer in writers)
        return in_fixed_order([Author(folds.names[writer], [folds.texts[i] for i in own]) for writer, own in kept], 1)

    def held_out(self, writer: int, fold: int | None) -> Array:
        """One of each group of near-copies: in this fold, or with None, in all."""
        own = self.texts_of(writer)
        own = own[self.folds.distinct[own]]
        return own if fold is None else own[self.folds.folds[own] == fold]

    def reach(self, writers: Array) -> int:
        """The greatest length at which half of these writers can be tested, of those who have a text to spare."""
        folds = self.folds
        supplies = np.zeros((len(folds.names), FOLDS))
        np.add.at(supplies, (folds.authors[folds.judged], folds.folds[folds.judged]), folds.words[folds.judged])
        # A writer's median fold, so that the test does not rest on one long text.
        usual = [np.sort(own[own > 0])[(np.count_nonzero(own) - 1) // 2] for own in supplies[writers] if own.any()]
        return int(np.sort(usual)[(len(usual) - 1) // 2]) if usual else 0

    def samples(self, texts: Array, words: int, most: int) -> list[Sample]:
        """Of one writer's texts. No two overlap, and no text gives a second while another has given none."""
        return list(islice(self._samples(texts, words), most))

    def _samples(self, texts: Array, words: int) -> Iterator[Sample]:
        sizes, writers = self.folds.words, self.folds.authors
        parts: list[str] = []
        lacking = words
        for text in texts.tolist():
            if sizes[text] >= words:
                yield Sample(writers.item(text), text, (self._excerpt(text, 0, words),))
                continue
            taken = min(sizes.item(text), lacking)
            parts.append(self._cut(text, 0, taken))
            if not (lacking := lacking - taken):
                yield Sample(writers.item(text), text, tuple(parts))
                parts, lacking = [], words
        for place in range(1, EXCERPTS_A_TEXT):
            for text in texts[sizes[texts] // words > place].tolist():
                yield Sample(writers.item(text), text, (self._excerpt(text, place, words),))

    def _excerpt(self, text: int, place: int, words: int) -> str:
        """From the middle of one of the text's equal parts."""
        size = self.folds.words.item(text)
        part = size // min(size // words, EXCERPTS_A_TEXT)
        return self._cut(text, place * part + (part - words) // 2, words)

    def _cut(self, text: int, first: int, words: int) -> str:
        """So many of the writer's own words, with the punctuation after them."""
        tokens = self.own_words.row(self.folds.rows[text])
        edges = np.append(tokens.word_positions, len(tokens))
        start, end = tokens.starts[edges[first] if first else 0], tokens.ends[edges[first + words] - 1]
        return self.folds.texts[text].content[start:end]
