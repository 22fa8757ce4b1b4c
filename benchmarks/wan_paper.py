"""Measures the accuracy table of Segarra, Eisen and Ribeiro (2015) on English novels.

python -m benchmarks.wan_paper DATA
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.data import corpus, excerpt
from wordprint.context import Context
from wordprint.corpus.passages import Passages
from wordprint.evaluation.answers import excerpts
from wordprint.methods.options import MethodName, MethodOptions
from wordprint.pipeline import fit
from wordprint.texts import Author, Text, in_fixed_order

METHODS: tuple[MethodName, ...] = ("wan-paper", "wan", "cosine-delta", "ensemble")
PROFILE_WORDS = 100_000
# Each length, and the most excerpts of it from one book.
LENGTHS = {1000: 8, 5000: 4, 10_000: 2, 25_000: 1}
PUBLISHED = {2: (0.840, 0.940, 0.977, 0.988), 10: (0.578, 0.842, 0.893, 0.942)}
SOURCES = ("same", "unseen")


@dataclass(frozen=True)
class Novelist:
    """A profile from two books, and what to attribute: the rest of one of them, and the third book."""

    profile: Author
    questioned: dict[str, Text]


def novelists(author: Author) -> Iterator[Novelist]:
    for unseen in author.texts:
        shorter, longer = sorted((text for text in author.texts if text is not unseen), key=_words)
        from_shorter = min(_words(shorter), PROFILE_WORDS // 2)
        from_longer = PROFILE_WORDS - from_shorter
        if min(_words(unseen), _words(longer) - from_longer) >= max(LENGTHS):
            profile = Author(author.name, [excerpt(shorter, 0, from_shorter), excerpt(longer, 0, from_longer)])
            yield Novelist(profile, {"same": excerpt(longer, from_longer, _words(longer)), "unseen": unseen})


def _words(text: Text) -> int:
    return text.tokens.word_count


def outcomes(group: Sequence[Novelist]) -> Iterator[tuple[str, str, int, list[bool]]]:
    candidates = in_fixed_order([novelist.profile for novelist in group], at_least=2)
    truth = np.array([[author.name for author in candidates].index(novelist.profile.name) for novelist in group])
    models = {method: fit(candidates, MethodOptions(method=method), Context()) for method in METHODS}
    for source in SOURCES:
        books = Passages.of([novelist.questioned[source].tokens for novelist in group])
        for length, most in LENGTHS.items():
            passages, owners = excerpts(books, np.full(len(books), length), most)
            for method, model in models.items():
                yield source, method, length, (model.judge(passages)[0].argmax(axis=1) == truth[owners]).tolist()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--profiles", type=int, default=100, help="profiles drawn for each number of authors")
    arguments = parser.parse_args()
    choices = [own for author in corpus(arguments.data, "english_novels") if (own := list(novelists(author)))]
    print(f"{len(choices)} novelists have enough text.\n")
    print("| Authors | Books | Method |", " | ".join(f"{length:,} words" for length in LENGTHS), "| Errors | Cases |")
    print("|---" * (len(LENGTHS) + 5) + "|")
    random = np.random.default_rng(0)
    for size, published in PUBLISHED.items():
        right: dict[tuple[str, str], dict[int, list[bool]]] = defaultdict(lambda: defaultdict(list))
        for _ in range(arguments.profiles // size):
            drawn = [choices[index] for index in random.permutation(len(choices))[:size]]
            for source, method, length, answers in outcomes([own[random.integers(len(own))] for own in drawn]):
                right[source, method][length] += answers
        print(f"| {size} | | as published |", " | ".join(f"{value:.3f}" for value in published), "| | |")
        for (source, method), by_length in right.items():
            cells = " | ".join(f"{np.mean(answers):.3f}" for answers in by_length.values())
            every = np.concatenate(list(by_length.values()))
            print(f"| {size} | {source} | `{method}` | {cells} | {np.count_nonzero(~every)} | {len(every)} |")


if __name__ == "__main__":
    main()
