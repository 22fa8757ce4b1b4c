"""Delta: the distance from a text's word frequencies to each candidate's."""

from dataclasses import dataclass

import numpy as np

from wordprint.context import Context
from wordprint.corpus.corpus import Corpus, in_pieces
from wordprint.corpus.passages import Passages
from wordprint.corpus.word_lists import most_frequent, topic_free
from wordprint.errors import InputError
from wordprint.features.clues import Leads, clues_from, leaders, word_occurrences
from wordprint.methods.base import Rehearsal
from wordprint.methods.distances import DELTAS, percent_frequencies, spread
from wordprint.methods.options import MethodOptions
from wordprint.numerics.arrays import Array
from wordprint.numerics.groups import sum_by
from wordprint.results import Clue

CLUES = 12
# Words whose part in the lead is worked out exactly, for each text.
WEIGHED_WORDS = 60


@dataclass(frozen=True, eq=False)
class Delta:
    measure: str
    words: tuple[str, ...]
    keys: Array
    mean: Array
    deviation: Array
    profiles: Array  # candidates by words, in percent

    def score(self, passages: Passages) -> Array:
        return self.likeness(percent_frequencies(passages, self.keys), self.profiles)

    def explain(self, passages: Passages) -> tuple[Array, list[list[Clue]]]:
        frequencies = percent_frequencies(passages, self.keys)
        scores = self.likeness(frequencies, self.profiles)
        rivals = leaders(scores)
        weights = np.array(
            [self._parts(row, *self.profiles[pair]) for row, pair in zip(frequencies, rivals, strict=True)]
        )
        leads = Leads.of(weights, frequencies * passages.word_counts[:, None] / 100).strongest(np.array([CLUES]))
        found, rates = word_occurrences(passages, self.keys), self.profiles.T * 10
        return scores, clues_from(
            passages, leads, rivals, rates, self.keys, found, lambda at, _: ("word", self.words[at])
        )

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


def fit_delta(known: Corpus, options: MethodOptions, context: Context) -> tuple[Delta, Rehearsal]:
    model, probes = profiled(known, options), known.probes()
    work_counts = known.works.counts(model.keys) * 100
    frequencies = percent_frequencies(probes.passages, model.keys)
    scores = model.likeness(frequencies, model.profiles)
    for work in np.unique(probes.works):
        rows, author = probes.works == work, known.work_authors[work]
        rest = (model.profiles[author] - work_counts[work] / known.author_words[author]) / known.remaining[work]
        scores[rows, author] = model.likeness(frequencies[rows], rest[None])[:, 0]
    return model, Rehearsal(scores, probes.works, probes.passages.word_counts)


def profiled(known: Corpus, options: MethodOptions) -> Delta:
    words, keys = known.word_list(options.words or _chosen_words(known, options))
    pieces, texts = in_pieces(known.texts)
    counts = pieces.counts(keys) * 100.0
    profiles = sum_by(known.text_authors[texts], counts) / known.author_words[:, None]
    deviation = spread(counts / pieces.word_counts[:, None])
    # The mean is over authors, so that a large canon does not become the norm.
    return Delta(options.method, words, keys, profiles.mean(axis=0), deviation, profiles)


def _chosen_words(known: Corpus, options: MethodOptions) -> Array:
    types = most_frequent(known.texts, options.culling)
    if options.topic_blind:
        types = types[np.isin(types, topic_free(known.texts, known.text_authors))]
    if len(types) < options.first_rank:
        message = f"The known texts leave {len(types)} words to count; lower first_rank or culling."
        raise InputError(message, code="invalid_option", field="first_rank")
    return types[options.first_rank - 1 : options.last_rank]
