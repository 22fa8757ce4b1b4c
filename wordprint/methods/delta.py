"""Delta: the distance from a text's word frequencies to each candidate's."""

from dataclasses import dataclass

import numpy as np

from wordprint.arrays import Array, sum_by
from wordprint.context import Context
from wordprint.distances import DELTAS, percent_frequencies, spread
from wordprint.errors import InputError
from wordprint.known import Known
from wordprint.methods.options import MethodOptions
from wordprint.passages import Passages
from wordprint.tokenizer import keys_of
from wordprint.word_lists import most_frequent, topic_free


@dataclass(frozen=True, eq=False)
class Delta:
    measure: str
    keys: Array
    mean: Array
    deviation: Array
    profiles: Array  # candidates by words, in percent

    def score(self, passages: Passages) -> Array:
        return self.likeness(percent_frequencies(passages, self.keys), self.profiles)

    def likeness(self, frequencies: Array, profiles: Array) -> Array:
        return -DELTAS[self.measure].between(frequencies, profiles, self.mean, self.deviation)


def fit_delta(known: Known, options: MethodOptions, context: Context) -> tuple[Delta, Array]:
    keys = _chosen_words(known, options)
    pieces, piece_works = known.pieces
    counts = pieces.counts(keys) * 100.0
    frequencies = counts / np.maximum(pieces.word_counts, 1)[:, None]
    work_counts = sum_by(piece_works, counts)
    author_counts = sum_by(known.work_authors, work_counts)
    profiles = author_counts / known.author_words[:, None]
    # The mean is over authors, so that a large canon does not become the norm.
    model = Delta(options.method, keys, profiles.mean(axis=0), spread(frequencies), profiles)

    probes = percent_frequencies(known.probes.passages, keys)
    held_out = model.likeness(probes, profiles)
    works = known.probes.works
    authors = known.work_authors[works]
    rest = (author_counts[authors] - work_counts[works]) / (
        known.author_words[authors] - known.works.word_counts[works]
    )[:, None]
    for row, author in enumerate(authors):
        held_out[row, author] = model.likeness(probes[row, None], rest[row, None])[0, 0]
    return model, held_out


def _chosen_words(known: Known, options: MethodOptions) -> Array:
    if options.words is not None:
        return keys_of(options.words)
    types = most_frequent(known.texts, options.culling)
    if options.topic_blind:
        types = types[np.isin(types, topic_free(known.texts, known.text_authors))]
    if len(types) < options.first_rank:
        message = f"The known texts leave {len(types)} words to count; lower first_rank or culling."
        raise InputError(message, code="invalid_option", field="first_rank")
    return known.texts.tokens.keys[types[options.first_rank - 1 : options.last_rank]]
