"""Classes with known answers for screening, drawn at random from the corpora of the calibration's trials."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.data import authors_of, problems, stretch
from benchmarks.trials import Writer, pools_of
from wordprint.texts import Author, Text

# How many classes are drawn from each corpus.
DRAWS = {
    "students": 96, "genres": 48, "fanfiction": 48, "novels": 32, "german": 24, "drama": 24, "news": 32,
    "reviews": 24, "addresses": 24, "essays": 16,
}  # fmt: skip
SIZES = (3, 8, 30, 5, 16, 30, 24, 12)


@dataclass(frozen=True)
class Class:
    corpus: str
    cohort: list[Author]
    submissions: list[Text]
    # Of each submission: own, outsider, classmate or machine.
    writers: list[str]


def task_classes(data: Path) -> list[Class]:
    return [
        Class(
            "students",
            authors_of(problem["known"]),
            [Text(each["text"], author=each["author"]) for each in problem["submissions"]],
            [each["writer"] for each in problem["submissions"]],
        )
        for problem in problems(data, "screen-students")
    ]


def drawn_classes(data: Path, seed: int) -> Iterator[Class]:
    """Everyone hands in their own text. After those come outsiders' texts, under the first names again."""
    for number, (corpus, draws) in enumerate(DRAWS.items()):
        pools, random = pools_of(data, corpus), np.random.default_rng([seed, number])
        for draw in range(draws):
            pool = [writer for writer in pools[random.integers(len(pools))].writers if writer.later]
            size = min(SIZES[draw % len(SIZES)], len(pool) * 3 // 4)
            yield _class(corpus, [pool[index] for index in random.permutation(len(pool))], size, draw % 5 == 0, random)


def _class(corpus: str, pool: Sequence[Writer], size: int, one_known: bool, random: np.random.Generator) -> Class:
    known_words, words = random.choice([400, 800, 1500, 2500]), random.choice([200, 400, 800, 1500, 2500])

    def cut(texts: Sequence[Text], count: int, length: int) -> list[Text]:
        chosen = random.permutation(len(texts))[:count]
        return [stretch(texts[index], int(length * random.lognormal(0, 0.5)) + 50, random) for index in chosen]

    counts = np.ones(size, int) if one_known else random.integers(1, 6, size)
    cohort = [Author(one.name, cut(one.known, count, known_words)) for one, count in zip(pool, counts, strict=False)]
    handed_in = [cut(one.later, 1, words)[0] for one in pool[: size + round(size / 3)]]
    submissions = [Text(text.content, author=cohort[place % size].name) for place, text in enumerate(handed_in)]
    return Class(corpus, cohort, submissions, ["own"] * size + ["outsider"] * (len(handed_in) - size))
