"""The candidates' texts as every method is fitted on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordprint.corpus.passages import Passages
from wordprint.corpus.tokenizer import keys_of
from wordprint.numerics.arrays import Array, places_in_runs, ranges
from wordprint.texts import Author, texts_of, tokenize_all, worded

PIECE_WORDS, SHORTEST_PIECE = 900, 100
# Pieces down to this length pass for full ones.
NEARLY_A_PIECE = 750
# This share of the authors may have shorter pieces than the rest, whose texts then show what that gains them.
SHORTER_SHARE = 0.1
# An author's neighbouring texts count as one work if they are too short for a piece, or above this many texts in all:
# the ensemble is cubic in the works.
MOST_WORKS = 2500
# An author's only text is held out in this many parts.
PARTS = 3

PROBE_LENGTHS = (100, 400, 1600, 6400)
# For each length: at most this many excerpts, and this many words.
PROBES_A_LENGTH, PROBED_WORDS = 100, 256_000


@dataclass(frozen=True, eq=False)
class Probes:
    """Excerpts of known works, each to be scored as if its work were unknown."""

    passages: Passages
    works: Array


@dataclass(frozen=True, eq=False)
class Known:
    texts: Passages
    text_authors: Array
    text_places: Array  # each text's index among its author's; texts without a word are left out
    works: Passages  # what is held out as a whole: as a rule, the texts
    work_authors: Array

    @staticmethod
    def of(authors: Sequence[Author]) -> "Known":
        tokenize_all(texts_of(authors))
        usable = [worded(author) for author in authors]
        texts = Passages.of([text.tokens for text in texts_of(usable)])
        sizes = np.array([len(author.texts) for author in usable])
        text_authors = np.repeat(np.arange(len(authors)), sizes)
        to_fill_a_piece = np.ceil(SHORTEST_PIECE * sizes / np.bincount(text_authors, texts.word_counts)).astype(np.intp)
        merged = np.maximum(to_fill_a_piece, -(-len(texts) // MOST_WORKS))
        merged = np.maximum(np.minimum(merged, sizes // 2), 1)[text_authors]
        firsts = np.flatnonzero(ranges(np.zeros_like(sizes), sizes) % merged == 0)
        works, work_authors = texts.merged(firsts), text_authors[firsts]
        works, sources = works.divide(np.where(sizes[work_authors] == 1, np.minimum(works.word_counts, PARTS), 1))
        places = [place for author in authors for place, text in enumerate(author.texts) if text.tokens.word_count]
        return Known(texts, text_authors, np.array(places), works, work_authors[sources])

    @property
    def author_count(self) -> int:
        return int(self.work_authors[-1]) + 1

    @cached_property
    def author_words(self) -> Array:
        return np.bincount(self.work_authors, self.works.word_counts)

    @cached_property
    def has_one_text(self) -> Array:
        return np.bincount(self.text_authors) == 1

    @cached_property
    def remaining(self) -> Array:
        """The share of its author's words that is left when a work is held out."""
        return 1 - self.works.word_counts / self.author_words[self.work_authors]

    @cached_property
    def piece_words(self) -> int:
        """A length that the authors' works can all give. Pieces of unlike lengths would be told apart by that alone."""
        pieces, works = in_pieces(self.works)
        usual = np.bincount(self.work_authors[works], pieces.word_counts**2) / self.author_words
        shortest = int(np.quantile(usual, SHORTER_SHARE, method="lower"))
        return PIECE_WORDS if shortest >= NEARLY_A_PIECE else max(shortest, SHORTEST_PIECE)

    @cached_property
    def pieces(self) -> tuple[Passages, Array]:
        return in_pieces(self.works, self.piece_words)

    def word_list(self, words: tuple[str, ...] | Array) -> tuple[tuple[str, ...], Array]:
        """The spellings and keys of a user's words, or of types of the known texts."""
        if isinstance(words, tuple):
            return words, keys_of(words)
        return tuple(self.texts.tokens.spell(words)), self.texts.tokens.keys[words]

    def probes(self, lengths: Sequence[int] = PROBE_LENGTHS) -> Probes:
        """Drawn evenly from the authors. A work under the shortest length is taken whole."""
        works, sources, firsts, sizes = self.works, [], [], []
        for length in lengths:
            room = np.maximum(works.word_counts // length, length == PROBE_LENGTHS[0]) * (self.remaining > 0)
            work = np.repeat(np.arange(len(works)), room)
            chosen = _in_turns(self.work_authors[work])[: min(PROBES_A_LENGTH, PROBED_WORDS // length)]
            sources.append(work[chosen])
            firsts.append(works.word_edges[work[chosen]] + ranges(np.zeros_like(room), room)[chosen] * length)
            sizes.append(np.minimum(works.word_counts[work[chosen]], length))
        first, last = np.concatenate(firsts), np.concatenate(firsts) + np.concatenate(sizes) - 1
        passages = Passages.cut(works.tokens, works.word_positions[first], works.word_positions[last] + 1)
        return Probes(passages, np.concatenate(sources))


def in_pieces(passages: Passages, words: int = PIECE_WORDS) -> tuple[Passages, Array]:
    """Pieces of about so many words, and each piece's passage."""
    return passages.divide(np.maximum((passages.word_counts + words // 2) // words, 1))


def _in_turns(authors: Array) -> Array:
    """An order in which the authors take turns, and each one's items come from all over their works."""
    # Multiples of the golden ratio scatter evenly.
    scatter = np.arange(len(authors)) * 0.6180339887 % 1
    by_author = np.lexsort((scatter, authors))
    return by_author[np.lexsort((scatter[by_author], places_in_runs(authors)))]
