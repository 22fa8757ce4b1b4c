"""Questions with known answers, for fitting the calibration: line-ups drawn at random from eleven corpora.

They vary what a real case varies: one suspect to hundreds, with or without reference writers, even and lopsided canons,
short and long texts, outsiders of the same kind and of another. A corpus is the unit that is left out of a fit.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.data import authors_of, problems, state_of_the_union, stretch
from wordprint.texts import Author, Text, in_fixed_order

# In place of an author's index: a writer of the line-up's kind, and one from another corpus.
OUTSIDER, STRANGER = -1, -2
LENGTHS = (100, 250, 500, 1000, 2000, 5000)
MOST_QUESTIONS, STRANGERS_A_TRIAL = 90, 6
# Known words in a trial, but for the few that take a whole corpus.
MOST_WORDS = 250_000

# The tasks that each corpus is read from, and how many trials are drawn from it.
CORPORA = {
    "novels": (("novels-5000",), 90),
    "german": (("german-1000",), 50),
    "drama": (("drama-1000",), 80),
    "news": (("reuters",), 70),
    "fanfiction": (("fanfiction", "open-fanfiction"), 150),
    "students": (("students",), 160),
    "genres": (("lineup-genres",), 120),
    "messages": (("messages",), 60),
    "reviews": (("reviewers",), 60),
    "addresses": ((), 110),
    "essays": ((), 50),
}
SHORT_TEXTS = "messages", "reviews"


@dataclass(frozen=True)
class Writer:
    name: str
    known: Sequence[Text]
    later: Sequence[Text]  # from other works: on another subject or assignment, or in another genre


@dataclass(frozen=True)
class Pool:
    language: str
    writers: Sequence[Writer]


@dataclass(frozen=True)
class Trial:
    corpus: str
    authors: list[Author]
    questioned: list[Text]
    truth: list[int]
    candidates: int | None = None  # where only the first authors are; the rest are then the reference


def trials(data: Path) -> Iterator[Trial]:
    pools = {name: pools_of(data, name) for name in CORPORA}
    for number, (name, (_, draws)) in enumerate(CORPORA.items()):
        random = np.random.default_rng(number)
        for draw in range(draws):
            pool = pools[name][random.integers(len(pools[name]))]
            foreign = [own[0] for other, own in pools.items() if other != name and own[0].language == pool.language]
            yield _trial(name, pool.writers, foreign, draw, random)


def pools_of(data: Path, name: str) -> list[Pool]:
    if name == "addresses":
        return [Pool("en", _last_held_back(state_of_the_union()))]
    if name == "essays":
        learners = authors_of(problems(data, "verify-essays-en")[0]["reference"])
        papers = authors_of(problems(data, "federalist")[0]["known"])
        return [Pool("en", _last_held_back(authors)) for authors in (learners, learners, learners, papers)]
    found = [problem for task in CORPORA[name][0] for problem in problems(data, task)]
    pools = [Pool(problem["language"], _writers(problem)) for problem in found]
    return [pool for pool in pools if len(pool.writers) > 5]


def _last_held_back(authors: Sequence[Author]) -> list[Writer]:
    held = [(one, max(len(one.texts) // 4, 1)) for one in authors if len(one.texts) > 1]
    return [Writer(one.name, one.texts[:-count], one.texts[-count:]) for one, count in held]


def _writers(problem: dict[str, Any]) -> list[Writer]:
    later = defaultdict(list)
    for case in problem["questioned"]:
        later[case["author"]].append(Text(case["text"]))
    return [Writer(one.name, one.texts, later[one.name]) for one in authors_of(problem["known"])]


def _trial(name: str, pool: Sequence[Writer], foreign: Sequence[Pool], turn: int, random: np.random.Generator) -> Trial:
    """Half have five writers or fewer. A third have canons cut down each in its own way, and a quarter all alike."""
    most = max(int(0.8 * len(pool)), 2)
    is_whole, is_lopsided = turn % 16 == 15, turn % 3 == 0
    is_small, small_words = random.random() < 0.4 and not is_whole, _log_uniform(500, 3000, random)
    if is_whole:
        count = most
    elif turn % 2:
        count = min(_log_uniform(6, min(most, 200) + 1, random), most)
    else:
        count = min(int(random.choice([1, 2, 2, 3, 3, 5])), most)
    # Writers near one another in the list are often contemporaries, who are harder to tell apart.
    near = np.roll(np.arange(len(pool)), -random.integers(len(pool)))[: 3 * count + 6 if turn % 5 < 2 else None]
    drawn = sorted((pool[index] for index in random.permutation(near)), key=lambda writer: not writer.later)
    authors = []
    for writer in drawn[:count]:
        known, words = list(writer.known), (6 if is_whole else 1) * MOST_WORDS // count
        if is_lopsided and not is_whole:
            # Short messages come by the dozen.
            unit = max(len(known) // 6, 1) if name == "messages" else 1
            known = [known[i] for i in random.permutation(len(known))[: unit * random.choice([1, 1, 2, 3, 6, 30])]]
            words = min(words, len(known) * _log_uniform(300, 20_000, random))
        elif is_small and name not in SHORT_TEXTS:
            known = [known[i] for i in random.permutation(len(known))[:3]]
            words = len(known) * small_words
        known = known[: max(words // 500, 2)] if name == "news" else known
        authors.append(Author(writer.name, [stretch(text, words // len(known), random) for text in known]))

    if name in SHORT_TEXTS:
        authors = as_asked(authors)
    inside = [(index, text) for index, writer in enumerate(drawn[:count]) for text in writer.later[:10]]
    outside = [(OUTSIDER, text) for writer in drawn[count:] for text in writer.later[:10]]
    # Some outsiders write on the suspects' own subjects or assignments, which is the likeliest way to a wrong name.
    rivals = [text for writer in drawn[count:] for text in writer.known[:5] if text.tokens.word_count >= LENGTHS[0]]
    strange = [(STRANGER, text) for own in foreign for writer in own.writers[:20] for text in writer.later[:1]]
    cases = [
        *_some(inside, MOST_QUESTIONS * (4 if is_whole else 1), random),
        *(outsiders := _some(outside, MOST_QUESTIONS // 4, random)),
        *_some([(OUTSIDER, text) for text in rivals], len(outsiders) // 3, random),
        *_some(strange, STRANGERS_A_TRIAL, random),
    ]
    questioned = [stretch(text, _length(text, random), random) for _, text in cases]
    return Trial(name, authors, questioned, [author for author, _ in cases])


def as_asked(authors: Sequence[Author]) -> list[Author]:
    """With each one's texts in the order of a real question, which decides how short ones are grouped into works."""
    return [in_fixed_order([author], 1)[0] for author in authors]


def _length(text: Text, random: np.random.Generator) -> int:
    """As often whole as cut."""
    shorter = [length for length in LENGTHS if length < text.tokens.word_count]
    return (
        int(random.choice(shorter)) if shorter and random.random() < 0.5 else min(text.tokens.word_count, LENGTHS[-1])
    )


def _some(cases: Sequence[tuple[int, Text]], most: int, random: np.random.Generator) -> list[tuple[int, Text]]:
    return [cases[index] for index in random.permutation(len(cases))[:most]]


def _log_uniform(low: float, high: float, random: np.random.Generator) -> int:
    return int(np.exp(random.uniform(np.log(low), np.log(max(high, low)))))
