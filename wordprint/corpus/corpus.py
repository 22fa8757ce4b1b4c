"""A set of authors: their own words, and the works and pieces that every method is fitted on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from wordprint.context import Context
from wordprint.corpus.marks import Marks
from wordprint.corpus.passages import Passages
from wordprint.corpus.preparing import Prepared
from wordprint.corpus.recurring import Common, joined, set_aside_recurring
from wordprint.corpus.tokenizer import keys_of
from wordprint.corpus.tokens import Tokens
from wordprint.errors import InputError
from wordprint.numerics.arrays import Array, places_in_runs, ranges
from wordprint.options import Options
from wordprint.results import PreparedText, SetAside
from wordprint.texts import Author, Text, texts_of, tokenize_all

# Below this, counts of single words are mostly noise.
ENOUGH_WORDS = 1000
SMALLEST_SAMPLE, LARGEST_SAMPLE = 100, 10_000_000
# Of each kind in a known text, since every answer lists them. The words are counted in full.
MOST_KNOWN_SPANS = 10

PIECE_WORDS, SHORTEST_PIECE = 900, 100
# Pieces down to this length pass for full ones.
NEARLY_A_PIECE = 750
# This share of the authors may have shorter pieces than the rest, whose texts then show what that gains them.
SHORTER_SHARE = 0.1
# An author's neighbouring texts count as one work if they are too short for a piece, or above this many texts in all:
# the ensemble is cubic in the works.
MOST_WORKS = 2500
# Where half of the authors have only one text, too few could be held out whole, so those are held out in parts.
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
class Corpus:
    """It has a row for each text: each author's in turn, then any questioned ones."""

    authors: tuple[Author, ...]
    prepared: Prepared
    edges: Array  # author i wrote the rows from edges[i] up to edges[i + 1]

    @staticmethod
    def of(
        authors: Sequence[Author],
        options: Options | None = None,
        questioned: Sequence[Text] = (),
        context: Context | None = None,
        compared: bool = True,
    ) -> "Corpus":
        """Unless the texts are `compared`, they lose only what each shows by itself."""
        sources = (*texts_of(authors), *questioned)
        tokenize_all(sources)
        parts: list[Tokens] = []
        for text in sources:
            (context or Context()).progress(len(parts) / len(sources))
            parts.append(text.tokens)
        marks = Marks.by_form(Passages.of(parts), sources, options or Options())
        sizes = [len(author.texts) for author in authors]
        owners = np.arange(len(authors) + len(questioned)).repeat(sizes + [1] * len(questioned))
        common = set_aside_recurring(marks, owners, owners >= len(authors)) if compared else None
        return Corpus(tuple(authors), Prepared.of(sources, marks, common), np.cumsum([0, *sizes]))

    @property
    def author_count(self) -> int:
        return len(self.authors)

    @property
    def sources(self) -> Sequence[Text]:
        return self.prepared.texts

    @property
    def passages(self) -> Passages:
        """Every row's own words."""
        return self.prepared.passages

    @property
    def common(self) -> Common:
        assert self.prepared.common, "The texts were not compared."
        return self.prepared.common

    @cached_property
    def known(self) -> Passages:
        """The authors' rows."""
        edges = self.passages.edges[: self.edges[-1] + 1]
        return self.passages if len(edges) > len(self.passages) else Passages(self.passages.tokens[: edges[-1]], edges)

    @cached_property
    def owners(self) -> Array:
        """Each known row's author."""
        return np.repeat(np.arange(len(self.authors)), np.diff(self.edges))

    @cached_property
    def word_ids(self) -> Array:
        """The type of every word in turn; `passages.word_edges` divides them into rows."""
        return self.passages.tokens.ids.take(self.passages.word_positions)

    @cached_property
    def word_edges(self) -> Array:
        """Divides `word_ids` into canons."""
        return self.passages.word_edges[self.edges]

    @cached_property
    def sizes(self) -> Array:
        """Words in each canon."""
        return np.diff(self.word_edges)

    @property
    def common_size(self) -> int:
        """The largest sample that every canon of a useful size can give, so that one scrap does not shrink them all."""
        useful = self.sizes[self.sizes >= ENOUGH_WORDS]
        return int(np.clip((useful if len(useful) > 1 else self.sizes).min(), SMALLEST_SAMPLE, LARGEST_SAMPLE))

    @property
    def set_aside(self) -> tuple[tuple[int, tuple[SetAside, ...]], ...]:
        """Of the known rows that lost anything."""
        return tuple(
            (row, tuple(replace(part, spans=part.spans[:MOST_KNOWN_SPANS]) for part in parts))
            for row, parts in self.prepared.set_aside.items()
            if row < self.edges[-1]
        )

    def report(self) -> tuple[PreparedText, ...]:
        return (*self.prepared.report(int(self.edges[-1])), *known_report(self.authors, self.set_aside))

    def require_words(self, field: str = "candidates", count: int | None = None) -> "Corpus":
        """Refuses a corpus in which an author, or one of the first `count`, has no words. No model can be fitted."""
        for author in np.flatnonzero(self.sizes[:count] == 0):
            rows = range(*self.edges[author : author + 2])
            kinds = sorted({part.kind for row in rows for part in self.prepared.set_aside.get(row, ())})
            besides = f" besides what is set aside ({', '.join(kinds).replace('_', ' ')})" if kinds else ""
            message = f"The texts of {self.authors[author].name!r} hold no words{besides}; give at least one that does."
            raise InputError(message, code="empty_author", field=field)
        return self

    @cached_property
    def text_rows(self) -> Array:
        """The rows that models are fitted on: those with words, and of one author's near-copies only the longest."""
        words = self.known.word_counts
        longest = np.argsort(-words, kind="stable")[: np.count_nonzero(words)]
        cells = self.common.groups[longest] * len(self.authors) + self.owners[longest]
        return np.sort(longest[np.unique(cells, return_index=True)[1]])

    @cached_property
    def texts(self) -> Passages:
        return self.known if len(self.text_rows) == len(self.known) else self.known.select(self.text_rows)

    @cached_property
    def text_authors(self) -> Array:
        return self.owners[self.text_rows]

    @property
    def works(self) -> Passages:
        """What is held out as a whole: as a rule, the texts."""
        return self._works[0]

    @cached_property
    def work_authors(self) -> Array:
        return self.text_authors[self._works[1]]

    @cached_property
    def work_groups(self) -> Array:
        """Per work: the first of those to be held out with it, since other authors have near-copies of its texts."""
        firsts, groups = self._works[1], self.common.groups[self.text_rows]
        text_works = firsts.searchsorted(np.arange(len(groups)), "right") - 1
        _, leaders, which = np.unique(groups, return_index=True, return_inverse=True)
        return joined(text_works, text_works[leaders[which]], len(firsts))

    @cached_property
    def _works(self) -> tuple[Passages, Array]:
        """The works, and the first text of each."""
        texts, authors = self.texts, self.text_authors
        sizes = np.bincount(authors)
        to_fill_a_piece = np.ceil(SHORTEST_PIECE * sizes / np.bincount(authors, texts.word_counts)).astype(np.intp)
        merged = np.maximum(to_fill_a_piece, -(-len(texts) // MOST_WORKS))
        merged = np.maximum(np.minimum(merged, sizes // 2), 1)[authors]
        firsts = np.flatnonzero(ranges(np.zeros_like(sizes), sizes) % merged == 0)
        works = texts.merged(firsts)
        is_divided = (sizes[authors[firsts]] == 1) & (np.mean(sizes == 1) >= 0.5)
        works, sources = works.divide(np.where(is_divided, np.minimum(works.word_counts, PARTS), 1))
        return works, firsts[sources]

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


def known_report(
    authors: Sequence[Author], set_aside: Sequence[tuple[int, tuple[SetAside, ...]]]
) -> tuple[PreparedText, ...]:
    """The known texts that lost anything, or have a warning. No content is loaded."""
    parts, rows = dict(set_aside), enumerate((author.name, text) for author in authors for text in author.texts)
    return tuple(
        PreparedText(name, text.title, text.sha256, parts.get(row, ()), text.warnings)
        for row, (name, text) in rows
        if row in parts or text.warnings
    )


def in_pieces(passages: Passages, words: int = PIECE_WORDS) -> tuple[Passages, Array]:
    """Pieces of about so many words, and each piece's passage."""
    return passages.divide(np.maximum((passages.word_counts + words // 2) // words, 1))


def _in_turns(authors: Array) -> Array:
    """An order in which the authors take turns, and each one's items come from all over their works."""
    # Multiples of the golden ratio scatter evenly.
    scatter = np.arange(len(authors)) * 0.6180339887 % 1
    by_author = np.lexsort((scatter, authors))
    return by_author[np.lexsort((scatter[by_author], places_in_runs(authors)))]
