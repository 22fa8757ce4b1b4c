"""Texts with known changes of hand, spliced from the corpora, and how far a segmentation agrees with them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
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
# Here each letter is another work, as in a student's portfolio.
COLLECTIONS = ("AAAAA", "AAABBB", "AAAA", "AAAAAA", "AABB", "AAAAA", "AAAA", "AABBAA", "AAAAAAA")
SHORTEST_STRETCH, SHORTEST_IN_COLLECTION = 1_500, 600
TASKS = ("segment-novels", "segment-plays", "segment-pericles", "segment-portfolios-blind")
INSERTION = (800, 3_000)
# Title pages and prefaces may be in another hand.
FRONT_MATTER = 300
# The author of a scene on which editors do not agree.
UNSETTLED = ""
MOST_CANDIDATES, KNOWN_WORKS, KNOWN_WORDS = 6, 4, 20_000


@dataclass(frozen=True)
class Corpus:
    name: str
    authors: Sequence[Author]
    longest_stretch: int
    share: float
    # Whether later hands take over some of the first one's sentences, as a continuator or reviser does.
    continued: bool = False


@dataclass(frozen=True)
class Splice:
    pattern: str
    text: Text
    edges: Array  # stretch i is text.content[edges[i]:edges[i + 1]]
    authors: tuple[str, ...]  # per stretch

    @staticmethod
    def of(pattern: str, stretches: Sequence[str], authors: Sequence[str]) -> "Splice":
        parts = [stretch.rstrip() + "\n\n" for stretch in stretches]
        return Splice(pattern, Text("".join(parts)), np.cumsum([0, *map(len, parts)]), tuple(authors))

    def hands_of(self, blocks: Passages) -> Array:
        offsets = blocks.tokens.starts[(blocks.edges[:-1] + blocks.edges[1:]) // 2]
        hands = np.array([ord(letter) - ord("A") for letter in self.pattern.upper()])
        return hands[self.edges.searchsorted(offsets, "right") - 1]


def corpora(folder: Path, held_out: bool = False) -> list[Corpus]:
    """Of long works: by the writers that the constants are fitted on, or else by the others."""
    novels, drama = (_writers(folder, data.corpus(folder, name), held_out) for name in ("english_novels", "drama"))
    one_cast = _rewritten(novels, _with_one_cast)
    shared = [
        Corpus("novels", novels, 30_000, 0.25),
        Corpus("bare", _rewritten(novels, _bare), 30_000, 0.15),
        Corpus("one cast", one_cast, 60_000, 0.2),
        Corpus("continued", one_cast, 60_000, 0.2, continued=True),
        Corpus("drama", drama, 7_000, 0.15),
    ]
    if held_out:
        speeches = [
            Author(one.name, [text for text in one.texts if len(text.content) > 40_000])
            for one in data.state_of_the_union()
        ]
        return [*shared, Corpus("speeches", [author for author in speeches if len(author.texts) > 2], 5_000, 0.25)]
    german = data.authors_of(data.problems(folder, "german-1000")[0]["known"])
    papers = [author for author in data.corpus(folder, "federalist") if author.name in ("hamilton", "madison")]
    federalist = [_in_two_volumes(author) for author in papers]
    return [*shared, Corpus("german", german, 7_000, 0.15), Corpus("federalist", federalist, 7_000, 0.1)]


def short_corpora(folder: Path, held_out: bool = False) -> list[Corpus]:
    """Of short works, for collections."""
    essays = {item["text"]: item for problem in data.problems(folder, "students") for item in problem["known"]}
    students = Corpus("students", _writers(folder, data.authors_of(essays.values()), held_out), 1_500, 0.5)
    if held_out:
        return [students, Corpus("reuters", data.authors_of(data.problems(folder, "reuters")[0]["known"]), 1_500, 0.5)]
    return [
        students,
        Corpus("fan fiction", data.authors_of(data.problems(folder, "fanfiction")[0]["known"]), 1_500, 0.5),
    ]


def collections(corpus: Corpus, count: int, seed: int) -> Iterator[Splice]:
    random = np.random.default_rng(seed)
    able = [author for author in corpus.authors if len(author.texts) > 1]
    for pattern in islice(cycle(COLLECTIONS), count):
        authors = dict(zip("AB", (able[i] for i in random.permutation(len(able))), strict=False))
        works = {
            hand: [author.texts[i] for i in random.permutation(len(author.texts))] for hand, author in authors.items()
        }
        hands = "".join(hand for place, hand in enumerate(pattern) if pattern[:place].count(hand) < len(works[hand]))
        words = int(np.exp(random.uniform(np.log(SHORTEST_IN_COLLECTION), np.log(corpus.longest_stretch))))
        stretches = [data.stretch(works[hand].pop(), words, random).content for hand in hands]
        yield Splice.of(hands, stretches, [authors[hand].name for hand in hands])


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
            stretches.append(data.excerpt(works[hand], first, words).content)
            if corpus.continued and hand != "A":
                stretches[-1] = _blended(stretches[-1], data.stretch(works["A"], words, random).content)
        yield Splice.of(pattern, stretches, [authors[hand].name for hand in hands])


def with_candidates(
    corpus: Corpus, count: int, seed: int, patterns: Sequence[str] = PATTERNS
) -> Iterator[tuple[list[Author], list[Splice]]]:
    """Sets of candidates, each with texts spliced from one further work of each."""
    random = np.random.default_rng(seed)
    able = [author for author in corpus.authors if len(author.texts) > 1]
    for _ in range(max(count // len(patterns), 1)):
        known, unseen = [], []
        for index in random.permutation(len(able))[: random.integers(2, MOST_CANDIDATES + 1)]:
            name, texts = able[index].name, able[index].texts
            held_out, *others = (texts[place] for place in random.permutation(len(texts)))
            known.append(Author(name, [data.excerpt(text, FRONT_MATTER, KNOWN_WORDS) for text in others[:KNOWN_WORKS]]))
            unseen.append(Author(name, [held_out]))
        shorter = replace(corpus, authors=unseen, longest_stretch=min(corpus.longest_stretch, KNOWN_WORDS // 2))
        yield known, list(splices(shorter, len(patterns), int(random.integers(2**31)), patterns))


def agreement(truth: Sequence[str | None], edges: Array, segments: Sequence[Segment], blind: bool) -> float:
    """The share of each true author's characters that carry their label, averaged over the authors who are named."""
    authors = [author for author in dict.fromkeys(truth) if author != UNSETTLED]
    labels = list(dict.fromkeys([*authors, *(segment.author for segment in segments)]))
    shares = np.zeros((len(authors), len(labels)))
    for author, start, end in zip(truth, edges, edges[1:], strict=False):
        for segment in segments if author != UNSETTLED else ():
            overlap = max(min(end, segment.end) - max(start, segment.start), 0)
            shares[authors.index(author), labels.index(segment.author)] += overlap
    shares /= shares.sum(axis=1, keepdims=True)
    return float((shares[linear_sum_assignment(-shares)] if blind else shares.diagonal()).mean())


def _writers(folder: Path, authors: Sequence[Author], held_out: bool) -> list[Author]:
    """Those who wrote a text of the segmentation tasks are held out."""
    return [author for author in authors if (author.name in _task_writers(folder)) == held_out]


@cache
def _task_writers(folder: Path) -> set[str | None]:
    return {span["author"] for task in TASKS for problem in data.problems(folder, task) for span in problem["spans"]}


def _rewritten(authors: Sequence[Author], rewrite: Callable[[Text], str]) -> list[Author]:
    return [Author(author.name, [Text(rewrite(text)) for text in author.texts]) for author in authors]


def _blended(own: str, other: str) -> str:
    """Every third sentence is the other's."""
    sentences, borrowed = (re.split(r"(?<=[.!?])\s+", text) for text in (own, other))
    return " ".join(borrowed[at % len(borrowed)] if at % 3 == 2 else each for at, each in enumerate(sentences))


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
