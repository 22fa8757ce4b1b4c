"""Delta: the distance from a text's frequencies of words or n-grams to each candidate's."""

from dataclasses import dataclass

import numpy as np

from wordprint.context import Context
from wordprint.corpus.corpus import Corpus, in_pieces
from wordprint.corpus.passages import Passages
from wordprint.corpus.word_lists import topic_free
from wordprint.errors import InputError
from wordprint.features.clues import Leads, clues_from, leaders
from wordprint.features.grams import Grams
from wordprint.methods.base import OutOfFold
from wordprint.methods.distances import DELTAS, spread
from wordprint.methods.options import MethodOptions
from wordprint.numerics.arrays import Array
from wordprint.numerics.groups import sum_by
from wordprint.results import Clue, ClueKind

CLUES = 12
# Words whose part in the lead is worked out exactly, for each text.
WEIGHED_WORDS = 60


@dataclass(frozen=True, eq=False)
class Delta:
    measure: str
    grams: Grams
    words: tuple[str, ...]
    keys: Array
    mean: Array
    deviation: Array
    profiles: Array  # candidates by words, in percent
    grams_a_word: Array  # per candidate, for the clues' rates

    def score(self, passages: Passages) -> Array:
        return self.likeness(self.grams.percents(passages, self.keys), self.profiles)

    def explain(self, passages: Passages, among: Array | None = None) -> tuple[Array, list[list[Clue]]]:
        frequencies = self.grams.percents(passages, self.keys)
        scores = self.likeness(frequencies, self.profiles)
        rivals = leaders(scores, among)
        weights = np.array(
            [self._parts(row, *self.profiles[pair]) for row, pair in zip(frequencies, rivals, strict=True)]
        )
        leads = Leads.of(weights, frequencies * self.grams.sizes(passages)[:, None] / 100).strongest(np.array([CLUES]))
        found, rates = self.grams.locate(passages, self.keys), self.profiles.T * self.grams_a_word * 10
        return scores, clues_from(passages, leads, rivals, rates, self.keys, found, lambda at, _: self._name(at))

    def _name(self, column: int) -> tuple[ClueKind, str]:
        name = self.words[column]
        return "word" if self.grams.are_words else "pattern", name if self.grams.unit == "words" else f"‹{name}›"

    def _parts(self, text: Array, winner: Array, runner_up: Array) -> Array:
        """A word's part is what the lead loses if the text uses it at a rate midway between the two authors'."""
        midway, scale = (winner + runner_up) / 2, self.deviation if DELTAS[self.measure].standardised else 1
        telling = np.abs((text - midway) * (winner - runner_up) / scale**2)
        words = np.argsort(-telling, kind="stable")[:WEIGHED_WORDS]
        variants = np.tile(text, (len(words) + 1, 1))
        variants[np.arange(len(words)), words] = midway[words]
        leads = self.likeness(variants, np.stack([winner, runner_up])) @ [1, -1]
        parts = np.zeros(len(text))
        parts[words] = leads[-1] - leads[:-1]
        return parts

    def likeness(self, frequencies: Array, profiles: Array) -> Array:
        return -DELTAS[self.measure].between(frequencies, profiles, self.mean, self.deviation)


def fit_delta(known: Corpus, options: MethodOptions, context: Context) -> tuple[Delta, OutOfFold]:
    model, probes = profiled(known, options), known.probes()
    counts, sizes = model.grams.counts(known.works, model.keys), model.grams.sizes(known.works)
    author_counts, author_sizes = sum_by(known.work_authors, counts), np.bincount(known.work_authors, sizes)
    frequencies = model.grams.percents(probes.passages, model.keys)
    scores = model.likeness(frequencies, model.profiles)
    for work in np.unique(probes.works):
        rows, author = probes.works == work, known.work_authors[work]
        rest = 100 * (author_counts[author] - counts[work]) / max(author_sizes[author] - sizes[work], 1)
        scores[rows, author] = model.likeness(frequencies[rows], rest[None])[:, 0]
    return model, OutOfFold(scores, probes.works, probes.passages.word_counts)


def profiled(known: Corpus, options: MethodOptions) -> Delta:
    grams = options.grams
    keys = grams.keys_of(options.words) if options.words else _chosen_keys(known, options)
    pieces, texts = in_pieces(known.texts)
    counts, sizes, authors = grams.counts(pieces, keys) * 100.0, grams.sizes(pieces), known.text_authors[texts]
    author_sizes = np.maximum(np.bincount(authors, sizes), 1)
    profiles = sum_by(authors, counts) / author_sizes[:, None]
    deviation = spread(counts / np.maximum(sizes, 1)[:, None])
    words = options.words or grams.spell(known.texts, keys)
    # The mean is over authors, so that a large canon does not become the norm.
    mean = profiles.mean(axis=0)
    return Delta(options.method, grams, words, keys, mean, deviation, profiles, author_sizes / known.author_words)


def _chosen_keys(known: Corpus, options: MethodOptions) -> Array:
    keys, _ = options.grams.ranked(known.texts, options.culling)
    if options.topic_blind:
        keys = keys[np.isin(keys, known.texts.tokens.keys[topic_free(known.texts, known.text_authors)])]
    if len(keys) < options.first_rank:
        message = f"The known texts leave {len(keys)} words to count; lower first_rank, culling or ngram."
        raise InputError(message, code="invalid_option", field="first_rank")
    return keys[options.first_rank - 1 : options.last_rank]
