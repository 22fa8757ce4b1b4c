"""WAN: the relative entropy from a text's network of function words to each candidate's."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from wordprint.context import Context
from wordprint.corpus.corpus import Corpus, Probes
from wordprint.corpus.function_words import PERSONAL_PRONOUNS
from wordprint.corpus.passages import Passages
from wordprint.corpus.tokenizer import keys_of
from wordprint.corpus.word_lists import function_words
from wordprint.features.clues import Leads, clues_from, leaders
from wordprint.features.networks import (
    SENTENCE_ENDS,
    Adjacency,
    Entropy,
    background_transitions,
    entropy_terms,
    limit_probabilities,
    smoothed_transitions,
    transitions,
)
from wordprint.features.views import Network
from wordprint.methods.base import OutOfFold
from wordprint.methods.options import MethodOptions
from wordprint.numerics.arrays import Array
from wordprint.results import Clue, ClueKind

# Transitions' worth of the pooled candidates' row that each profile's row is given.
SMOOTHING = 200
CLUES = 12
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

    def profiles(self, networks: Array, background: Array) -> Array:
        if self.smoothed:
            return smoothed_transitions(networks, background, SMOOTHING)
        return transitions(networks, 0 if self.skips_empty_rows else None)


VARIANTS = {
    "wan": Variant(100, 10, SENTENCE_ENDS, smoothed=True),
    "wan-paper": Variant(60, 10, SENTENCE_ENDS, personal_pronouns=False),
    "wan-egan": Variant(100, 5, "", skips_empty_rows=True, unit=100),
}


@dataclass(frozen=True, eq=False)
class Wan:
    variant: Variant
    network: Network
    background: Array
    profiles: Array  # P, as candidates by nodes by nodes
    rates: Array  # Q per 1,000 words, as cells by candidates

    @cached_property
    def _entropy(self) -> Entropy:
        return Entropy(self.profiles)

    def score(self, passages: Passages) -> Array:
        scores = np.empty((len(passages), len(self.profiles)))
        for rows, batch in passages.batches(CELLS_AT_ONCE // self.background.size):
            scores[rows] = self.likeness(*self.chains(batch)[1:])
        return scores

    def explain(self, passages: Passages, among: Array | None = None) -> tuple[Array, list[list[Clue]]]:
        networks, chains, limits = self.chains(passages)
        scores = self.likeness(chains, limits)
        rivals = leaders(scores, among)
        winner, runner_up = (entropy_terms(chains, limits, self.profiles[column]) for column in rivals.T)
        weights = self.variant.unit * (runner_up - winner)
        leads = Leads.of(weights.reshape(len(passages), -1), networks.reshape(len(passages), -1))
        strongest, keys = leads.strongest(np.array([CLUES])), np.arange(len(self.rates), dtype=np.uint64)

        def describe(cell: int, first: int | None) -> tuple[ClueKind, str]:
            return "transition", self.network.name(passages.tokens, cell, first)

        return scores, clues_from(
            passages, strongest, rivals, self.rates, keys, self.network.locate(passages), describe
        )

    def chains(self, passages: Passages) -> tuple[Array, Array, Array]:
        """Each passage's Q, P and π."""
        networks = self.network.adjacency.count(passages, self.network.keys)
        if self.variant.smoothed:
            # π as observed: a short text's empty rows would otherwise spread it over words that it never uses.
            return networks, transitions(networks, 0), transitions(networks.sum(axis=-1), 0)
        limits = limit_probabilities(transitions(networks), passages.counts(self.network.keys))
        return networks, self.variant.profiles(networks, self.background), limits

    def likeness(self, chains: Array, limits: Array) -> Array:
        return -self.variant.unit * self._entropy.from_chains(chains, limits)


def fit_wan(known: Corpus, options: MethodOptions, context: Context) -> tuple[Wan, OutOfFold]:
    probes = known.probes()
    choosing = options.choose_nodes and options.words is None
    fits = []
    for nodes in NODE_CHOICES if choosing else [options.nodes]:
        model = profiled(known, replace(options, nodes=nodes))
        fits.append((model, _out_of_fold(model, known, probes)))
        context.progress(len(fits) / len(NODE_CHOICES))
    truth = known.work_authors[probes.works]
    return max(fits, key=lambda fit: np.count_nonzero(fit[1].scores.argmax(axis=1) == truth))


def profiled(known: Corpus, options: MethodOptions) -> Wan:
    variant = VARIANTS[options.method]
    stoppers = variant.stoppers if options.stoppers is None else options.stoppers
    adjacency = Adjacency(options.window or variant.window, options.discount, stoppers)
    network = Network(adjacency, *known.word_list(options.words or _nodes(known, variant, options.nodes)))
    networks = adjacency.count(known.texts, network.keys, known.text_authors)
    background = background_transitions(networks)
    rates = networks.reshape(len(networks), -1).T * (1000 / known.author_words)
    return Wan(variant, network, background, variant.profiles(networks, background), rates)


def _nodes(known: Corpus, variant: Variant, count: int | None) -> Array:
    types = function_words(known.texts, known.text_authors)
    if not variant.personal_pronouns:
        impersonal = types[~np.isin(known.texts.tokens.keys[types], keys_of(PERSONAL_PRONOUNS))]
        types = impersonal if len(impersonal) else types
    return types[: count or variant.nodes]


def _out_of_fold(model: Wan, known: Corpus, probes: Probes) -> OutOfFold:
    scores = np.empty((len(probes.works), known.author_count))
    for work in np.unique(probes.works):
        rows, author = np.flatnonzero(probes.works == work), known.work_authors[work]
        _, chains, limits = model.chains(probes.passages.select(rows))
        scores[rows] = model.likeness(chains, limits)
        own = model.network.adjacency.count(known.works.select(work[None]), model.network.keys)[0]
        whole = model.rates[:, author].reshape(own.shape) * known.author_words[author] / 1000
        # Rounding brings back the zeros, which the published rules skip.
        rest = model.variant.profiles((whole - own).round(7).clip(0), model.background)
        scores[rows, author] = -model.variant.unit * entropy_terms(chains, limits, rest).sum(axis=(1, 2))
    return OutOfFold(scores, probes.works, probes.passages.word_counts)
