"""Attribution problems with known answers, drawn from the tasks' known texts and the State of the Union addresses.

No task's questioned work is among them, so constants fitted here are fitted apart from what scores them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.data import authors_of, problems, state_of_the_union, stretch
from wordprint.texts import Author, Text

OUTSIDER = -1
LENGTHS = (100, 250, 500, 1000, 2000, 5000)
QUESTIONS = 60
# Problems drawn from each corpus, in each of two rounds. Those of the second are lopsided.
DRAWS = {"novels": 30, "german": 24, "drama": 50, "addresses": 24, "federalist": 6, "reuters": 44, "fanfiction": 100}
NEWSROOMS = 12
_TASKS = {"novels": "novels-1000", "german": "german-1000", "drama": "drama-1000"}
_ENGLISH = ("novels", "drama", "addresses", "federalist", "reuters")


@dataclass(frozen=True)
class Trial:
    corpus: str
    candidates: list[Author]
    questioned: list[Text]
    truth: list[int]
    from_elsewhere: list[bool]  # by an outsider from another corpus


def trials(data: Path) -> Iterator[Trial]:
    pools = {name: _pools(data, name) for name in DRAWS}
    random = np.random.default_rng(0)
    for lopsided in (False, True):
        for name, draws in DRAWS.items():
            others = [pools[other][0] for other in _ENGLISH if other != name and name in _ENGLISH and not lopsided]
            for draw in range(draws):
                yield _trial(name, pools[name][draw % len(pools[name])], others, random, lopsided)
        for _ in range(NEWSROOMS):
            yield _newsroom(pools["reuters"][0], random)


def _pools(data: Path, name: str) -> list[list[Author]]:
    if name == "addresses":
        return [[author for author in state_of_the_union() if len(author.texts) >= 3]]
    found = problems(data, _TASKS.get(name, name)) + (problems(data, "open-fanfiction") if name == "fanfiction" else [])
    pools = [
        authors_of(
            sorted(problem["known"], key=lambda item: (len(item["title"]), item["title"]))
            if name == "reuters"
            else problem["known"]
        )
        for problem in found
    ]
    return [pool for pool in pools if len(pool) > 5 or name == "federalist"]


def _trial(
    name: str, pool: list[Author], strangers: list[list[Author]], random: np.random.Generator, lopsided: bool
) -> Trial:
    """A lopsided trial has few candidates, each with a number and length of texts of their own."""
    count = int(_log_uniform(2, max(min(0.85 * len(pool), 6 if lopsided else np.inf), 3), random) + 0.3)
    authors = [pool[index] for index in random.permutation(len(pool))]
    most_texts, words = random.choice([1, 2, 2, 3, 5, 10, 35]), int(random.choice([2000, 6000, 20_000, 20_000]))
    uneven = random.random() < 0.2
    candidates, unseen = [], []
    for author in authors[:count]:
        # News runs in stories, so a reporter is questioned on later pieces, as in real use.
        texts = (
            list(author.texts)
            if name == "reuters"
            else [author.texts[i] for i in random.permutation(len(author.texts))]
        )
        held = max(len(texts) // 4, 1)
        if lopsided:
            known = texts[:-held][: random.choice([1, 1, 2, 3, 6, 30])]
            length = min(int(_log_uniform(200, 20_000, random)), 60_000 // len(known))
        else:
            known = texts[:-held][: random.integers(1, most_texts + 1) if uneven else most_texts]
            length = min(words, 60_000 // len(known)) // (random.choice([1, 3, 8]) if uneven else 1)
        candidates.append(Author(author.name, [stretch(text, length, random) for text in known]))
        unseen.append(texts[-held:])

    outsiders = [text for author in authors[count:] for text in author.texts]
    questioned, truth, elsewhere = [], [], []
    for number in range(QUESTIONS * 3 // 2 + 6 * bool(strangers)):
        if number < QUESTIONS:
            source = unseen[number % count]
        elif number < QUESTIONS * 3 // 2:
            source = outsiders
        else:
            others = strangers[random.integers(len(strangers))]
            source = list(others[random.integers(len(others))].texts)
        if source:
            questioned.append(stretch(source[random.integers(len(source))], int(random.choice(LENGTHS)), random))
            truth.append(number % count if number < QUESTIONS else OUTSIDER)
            elsewhere.append(number >= QUESTIONS * 3 // 2)
    return Trial(name, candidates, questioned, truth, elsewhere)


def _log_uniform(low: float, high: float, random: np.random.Generator) -> float:
    return float(np.exp(random.uniform(np.log(low), np.log(high))))


def _newsroom(pool: list[Author], random: np.random.Generator) -> Trial:
    """Many reporters, some on one beat, known by their earliest stories and questioned on their latest."""
    count, known = int(random.integers(25, 46)), int(random.integers(12, 28))
    authors = [pool[index] for index in random.permutation(len(pool))]
    questioned = [text for author in authors for text in author.texts[-6:]]
    truth = [index if index < count else OUTSIDER for index in range(len(authors)) for _ in range(6)]
    candidates = [Author(author.name, author.texts[:known]) for author in authors[:count]]
    return Trial("reuters", candidates, questioned, truth, [False] * len(truth))
