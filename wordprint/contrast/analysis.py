"""A contrast, from texts to result."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

import numpy as np

from wordprint.context import Context
from wordprint.contrast import words
from wordprint.contrast.options import ContrastOptions
from wordprint.contrast.result import Contrast, Contrasts, Transition
from wordprint.corpus.corpus import ENOUGH_WORDS, Corpus
from wordprint.corpus.word_lists import function_words, most_shared
from wordprint.errors import InputError, limit_size
from wordprint.features import networks as wan
from wordprint.methods.wan import SMOOTHING
from wordprint.numerics.arrays import Array, rounded, strongest
from wordprint.provenance import provenance_of
from wordprint.results import Notice
from wordprint.texts import Author, by_name

MAX_WORDS = 20_000
MAX_ENTRIES = 100_000
LONGEST_SLICE, SHORTEST_SLICE = 2000, 50
# With fewer slices, many words reach a high Zeta by chance.
ENOUGH_SLICES = 10


def contrast(
    candidates: Sequence[Author], options: ContrastOptions | None = None, context: Context | None = None
) -> Contrasts:
    options, context = options or ContrastOptions(), context or Context()
    limit_size(len(candidates) * options.top_words, MAX_ENTRIES, "Candidates × top_words", "top_words")
    canons = Corpus.of(by_name(candidates, 2), options, (), context.part(0, 0.4))
    size = options.slice_words or min(max(canons.common_size // ENOUGH_SLICES, SHORTEST_SLICE), LONGEST_SLICE)
    usable = np.flatnonzero(canons.sizes >= size).tolist()
    if len(usable) < 2:
        message = f"Fewer than 2 candidates have the {size:,} words of one slice; give more text, or shorter slices."
        raise InputError(message, code="too_little_text", field="candidates")

    tokens = canons.known.tokens
    types = most_shared(canons.known, canons.owners)[:MAX_WORDS]
    spellings, columns = tokens.spell(types), tokens.columns(tokens.keys[types])[tokens.is_word]
    sliced = {}
    for author in usable:
        context.progress(0.4 + 0.3 * author / len(canons.authors))
        sliced[author] = words.Sliced.of(canons, author, columns, len(types), size)
    total = reduce(words.add, (own.usage() for own in sliced.values()))
    transitions = _transitions(canons, usable, options)

    contrasts = []
    for index, (candidate, canon_words) in enumerate(zip(canons.authors, canons.sizes.tolist(), strict=True)):
        context.progress(0.7 + 0.3 * index / len(canons.authors))
        slices = canon_words // size
        result = Contrast(candidate.name, canon_words, slices, (), (), (), (), (), _warnings(canon_words, slices))
        if index in sliced:
            own = sliced[index].usage()
            others = words.mean_of_others(total, own, len(usable) - 1)
            zeta = words.by_zeta(spellings, own, others, options.top_words)
            ratio = words.by_ratio(spellings, own, others, options.top_words)
            result = replace(
                result,
                favoured_by_zeta=zeta[0],
                avoided_by_zeta=zeta[1],
                favoured_by_ratio=ratio[0],
                avoided_by_ratio=ratio[1],
                transitions=transitions[index],
            )
        contrasts.append(result)
    return Contrasts(
        size, tuple(contrasts), canons.report(), provenance_of(replace(options, slice_words=size), (), canons.authors)
    )


def _transitions(canons: Corpus, usable: list[int], options: ContrastOptions) -> dict[int, tuple[Transition, ...]]:
    """Each author's cells that add most to the entropy to the others and back."""
    tokens = canons.known.tokens
    nodes = function_words(canons.known, canons.owners)[: options.nodes]
    names = tokens.spell(nodes)
    networks = wan.Adjacency().count(canons.known, tokens.keys[nodes], canons.owners)[usable]
    background = wan.background_transitions(networks)
    chains: Array = wan.smoothed_transitions(networks, background, SMOOTHING)
    total = chains.sum(axis=0)
    results = {}
    for author, network, own in zip(usable, networks, chains, strict=True):
        others = (total - own) / (len(usable) - 1)
        scores = wan.transitions(network.sum(axis=1))[:, None] * (own - others) * np.log(own / others)
        top = np.unravel_index(strongest(scores.ravel(), options.top_words), scores.shape)
        figures = rounded(own[top], 5), rounded(others[top], 5), rounded(own[top] / others[top])
        results[author] = tuple(map(Transition, *([names[node] for node in side] for side in top), *figures))
    return results


def _warnings(canon_words: int, slices: int) -> tuple[Notice, ...]:
    if not slices:
        return (Notice("too_little_text", f"Left out: {canon_words:,} words do not fill one slice."),)
    if slices < ENOUGH_SLICES or canon_words < ENOUGH_WORDS:
        message = f"With {canon_words:,} words in {slices} slice(s), many of these differences are chance."
        return (Notice("too_little_text", message),)
    return ()
