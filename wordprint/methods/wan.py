"""WAN: the relative entropy from a text's network of function words to each candidate's."""

from dataclasses import dataclass, replace

import numpy as np

from wordprint.arrays import Array
from wordprint.context import Context
from wordprint.function_words import PERSONAL_PRONOUNS
from wordprint.known import Known
from wordprint.methods.options import MethodOptions
from wordprint.networks import (
    SENTENCE_ENDS,
    Adjacency,
    background_transitions,
    limit_probabilities,
    relative_entropy,
    smoothed_transitions,
    transitions,
)
from wordprint.passages import Passages
from wordprint.tokenizer import keys_of
from wordprint.word_lists import function_words

# Transitions' worth of the pooled candidates' row that each profile's row is given.
SMOOTHING = 300
NODE_CHOICES = range(20, 81, 10)
# Networks are dense, so passages are scored this many cells at a time.
CELLS_AT_ONCE = 1 << 20


@dataclass(frozen=True)
class Variant:
    nodes: int
    window: int
    stoppers: str
    smoothed: bool = False
    personal_pronouns: bool = True
    skips_empty_rows: bool = False
    unit: int = 1


VARIANTS = {
    "wan": Variant(100, 10, SENTENCE_ENDS, smoothed=True),
    "wan-paper": Variant(60, 10, SENTENCE_ENDS, personal_pronouns=False),
    "wan-egan": Variant(100, 5, "", skips_empty_rows=True, unit=100),
}


@dataclass(frozen=True, eq=False)
class Wan:
    variant: Variant
    adjacency: Adjacency
    keys: Array
    background: Array
    profiles: Array  # P, as candidates by nodes by nodes

    def score(self, passages: Passages) -> Array:
        scores = np.empty((len(passages), len(self.profiles)))
        for rows, batch in passages.batches(CELLS_AT_ONCE // self.background.size):
            scores[rows] = self.likeness(*self.chains(batch), self.profiles)
        return scores

    def chains(self, passages: Passages) -> tuple[Array, Array]:
        """Each passage's P and π."""
        networks = self.adjacency.count(passages, self.keys)
        if self.variant.smoothed:
            # π as observed: a short text's empty rows would otherwise spread it over words that it never uses.
            return transitions(networks, 0), transitions(networks.sum(axis=-1), 0)
        limits = limit_probabilities(transitions(networks), passages.counts(self.keys))
        return self.profiles_of(networks), limits

    def profiles_of(self, networks: Array) -> Array:
        if self.variant.smoothed:
            return smoothed_transitions(networks, self.background, SMOOTHING)
        return transitions(networks, 0 if self.variant.skips_empty_rows else None)

    def likeness(self, chains: Array, limits: Array, profiles: Array) -> Array:
        return -self.variant.unit * relative_entropy(chains, limits, profiles)


def fit_wan(known: Known, options: MethodOptions, context: Context) -> tuple[Wan, Array]:
    variant = VARIANTS[options.method]
    stoppers = variant.stoppers if options.stoppers is None else options.stoppers
    adjacency = Adjacency(options.window or variant.window, options.discount, stoppers)
    if options.words is not None:
        return _fit(known, variant, adjacency, keys_of(options.words))
    keys = known.texts.tokens.keys[function_words(known.texts, known.text_authors)]
    if not variant.personal_pronouns:
        keys = keys[~np.isin(keys, keys_of(PERSONAL_PRONOUNS))]
    if not (options.choose_nodes and len(known.probes.works)):
        return _fit(known, variant, adjacency, keys[: options.nodes or variant.nodes])
    truth, fits = known.work_authors[known.probes.works], []
    for nodes in NODE_CHOICES:
        fits.append(_fit(known, variant, adjacency, keys[:nodes]))
        context.progress(len(fits) / len(NODE_CHOICES))
    return max(fits, key=lambda fit: np.count_nonzero(fit[1].argmax(axis=1) == truth))


def _fit(known: Known, variant: Variant, adjacency: Adjacency, keys: Array) -> tuple[Wan, Array]:
    probed, probe_groups = np.unique(known.probes.works, return_inverse=True)
    groups = known.work_authors.copy()
    groups[probed] = known.author_count + np.arange(len(probed))
    counted = adjacency.count(known.works, keys, groups)
    networks, probed_networks = counted[: known.author_count], counted[known.author_count :]
    np.add.at(networks, known.work_authors[probed], probed_networks)
    model = Wan(variant, adjacency, keys, background_transitions(networks), networks)
    model = replace(model, profiles=model.profiles_of(networks))

    held_out = np.empty((len(probe_groups), known.author_count))
    for rows, batch in known.probes.passages.batches(CELLS_AT_ONCE // model.background.size):
        chains, limits = model.chains(batch)
        held_out[rows] = model.likeness(chains, limits, model.profiles)
        for place, (row, group) in enumerate(zip(rows, probe_groups[rows], strict=True)):
            author = known.work_authors[probed[group]]
            rest = model.profiles_of((networks[author] - probed_networks[group]).round(9))
            held_out[row, author] = model.likeness(chains[place, None], limits[place, None], rest[None])[0, 0]
    return model, held_out
