"""The candidates' texts as every method is fitted on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordprint.arrays import Array, ranges
from wordprint.errors import InputError
from wordprint.passages import Passages
from wordprint.texts import Author

PIECE_WORDS = 500
# The ensemble's time grows with the square of the pieces, so a larger corpus gets longer ones.
MOST_PIECES = 1500
# Above this many texts, an author's neighbouring texts count as one work.
MOST_WORKS = 3000

PROBE_LENGTHS = (100, 300, 1000, 3000)
PROBES_A_LENGTH = 100


@dataclass(frozen=True, eq=False)
class Probes:
    """Excerpts of known works, each to be scored as if its work were unknown."""

    passages: Passages
    works: Array


@dataclass(frozen=True, eq=False)
class Known:
    texts: Passages
    text_authors: Array
    works: Passages  # what is held out as a whole: the texts, unless there are very many
    work_authors: Array

    @staticmethod
    def of(authors: Sequence[Author]) -> "Known":
        for author in authors:
            if not any(text.tokens.word_count for text in author.texts):
                message = f"The texts of {author.name!r} hold no words; give at least one that does."
                raise InputError(message, code="empty_author", field="candidates")
        texts = Passages.of([text.tokens for author in authors for text in author.texts])
        sizes = np.array([len(author.texts) for author in authors])
        text_authors = np.repeat(np.arange(len(authors)), sizes)
        firsts = np.flatnonzero(ranges(np.zeros_like(sizes), sizes) % -(-len(texts) // MOST_WORKS) == 0)
        works = Passages(texts.tokens, np.append(texts.edges[firsts], texts.edges[-1]))
        return Known(texts, text_authors, texts if len(works) == len(texts) else works, text_authors[firsts])

    @property
    def author_count(self) -> int:
        return int(self.work_authors[-1]) + 1

    @cached_property
    def author_words(self) -> Array:
        return np.bincount(self.work_authors, self.works.word_counts)

    @cached_property
    def pieces(self) -> tuple[Passages, Array]:
        """The works in pieces, and each piece's work."""
        return self.works.split(max(PIECE_WORDS, self.works.tokens.word_count // MOST_PIECES))

    @cached_property
    def probes(self) -> Probes:
        """Drawn evenly from the authors who have another work to be recognised by."""
        works, authors = self.works, self.work_authors
        others = self.author_words[authors] > works.word_counts
        sources, firsts, lengths = [], [], []
        for length in PROBE_LENGTHS:
            room = np.where(others, works.word_counts // length, 0)
            work = np.repeat(np.arange(len(works)), room)
            # Multiples of the golden ratio scatter an author's excerpts evenly over their works.
            scatter = np.arange(len(work)) * 0.6180339887 % 1
            by_author = np.lexsort((scatter, authors[work]))
            turns = np.arange(len(work)) - np.searchsorted(authors[work], authors[work])
            chosen = by_author[np.lexsort((scatter[by_author], turns))[:PROBES_A_LENGTH]]
            sources.append(work[chosen])
            firsts.append(works.word_edges[work[chosen]] + ranges(np.zeros_like(room), room)[chosen] * length)
            lengths.append(np.full(len(chosen), length))
        first, last = np.concatenate(firsts), np.concatenate(firsts) + np.concatenate(lengths) - 1
        passages = Passages.cut(works.tokens, works.word_positions[first], works.word_positions[last] + 1)
        return Probes(passages, np.concatenate(sources))
