"""Same-author and different-author pairs for fitting verification, none from a verification task's questions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.data import authors_of, corpus, excerpt, problems
from wordprint.corpus.passages import Passages
from wordprint.corpus.word_lists import type_counts
from wordprint.numerics.arrays import Array, unit_rows
from wordprint.texts import Author, Text

# The number of known texts, the words of each, the words of the questioned text, and the number of reference writers.
LONG_SHAPES = (
    (1, 500, 500, 8), (1, 2000, 100, 12), (2, 1000, 800, 4), (1, 3000, 1000, 12), (2, 5000, 300, 6),
    (2, 5000, 2000, 10), (2, 10_000, 5000, 8), (2, 3000, 1500, 2), (1, 5000, 3000, 3), (1, 1000, 1000, 12),
    (2, 10_000, 2500, 12), (2, 8000, 4000, 16), (2, 4000, 1500, 12),
)  # fmt: skip
SHORT_SHAPES = (
    (1, 450, 450, 10),
    (1, 900, 800, 6),
    (3, 900, 800, 10),
    (5, 900, 200, 4),
    (2, 200, 100, 8),
    (4, 900, 800, 2),
)
QUESTIONS = 40


@dataclass(frozen=True)
class Pair:
    author: Author
    text: Text
    same: bool


@dataclass(frozen=True)
class Problem:
    corpus: str
    reference: Sequence[Author]
    pairs: Sequence[Pair]


def fitting_problems(data: Path) -> Iterator[Problem]:
    random = np.random.default_rng(0)
    long = {
        "novels": _unquestioned_novels(data),
        "drama": authors_of(problems(data, "drama-1000")[0]["known"]),
        "german": authors_of(problems(data, "german-1000")[0]["known"]),
    }
    for name, authors in long.items():
        for shape in LONG_SHAPES:
            yield _problem(name, authors, shape, random)
    short = [("reuters", authors_of(problems(data, "reuters")[0]["known"]))] * 2
    short += [(f"fanfiction-{own['language']}", authors_of(own["known"])) for own in problems(data, "fanfiction")[::2]]
    for name, authors in short:
        for shape in SHORT_SHAPES:
            yield _problem(name, authors, shape, random)
    yield from _federalist(authors_of(problems(data, "federalist")[0]["known"]), random)


def _federalist(authors: Sequence[Author], random: np.random.Generator) -> Iterator[Problem]:
    """Each author against the other two, who are both the reference and the rivals."""
    for author in authors:
        rivals = [rival for rival in authors if rival is not author]
        pairs = []
        for turn in range(QUESTIONS // 2):
            asked, *known = (author.texts[i] for i in random.permutation(len(author.texts))[: 2 + turn % 8])
            claimed = Author("claimed", known)
            pairs += [Pair(claimed, asked, True), Pair(claimed, rivals[turn % 2].texts[turn // 2 % 2], False)]
        yield Problem("federalist", [Author(rival.name, rival.texts[2:]) for rival in rivals], pairs)


def _unquestioned_novels(data: Path) -> list[Author]:
    """The novels that `verify-novels` names as reference or quotes as known text."""
    [problem] = problems(data, "verify-novels")
    writers = {item["author"] for item in problem["reference"]}
    samples = {" ".join(known.split()[100:120]) for pair in problem["pairs"] for known in pair["known"]}

    def is_known(text: Text) -> bool:
        flat = " ".join(text.content.split())
        return any(sample in flat for sample in samples)

    authors = [
        Author(author.name, [text for text in author.texts if author.name in writers or is_known(text)])
        for author in corpus(data, "english_novels")
    ]
    return [author for author in authors if len(author.texts) > 1]


def _problem(name: str, authors: Sequence[Author], shape: Sequence[int], random: np.random.Generator) -> Problem:
    count, known_words, words, writers = shape
    shuffled = [authors[i] for i in random.permutation(len(authors))]
    writers = min(writers, len(authors) // 2)

    def cut(text: Text, length: int) -> Text:
        return excerpt(text, int(random.integers(max(text.tokens.word_count - length, 1))), length)

    reference = [
        Author(author.name, [cut(text, min(max(known_words, 900), 5000)) for text in author.texts[:3]])
        for author in shuffled[:writers]
    ]
    pool = [(author.name, text) for author in shuffled[writers:] for text in author.texts[:15]]
    owners = np.array([owner for owner, _ in pool])
    topics = _topic_likeness([text for _, text in pool])

    @cache
    def known(index: int) -> Text:
        return cut(pool[index][1], known_words)

    pairs = []
    for turn, asked in enumerate(np.resize(random.permutation(len(pool)), QUESTIONS)):
        own = np.setdiff1d(np.flatnonzero(owners == owners[asked]), asked)
        others = np.flatnonzero(owners != owners[asked])
        own, others = random.permutation(own), random.permutation(others)
        # Authors keep to their subjects, which would pass for style. So the author's own texts are those on the least
        # like subjects, and every second rival is among the nearest in subject.
        own = own[np.argsort(topics[asked, own])][:count]
        if turn % 2:
            others = random.permutation(others[np.argsort(-topics[asked, others])][:3])
        rival = (
            others[0],
            *(i for i in random.permutation(len(pool)) if owners[i] == owners[others[0]] and i != others[0]),
        )
        text = cut(pool[asked][1], words)
        pairs.append(Pair(Author("claimed", [known(i) for i in own]), text, True))
        pairs.append(Pair(Author("claimed", [known(i) for i in rival[: len(own)]]), text, False))
    return Problem(name, reference, pairs)


def _topic_likeness(texts: Sequence[Text]) -> Array:
    """The cosine between texts, over the words that few of them use."""
    counts = type_counts(Passages.of([text.tokens for text in texts]))
    spread = np.bincount(counts.indices, minlength=counts.shape[1])
    rare = np.flatnonzero((spread > 1) & (spread <= max(len(texts) // 5, 2)))
    vectors = unit_rows(np.maximum(counts[:, rare].toarray() - 1, 0).astype(np.float32))
    return vectors @ vectors.T
