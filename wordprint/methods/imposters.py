"""General Imposters (Koppel and Winter 2014): how often is an author nearer to the text than the others are?"""

from dataclasses import dataclass

import numpy as np

from wordprint.context import Context
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.passages import Passages
from wordprint.corpus.word_lists import most_shared, topic_free
from wordprint.features.clues import Leads, clues_from, leaders, word_occurrences
from wordprint.methods.base import OutOfFold
from wordprint.methods.options import MethodOptions
from wordprint.numerics.arrays import Array, unit_rows
from wordprint.numerics.groups import sum_by
from wordprint.provenance import SEED
from wordprint.results import Clue

ROUNDS, WORDS, CLUES = 100, 600, 12


@dataclass(frozen=True, eq=False)
class Imposters:
    words: tuple[str, ...]
    keys: Array
    profiles: Array  # authors by words: the mean of their pieces' root shares
    rates: Array  # words by authors, per 1,000 words

    def score(self, passages: Passages) -> Array:
        return self.wins(_roots(passages.counts(self.keys)), self.profiles)

    def explain(self, passages: Passages, among: Array | None = None) -> tuple[Array, list[list[Clue]]]:
        counts = passages.counts(self.keys)
        scores = self.wins(_roots(counts), self.profiles)
        rivals, weights = leaders(scores, among), []
        for text, (first, second) in zip(_roots(counts), rivals, strict=True):
            distances = np.abs(self.profiles - text) / np.maximum(self.profiles, text).sum(axis=1, keepdims=True)
            rival = distances[second] if second >= 0 else np.delete(distances, first, axis=0).mean(axis=0)
            weights.append(rival - distances[first])
        leads = Leads.of(np.array(weights), counts).strongest(np.array([CLUES]))
        found = word_occurrences(passages, self.keys)
        return scores, clues_from(
            passages, leads, rivals, self.rates, self.keys, found, lambda at, _: ("word", self.words[at])
        )

    def wins(self, texts: Array, profiles: Array) -> Array:
        """The share of rounds in which each author is nearer by minmax than the round's imposters.

        A round draws half of the words, and half of the other authors.
        """
        random, count = np.random.default_rng(SEED), len(profiles)
        drawn = (random.random((len(self.keys), ROUNDS)) < 0.5).astype(np.float32)
        # One more than half, so that an author who is among them has a stand-in.
        imposters = np.argsort(random.random((count, ROUNDS)), axis=0)[: max((count - 1) // 2, 1) + 1]
        is_drawn = np.zeros((count, ROUNDS), bool)
        np.put_along_axis(is_drawn, imposters[:-1], True, axis=0)
        shares = np.empty((len(texts), count))
        for row, text in enumerate(texts):
            likeness = (np.minimum(profiles, text) @ drawn) / (np.maximum(profiles, text) @ drawn + 1e-9)
            theirs = np.take_along_axis(likeness, imposters, axis=0)
            wins = np.where(is_drawn, likeness >= theirs.max(axis=0), likeness > theirs[:-1].max(axis=0))
            # Likeness itself breaks ties, far below the worth of a round.
            shares[row] = (wins.sum(axis=1) + likeness.mean(axis=1) / 100) / (ROUNDS + 0.01)
        return shares


def fit_imposters(known: Corpus, options: MethodOptions, context: Context) -> tuple[Imposters, OutOfFold]:
    texts, authors = known.texts, known.text_authors
    types = topic_free(texts, authors) if options.topic_blind else most_shared(texts, authors, punctuation=True)
    words, keys = known.word_list(options.words or types[:WORDS])
    pieces, works = known.pieces
    counts, owners, probes = pieces.counts(keys), known.work_authors[works], known.probes()
    roots, size = _roots(counts), int(np.median(np.bincount(owners)))

    def profile(rows: Array) -> Array:
        """A profile of more text is nearer to every text, so none has more pieces than the usual author."""
        return roots[rows[np.linspace(0, len(rows) - 1, min(size, len(rows))).astype(np.intp)]].mean(axis=0)

    profiles = np.array([profile(np.flatnonzero(owners == author)) for author in range(known.author_count)])
    model = Imposters(words, keys, profiles, sum_by(owners, counts).T * (1000 / known.author_words))
    probed, scores = _roots(probes.passages.counts(keys)), np.empty((len(probes.works), known.author_count))
    for work in np.unique(probes.works):
        author, without = known.work_authors[work], profiles.copy()
        without[author] = profile(np.flatnonzero((owners == author) & (works != work)))
        scores[probes.works == work] = model.wins(probed[probes.works == work], without)
        context.progress(work / len(known.works))
    return model, OutOfFold(scores, probes.works, probes.passages.word_counts)


def _roots(counts: Array) -> Array:
    return unit_rows(np.sqrt(counts, dtype=np.float32))
