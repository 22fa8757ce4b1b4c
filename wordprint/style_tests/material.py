"""All texts of a request, cut into short units and counted once."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from wordprint.corpus.corpus import Corpus
from wordprint.corpus.function_words import PERSONAL_PRONOUNS
from wordprint.corpus.passages import Passages
from wordprint.corpus.recurring import is_unspaced
from wordprint.corpus.tokenizer import keys_of
from wordprint.corpus.word_lists import function_words, is_english, type_counts
from wordprint.numerics.arrays import Array, index_in
from wordprint.numerics.groups import sum_by
from wordprint.style_tests.features import Counts
from wordprint.style_tests.habits import Units
from wordprint.style_tests.options import StyleTestOptions
from wordprint.style_tests.surface import count_surface

UNIT_WORDS = 100
SHORTEST_TEXT = 2 * UNIT_WORDS
COMMON_WORDS = 300
BLOCK_UNITS = 20


@dataclass(frozen=True, eq=False)
class Material:
    """A writer is a candidate or, after them, a subject: one questioned text, or all those of the second author."""

    english: bool
    common: list[str]
    units: Units
    surface: Counts
    unit_edges: Array  # work i is units[unit_edges[i]:unit_edges[i + 1]]
    work_edges: Array  # writer i has the works from work_edges[i] to work_edges[i + 1]
    words: Array  # of each writer
    rates: Array  # writers by common words

    @staticmethod
    def of(canons: Corpus, text_edges: Array, options: StyleTestOptions) -> "Material":
        """`text_edges` divide the texts among the writers."""
        works, work_edges = _works(canons.passages, text_edges)
        pieces, sources = works.split(UNIT_WORDS)
        english, tokens = is_english(canons.known), works.tokens
        # Who speaks, and of whom, changes from work to work.
        common = function_words(canons.known, canons.owners)
        if english:
            common = common[index_in(np.sort(keys_of(PERSONAL_PRONOUNS)), tokens.keys[common]) < 0]
        common = common[:COMMON_WORDS]
        types = type_counts(pieces)
        units = Units(types, types[:, common].astype(np.int16).toarray(), pieces.word_counts)

        surface = count_surface(works, pieces, english)
        if is_unspaced(canons.known):
            del surface["word_length"], surface["hyphenated_compounds"]
        if options.favoured and options.avoided:
            favoured, avoided = (
                np.bincount(pieces.rows, tokens.columns(keys_of(side)) >= 0, len(pieces))
                for side in (options.favoured, options.avoided)
            )
            surface["bundle"] = np.column_stack([favoured + avoided, favoured])

        unit_edges = np.searchsorted(sources, np.arange(len(works) + 1))
        words = np.diff(canons.passages.word_edges[text_edges])
        writers = np.repeat(np.arange(len(words)), np.diff(unit_edges[work_edges]))
        rates = sum_by(writers, units.common, len(words)) / np.maximum(words, 1)[:, None]
        return Material(english, tokens.spell(common), units, surface, unit_edges, work_edges, words, rates)

    def variances(self, writers: Array) -> Array:
        """Of each common word's rate among one writer's blocks, on average over these writers."""
        # Half of Poisson's variance is added, since a few blocks can agree by chance.
        total = self.rates[writers].mean(axis=0) / (BLOCK_UNITS * UNIT_WORDS) / 2 + 1e-12
        for writer in writers:
            units, _, _ = self.part(writer, writer + 1)
            starts = np.arange(max(len(units.words) // BLOCK_UNITS, 1)) * BLOCK_UNITS
            rates = np.add.reduceat(units.common, starts, dtype=float) / np.add.reduceat(units.words, starts)[:, None]
            total += rates.var(axis=0) / len(writers)
        return total

    def part(self, first_writer: int, end_writer: int) -> tuple[Units, Counts, Array]:
        """These writers' units and surface counts, with the edges of their works among those units."""
        edges = self.unit_edges[self.work_edges[first_writer] : self.work_edges[end_writer] + 1]
        rows = slice(edges[0], edges[-1])
        return self.units[rows], {name: columns[rows] for name, columns in self.surface.items()}, edges - edges[0]


def _works(texts: Passages, text_edges: Array) -> tuple[Passages, Array]:
    """The texts, with each writer's shortest joined to their neighbours so that every work has two units."""
    firsts: list[int] = []
    work_edges = [0]
    words = texts.word_edges
    for first, end in pairwise(text_edges):
        firsts.append(first)
        for text in range(first + 1, end):
            if min(words[text] - words[firsts[-1]], words[end] - words[text]) >= SHORTEST_TEXT:
                firsts.append(text)
        work_edges.append(len(firsts))
    return Passages(texts.tokens, texts.edges[[*firsts, len(texts)]]), np.array(work_edges)
