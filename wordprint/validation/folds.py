"""Which texts are held out together, and against whom they are judged."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordprint.corpus.corpus import Corpus
from wordprint.numerics.arrays import Array, ranges
from wordprint.provenance import SEED
from wordprint.texts import Author, Text, in_fixed_order

NEVER = -1


@dataclass(frozen=True, eq=False)
class Round:
    """One fit: the candidates as they are known to it, each one's index among all authors, and the texts to judge."""

    candidates: tuple[Author, ...]
    authors: Array
    held_out: Array


@dataclass(frozen=True, eq=False)
class Folds:
    names: tuple[str, ...]
    texts: tuple[Text, ...]  # by author, and at random within each
    rows: Array  # per text: its row in the corpus
    authors: Array  # per text
    words: Array  # per text: the author's own
    folds: Array  # per text; NEVER if its author would be left with none
    distinct: Array  # per text: whether it stands for itself, which of one author's near-copies only one does

    @cached_property
    def judged(self) -> Array:
        return self.distinct & (self.folds != NEVER)

    @staticmethod
    def of(corpus: Corpus, count: int, shuffled: bool) -> "Folds":
        rows = np.flatnonzero(corpus.known.word_counts)
        owners = corpus.owners[rows]
        draws = np.random.default_rng(SEED).random(len(rows))
        rows = rows[np.argsort(draws) if shuffled else np.lexsort((draws, owners))]
        _, firsts, groups = np.unique(corpus.common.groups[rows], return_index=True, return_inverse=True)
        distinct = np.zeros(len(rows), bool)
        distinct[np.unique(groups * corpus.author_count + owners, return_index=True)[1]] = True
        # Dealt in turn, so that an author's texts fall in different folds. Near-copies follow the first of them.
        spare = np.bincount(owners, distinct)[owners] > 1
        folds = np.where(spare, np.cumsum(spare & (firsts[groups] == np.arange(len(rows)))) % count, NEVER)
        folds = folds[firsts[groups]]
        for own in np.split(np.arange(len(rows)), np.flatnonzero(np.diff(owners)) + 1):
            if folds[own].min() == folds[own].max() != NEVER:
                folds[groups == groups[own[0]]] = NEVER
        names, texts = (
            tuple(author.name for author in corpus.authors),
            tuple(corpus.sources[row] for row in rows.tolist()),
        )
        return Folds(names, texts, rows, owners, corpus.known.word_counts[rows], folds, distinct)

    def rounds(self, candidates: int, known_texts: int | None) -> list[Round]:
        """In each fold the authors are dealt into groups of that size, so every held-out text is judged once."""
        random = np.random.default_rng(SEED)
        edges = np.searchsorted(self.authors, np.arange(len(self.names) + 1))
        index_of = {name: index for index, name in enumerate(self.names)}

        def known(author: int, fold: int) -> Author:
            own = [self.texts[i] for i in range(edges[author], edges[author + 1]) if self.folds[i] != fold]
            return Author(self.names[author], own[:known_texts])

        rounds = []
        for fold in np.unique(self.folds[self.folds != NEVER]):
            dealt = random.permutation(len(self.names))
            for first in range(0, len(dealt), candidates):
                tested = dealt[first : first + candidates]
                own = ranges(edges[tested], edges[tested + 1])
                if len(held_out := np.sort(own[(self.folds[own] == fold) & self.judged[own]])):
                    # The last group is filled up with rivals from the first.
                    members = [*tested, *dealt[: candidates - len(tested)]]
                    group = in_fixed_order([known(author, fold) for author in members], at_least=2)
                    rounds.append(Round(group, np.array([index_of[author.name] for author in group]), held_out))
        return rounds
