"""Texts with known changes of hand, spliced from the corpora, and how far a segmentation agrees with them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

from benchmarks import data
from wordprint.corpus.passages import Passages
from wordprint.corpus.tokens import CAPITAL
from wordprint.numerics.arrays import Array
from wordprint.segmentation.result import Segment
from wordprint.texts import Author, Text

# A capital is a stretch of an author's work; a small letter is a short insertion. Half the texts have one hand.
PATTERNS = ("A", "AB", "A", "ABA", "A", "ABC", "A", "ABAB", "A", "ABCA", "A", "AbA")
SHORTEST_STRETCH = 1_500
INSERTION = (800, 3_000)
# Title pages and prefaces may be in another hand.
FRONT_MATTER = 300
MOST_CANDIDATES, KNOWN_WORKS, KNOWN_WORDS = 10, 4, 20_000


@dataclass(frozen=True)
class Corpus:
    name: str
    authors: Sequence[Author]
    longest_stretch: int
    share: float


@dataclass(frozen=True)
class Splice:
    pattern: str
    text: Text
    edges: Array  # stretch i is text.content[edges[i]:edges[i + 1]]
    authors: tuple[str, ...]  # per stretch

    def hands_of(self, blocks: Passages) -> Array:
        offsets = blocks.tokens.starts[(blocks.edges[:-1] + blocks.edges[1:]) // 2]
        hands = np.array([ord(letter) - ord("A") for letter in self.pattern.upper()])
        return hands[self.edges.searchsorted(offsets, "right") - 1]


def corpora(folder: Path) -> list[Corpus]:
    novels = data.corpus(folder, "english_novels")
    german = data.authors_of(data.problems(folder, "german-1000")[0]["known"])
    papers = [author for author in data.corpus(folder, "federalist") if author.name in ("hamilton", "madison")]
    return [
        Corpus("novels", novels, 30_000, 0.25),
        Corpus("bare", _rewritten(novels, _bare), 30_000, 0.15),
        Corpus("one cast", _rewritten(novels, _with_one_cast), 60_000, 0.2),
        Corpus("german", german, 7_000, 0.15),
        Corpus("drama", data.corpus(folder, "drama"), 7_000, 0.15),
        Corpus("federalist", [_in_two_volumes(author) for author in papers], 7_000, 0.1),
    ]


def splices(corpus: Corpus, count: int, seed: int, patterns: Sequence[str] = PATTERNS) -> Iterator[Splice]:
    random = np.random.default_rng(seed)
    possible = [pattern for pattern in patterns if len(set(pattern.upper())) <= len(corpus.authors)]
    for pattern in islice(cycle(possible), count):
        authors = dict(zip("ABC", (corpus.authors[i] for i in random.permutation(len(corpus.authors))), strict=False))
        works = {hand: author.texts[random.integers(len(author.texts))] for hand, author in authors.items()}
        usual = np.exp(random.uniform(np.log(SHORTEST_STRETCH), np.log(corpus.longest_stretch)))
        hands, stretches = pattern.upper(), []
        for place, hand in enumerate(hands):
            words = usual * np.exp(random.uniform(-0.8, 0.8)) * (3 if pattern == "A" else 1)
            words = random.integers(*INSERTION) if pattern[place].islower() else words
            # A returning hand goes on later in the same work.
            room = (works[hand].tokens.word_count - FRONT_MATTER) // hands.count(hand)
            words = min(int(words), room - 1)
            first = FRONT_MATTER + room * hands[:place].count(hand) + random.integers(room - words)
            stretches.append(data.excerpt(works[hand], first, words).content.rstrip() + "\n\n")
        names = tuple(authors[hand].name for hand in hands)
        edges = np.cumsum([0, *map(len, stretches)])
        yield Splice(pattern, Text("".join(stretches)), edges, names)


def with_candidates(
    corpus: Corpus, count: int, seed: int, patterns: Sequence[str] = PATTERNS
) -> Iterator[tuple[list[Author], list[Splice]]]:
    """Sets of candidates, each with texts spliced from one further work of each."""
    random = np.random.default_rng(seed)
    able = [author for author in corpus.authors if len(author.texts) > 1]
    for _ in range(max(count // len(patterns), 1)):
        known, unseen = [], []
        for index in random.permutation(len(able))[: random.integers(3, MOST_CANDIDATES + 1)]:
            name, texts = able[index].name, able[index].texts
            held_out, *others = (texts[place] for place in random.permutation(len(texts)))
            known.append(Author(name, [data.excerpt(text, FRONT_MATTER, KNOWN_WORDS) for text in others[:KNOWN_WORKS]]))
            unseen.append(Author(name, [held_out]))
        shorter = replace(corpus, authors=unseen, longest_stretch=min(corpus.longest_stretch, KNOWN_WORDS // 2))
        yield known, list(splices(shorter, len(patterns), int(random.integers(2**31)), patterns))


def agreement(truth: Sequence[str | None], edges: Array, segments: Sequence[Segment], blind: bool) -> float:
    """The share of each true author's characters that carry their label, averaged over the authors."""
    authors = list(dict.fromkeys(truth))
    labels = list(dict.fromkeys([*authors, *(segment.author for segment in segments)]))
    shares = np.zeros((len(authors), len(labels)))
    for author, start, end in zip(truth, edges, edges[1:], strict=False):
        for segment in segments:
            overlap = max(min(end, segment.end) - max(start, segment.start), 0)
            shares[authors.index(author), labels.index(segment.author)] += overlap
    shares /= shares.sum(axis=1, keepdims=True)
    return float((shares[linear_sum_assignment(-shares)] if blind else shares.diagonal()).mean())


def _rewritten(authors: Sequence[Author], rewrite: Callable[[Text], str]) -> list[Author]:
    return [Author(author.name, [Text(rewrite(text)) for text in author.texts]) for author in authors]


def _bare(text: Text) -> str:
    """Without punctuation and case, so that a change of edition cannot pass for a change of hand."""
    return re.sub(r"[^\w\s]+", " ", text.content.lower())


def _with_one_cast(text: Text) -> str:
    """Without quotation marks, and with the same names in every work, as when collaborators tell one story."""
    tokens = text.tokens
    totals, capitals = np.bincount(tokens.ids), np.bincount(tokens.ids, tokens.flags & CAPITAL > 0)
    frequent = np.argsort(-totals, kind="stable")[:1_500]
    names = [name for name in tokens.spell(frequent[capitals[frequent] > 0.9 * totals[frequent]]) if name[:2] != "i'"]
    cast = {name: f"Name{rank % 12}" for rank, name in enumerate(name for name in names if len(name) > 2)}
    unquoted = re.sub(r"[\"“”]|(?<!\w)['‘’]|['‘’](?!\w)", "", text.content)
    return re.sub(r"[A-Z][\w']+", lambda word: cast.get(word[0].lower(), word[0]), unquoted)


def _in_two_volumes(author: Author) -> Author:
    papers, half = [text.content for text in author.texts], len(author.texts) // 2
    return Author(author.name, [Text("\n\n".join(papers[:half])), Text("\n\n".join(papers[half:]))])
