"""An author's profile, for people to look at: word frequencies and the word adjacency network."""

from dataclasses import dataclass

import numpy as np

from wordprint.corpus import word_lists
from wordprint.corpus.corpus import Corpus
from wordprint.features import networks
from wordprint.methods.options import MAX_NODES
from wordprint.options import Options, option
from wordprint.provenance import Provenance, provenance_of
from wordprint.texts import Author, in_fixed_order


@dataclass(frozen=True, kw_only=True)
class ProfileOptions(Options):
    top_words: int = option(200, "How many of the most frequent words to list.", low=1, high=10_000)
    nodes: int = option(60, "The number of function words in the network.", low=2, high=MAX_NODES)


@dataclass(frozen=True)
class WordFrequency:
    word: str
    count: int
    per_1000: float


@dataclass(frozen=True)
class Network:
    """`matrix[i][j]` is the chance of passing from word i to word j. A word that nothing follows has a uniform row."""

    words: tuple[str, ...]
    matrix: tuple[tuple[float, ...], ...]
    limit_probabilities: tuple[float, ...]


@dataclass(frozen=True)
class Profile:
    author: str
    words: int
    frequencies: tuple[WordFrequency, ...]
    wan: Network
    provenance: Provenance


def profile_of(author: Author, options: ProfileOptions | None = None) -> Profile:
    """The network is the paper's, unsmoothed, over this author's own commonest function words."""
    options = options or ProfileOptions()
    [author] = in_fixed_order([author], 1, "author")
    texts = Corpus.of([author], options).known
    tokens, as_one = texts.tokens, np.zeros(len(texts), np.intp)
    counts = tokens.type_counts
    frequent = word_lists.most_frequent(texts)[: options.top_words]
    frequencies = tuple(
        WordFrequency(word, count, 1000 * count / tokens.word_count)
        for word, count in zip(tokens.spell(frequent), counts[frequent].tolist(), strict=True)
    )
    nodes = word_lists.function_words(texts, as_one)[: options.nodes]
    chain = networks.transitions(networks.Adjacency().count(texts, tokens.keys[nodes], as_one)[0])
    limit = networks.limit_probabilities(chain, counts[nodes])
    network = Network(tuple(tokens.spell(nodes)), tuple(map(tuple, chain.tolist())), tuple(limit.tolist()))
    return Profile(author.name, tokens.word_count, frequencies, network, provenance_of(options, (), [author]))
