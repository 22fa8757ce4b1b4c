"""What ties screened texts to others: shared passages, one outside hand, or one name in their files."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from wordprint.clustering.links import USUAL_HEAP, pair_confidences
from wordprint.context import Context
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.recurring import MANY_WORDS
from wordprint.numerics.arrays import Array
from wordprint.results import Span
from wordprint.screening.result import SameHand, Screening, SharedCreator, SharedPassages

# A short passage that this many other texts hold is the assignment's own: a prompt, a cover sheet or a set quotation.
CLASS_WIDE = 4
MOST_SPANS = 100
LEAST_CONFIDENCE = 0.5
# Texts that are set beside the doubtful ones, to show how writers differ.
MOST_BACKGROUND = 300


@dataclass(frozen=True, eq=False)
class Ties:
    """The screened texts are the corpus's last rows: its questioned texts or, if it has none, all its known ones."""

    corpus: Corpus
    first: int
    authors: Sequence[str | None]  # by row

    @staticmethod
    def of(corpus: Corpus) -> "Ties":
        known = [corpus.authors[owner].name for owner in corpus.owners]
        claimed = [text.author for text in corpus.sources[len(known) :]]
        return Ties(corpus, len(known) if claimed else 0, [*known, *claimed])

    def shared_passages(self) -> dict[int, tuple[SharedPassages, ...]]:
        """By screened text, most words first."""
        overlaps = self.corpus.common.overlaps
        table = np.column_stack([overlaps.others, overlaps.words, overlaps.starts, overlaps.ends])
        order = np.argsort(overlaps.texts, kind="stable")
        edges = overlaps.texts[order].searchsorted(np.arange(len(self.authors) + 1))
        return {
            row - self.first: tuple(sorted(self._shared(row, table[own]), key=lambda each: -each.words))
            for row in range(self.first, len(self.authors))
            if len(own := order[edges[row] : edges[row + 1]])
        }

    def _shared(self, row: int, passages: Array) -> Iterator[SharedPassages]:
        others, words, starts, ends = passages.T
        middles = (starts + ends) // 2
        holders = np.sort(starts).searchsorted(middles, "right") - np.sort(ends).searchsorted(middles)
        is_notable = (holders < CLASS_WIDE) | (words >= MANY_WORDS * self.corpus.common.holdings.scale)
        for other in np.unique(others[is_notable]).tolist():
            own = is_notable & (others == other)
            total = min(int(words[own].sum()), length := self.corpus.prepared.words.item(row))
            yield SharedPassages(
                author=self.authors[other],
                title=self.corpus.sources[other].title,
                text=other - self.first if other >= self.first else None,
                words=total,
                share=round(total / length, 4),
                spans=tuple(map(Span, starts[own][:MOST_SPANS].tolist(), ends[own].tolist())),
            )

    def same_hands(self, answers: Sequence[Screening], context: Context) -> dict[int, tuple[SameHand, ...]]:
        """Among the texts that point away from their authors. Copies are no sign of a hand, and are left out."""
        judged = [text for text, answer in enumerate(answers) if answer.status == "judged"]
        doubtful = [text for text in judged if answers[text].flagged or answers[text].log10_likelihood_ratio < 0]
        if len(doubtful) < 2:
            return {}
        others = sorted(
            set(judged).difference(doubtful), key=lambda text: self.corpus.sources[self.first + text].sha256
        )
        rows = [self.first + text for text in (*doubtful, *others[:MOST_BACKGROUND])]
        known = self.corpus.text_rows[: max(USUAL_HEAP - len(rows), 0) if self.first else 0]
        chances = pair_confidences(self.corpus.passages.select(np.append(rows, known)), len(doubtful), context)
        found = defaultdict(list)
        for one, other in np.argwhere(chances >= LEAST_CONFIDENCE).tolist():
            text, partner = answers[doubtful[one]], answers[doubtful[other]]
            is_copy = any(each.text == doubtful[other] and each.words >= MANY_WORDS for each in text.shared_passages)
            if partner.author and partner.author != text.author and not is_copy and (text.flagged or partner.flagged):
                found[doubtful[one]].append(
                    SameHand(partner.author, doubtful[other], round(chances.item(one, other), 4))
                )
        return {text: tuple(sorted(own, key=lambda each: -each.confidence)) for text, own in found.items()}

    def shared_creators(self) -> tuple[SharedCreator, ...]:
        """Known texts count too, since they show whose name it is. Those of the fewest students come first."""
        holders: dict[str, set[int]] = defaultdict(set)
        for row, text in enumerate(self.corpus.sources):
            for role in ("creator", "last_editor"):
                if self.authors[row] and text.source and (name := str(text.source.properties.get(role) or "").strip()):
                    holders[name].add(row)
        found = (
            SharedCreator(
                name,
                tuple(sorted({str(self.authors[row]) for row in rows})),
                tuple(sorted(row - self.first for row in rows if row >= self.first)),
            )
            for name, rows in holders.items()
        )
        shared = (each for each in found if len(each.authors) > 1 and each.texts)
        return tuple(sorted(shared, key=lambda each: (len(each.authors), each.name)))
