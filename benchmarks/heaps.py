"""Heaps of texts whose writers are known, drawn from the corpora."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks import data
from wordprint.numerics.arrays import Array
from wordprint.texts import Author, Text

Random = np.random.Generator
Groups = Sequence[Sequence[Author]]  # a heap is drawn from one group, whose writers share a language and a genre

FITTED_ON = ("drama", "german", "fanfiction", "genres", "messages", "reviews")
HELD_OUT = ("novels", "reuters", "students")


@dataclass(frozen=True)
class Shape:
    heaps: int
    texts_by_writer: Callable[[Random], Array]
    words: Sequence[int] = (500, 1_000, 2_000)
    uneven: bool = False


SHAPES = {
    "many writers": Shape(6, lambda random: random.choice([1, 1, 2, 3, 4], 30)),
    "few writers": Shape(6, lambda random: random.integers(2, 8, random.integers(2, 6))),
    "prolific writers": Shape(2, lambda random: random.integers(6, 16, random.integers(3, 7))),
    "60 words": Shape(6, lambda random: random.integers(2, 6, 6), words=(60,)),
    "uneven lengths": Shape(3, lambda random: random.choice([1, 1, 2, 3, 4], 20), (100, 300, 1_000, 3_000), True),
    "few pairs": Shape(2, lambda random: random.choice([1] * 9 + [2], 30)),
    "no pairs": Shape(3, lambda random: np.ones(random.integers(6, 40), int)),
    "large": Shape(1, lambda random: random.choice([1, 1, 2, 3, 4, 12], 400), words=(500,)),
}


def groups(folder: Path, corpus: str) -> Groups:
    if corpus in ("novels", "drama"):
        return [data.corpus(folder, {"novels": "english_novels"}.get(corpus, corpus))]
    task = {"german": "german-1000", "genres": "lineup-genres", "reviews": "reviewers"}.get(corpus, corpus)
    found = [data.authors_of(problem["known"]) for problem in data.problems(folder, task)]
    if corpus == "messages":
        return [[_joined(author, 10) for author in found[0]]]
    return [authors for authors in found if len(authors) >= 15]


def heaps(sources: Groups, shape: Shape, random: Random) -> Iterator[tuple[list[Text], Array]]:
    """The texts, each from another work, and their writers."""
    for _ in range(shape.heaps):
        authors, texts, writers = sources[int(random.integers(len(sources)))], [], []
        words = random.choice(shape.words)
        for writer, count in zip(random.permutation(len(authors)), shape.texts_by_writer(random), strict=False):
            for work in random.permutation(len(authors[writer].texts))[:count]:
                words = random.choice(shape.words) if shape.uneven else words
                texts.append(data.stretch(authors[writer].texts[work], int(words), random))
                writers.append(writer)
        yield texts, np.array(writers)


def _joined(author: Author, count: int) -> Author:
    messages = [text.content for text in author.texts]
    return Author(author.name, [Text("\n".join(messages[at : at + count])) for at in range(0, len(messages), count)])
