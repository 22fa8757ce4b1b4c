"""The one vectorizer: counts a text's features in several views, and explains them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordprint.corpus.corpus import Corpus
from wordprint.corpus.passages import Passages
from wordprint.corpus.tokens import WORD
from wordprint.corpus.word_lists import function_words, most_shared, topic_free
from wordprint.features.cells import Cells, Pieces
from wordprint.features.counting import in_one_table, keys_of_views
from wordprint.features.glossary import Glossary
from wordprint.features.networks import Adjacency
from wordprint.features.rows import Rows
from wordprint.features.vectors import Vectors, WeightedView
from wordprint.features.views import NO_WORDS, Characters, Network, Runs, View
from wordprint.numerics.arrays import Array

UNMASKED_WORDS = 280
# A rarer word owes its place to these very texts, so new ones would show more masks, like those of the largest canon.
FEWEST_USES = 10
NODES = 60

PUNCTUATION = Runs(4, NO_WORDS)
WORDS = Runs(1)


@dataclass(frozen=True, eq=False)
class Vectorizer:
    views: tuple[View, ...]
    keys: Array  # of all the views, ascending
    piece_words: int
    punctuation: bool
    glossary: Glossary

    @staticmethod
    def of(
        views: Sequence[WeightedView], vectors: Sequence[Vectors], rows: Rows, piece_words: int, punctuation: bool
    ) -> "Vectorizer":
        counted, keys = tuple(own.view for own in views), keys_of_views([own.keys for own in vectors])
        return Vectorizer(counted, keys, piece_words, punctuation, Glossary.of(counted, vectors, rows.pieces))

    def cut(self, passages: Passages) -> Pieces:
        return Pieces.of(passages if self.punctuation else words_only(passages), self.piece_words)

    def cells(self, cut: Pieces) -> Cells:
        return cut.cells(in_one_table([view.count(cut.pieces) for view in self.views]), self.keys)


def views_for(known: Corpus, topic_blind: bool, punctuation: bool) -> list[WeightedView]:
    """Single words come first and characters last, as the glossary needs."""
    texts, authors = known.texts, known.text_authors
    network = WeightedView(Network(Adjacency(), *known.word_list(function_words(texts, authors)[:NODES])), 0.1)
    unmasked = topic_free(texts, authors) if topic_blind else most_shared(texts, authors)[:UNMASKED_WORDS]
    kept = np.sort(texts.tokens.keys[unmasked[texts.tokens.type_counts[unmasked] >= FEWEST_USES]])
    patterns = [WeightedView(Runs(2, kept), 0.35), WeightedView(Runs(3, kept), 0.65)]
    patterns += [WeightedView(PUNCTUATION, 0.13)] * punctuation
    if topic_blind:
        return [WeightedView(Runs(1, kept), 0.3), network, *patterns]
    wording = [WeightedView(WORDS, 1.1, keeps_rare=True), WeightedView(Runs(2, shaped=False), 0.7), network]
    return [*wording, *(patterns if punctuation else ()), WeightedView(Characters(), 0.6, keeps_rare=True)]


def words_only(passages: Passages) -> Passages:
    """Without punctuation and capitals."""
    words = passages.tokens.words()
    return Passages(replace(words, flags=words.flags & WORD), passages.word_edges)
