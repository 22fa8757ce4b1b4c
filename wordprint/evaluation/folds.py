"""Which texts are held out together, and against whom they are judged."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordprint.numerics.arrays import Array, ranges
from wordprint.provenance import SEED
from wordprint.texts import Author, Text, in_fixed_order, texts_of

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
    authors: Array  # per text
    folds: Array  # per text; NEVER for an author's only one

    @staticmethod
    def of(authors: Sequence[Author], count: int, shuffled: bool) -> "Folds":
        sizes = np.array([len(author.texts) for author in authors])
        owners = np.repeat(np.arange(len(authors)), sizes)
        texts = texts_of(authors)
        draws = np.random.default_rng(SEED).random(len(texts))
        order = np.argsort(draws) if shuffled else np.lexsort((draws, owners))
        # Dealt in turn, so that an author's texts fall in different folds and one is always left.
        spare = sizes[owners] > 1
        folds = np.where(spare, np.cumsum(spare) % count, NEVER)
        return Folds(tuple(author.name for author in authors), tuple(texts[i] for i in order), owners, folds)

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
                if len(held_out := np.sort(own[self.folds[own] == fold])):
                    # The last group is filled up with rivals from the first.
                    members = [*tested, *dealt[: candidates - len(tested)]]
                    group = in_fixed_order([known(author, fold) for author in members], at_least=2)
                    rounds.append(Round(group, np.array([index_of[author.name] for author in group]), held_out))
        return rounds
