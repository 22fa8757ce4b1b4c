"""Checks the comparisons, style tests, vocabularies, shared phrases and contrasts on real texts.

python -m benchmarks.analyses DATA_FOLDER [CHECK...]
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.data import authors_of, corpus, excerpt, problems, state_of_the_union
from wordprint.comparison import ComparisonOptions, compare
from wordprint.contrast import contrast
from wordprint.shared_phrases import find_shared_phrases
from wordprint.style_tests import run_style_tests
from wordprint.style_tests.result import CandidateTests
from wordprint.texts import Author, Text
from wordprint.vocabulary import measure_vocabulary

TAYLORS_WORDS = ("but", "by", "for", "no", "not", "so", "that", "the", "to", "with")
Case = tuple[str, Text]  # a text with its true author


@cache
def authors(data: Path, name: str) -> list[Author]:
    return [author for author in corpus(data, name) if author.name not in ("disputed", "joint")]


def held_out(canon: Sequence[Author], keep: int | None = None) -> Iterator[tuple[list[Author], list[Case]]]:
    """Rounds that question every work once, each author being known by `keep` of the others (or by all)."""
    for turn in range(max(len(author.texts) for author in canon)):
        known, cases = [], []
        for author in canon:
            texts = list(author.texts)
            if len(texts) > max(turn, 1):
                cases.append((author.name, texts[turn]))
                texts = texts[turn + 1 :] + texts[:turn]
            known.append(Author(author.name, texts[:keep]))
        yield known, cases


def comparisons(data: Path) -> None:
    novelists = authors(data, "english_novels")
    shares = []
    for first in range(0, len(novelists) - 3, 4):
        texts = compare(novelists[first : first + 4], options=ComparisonOptions(words=TAYLORS_WORDS)).texts
        points = np.array([text.coordinates[:2] for text in texts])
        nearest = np.linalg.norm(points[:, None] - points, axis=2).argsort(axis=1)[:, 1]
        shares += [texts[other].author == text.author for text, other in zip(texts, nearest, strict=True)]
    print(f"Taylor's words, 4 novelists at a time: {np.mean(shares):.2f} of {len(shares)} novels lie nearest")
    print("to their author's own on the first two components (chance: 0.18)")

    scenes = next(play.texts for play in corpus(data, "drama", "drama_collab") if play.name == "pericles")
    third_act = next(n for n, scene in enumerate(scenes) if "act3" in str(scene.title))
    halves = [Text("\n".join(scene.content for scene in part)) for part in (scenes[:third_act], scenes[third_act:])]
    result = compare(authors(data, "drama"), halves)
    assert result.between_authors
    wilkins = result.between_authors.labels.index("wilkins")
    for name, row in (("1-2", -2), ("3-5", -1)):
        entropy = next(entry.relative for entry in result.texts[row].entropies if entry.author == "wilkins")
        delta = result.between_authors.matrices["cosine-delta"][row][wilkins]
        nearest_author = result.between_authors.neighbours[row].nearest["cosine-delta"]
        print(f"Pericles {name} to Wilkins: WAN {entropy:+.2f} centinats against the pool, cosine Delta {delta:.2f};")
        print(f"  nearest by cosine Delta: {nearest_author}")


def _rejected_by_plain_z(result: CandidateTests) -> bool:
    limit = result.z_limit or np.inf
    return any(abs(test.value - test.mean) > limit * test.deviation for test in result.tests if test.deviation)


def _print_rejections(name: str, rounds: Sequence[tuple[list[Author], list[Case]]], lengths: Sequence[int]) -> None:
    outcomes: list[dict[str, list[bool]]] = [defaultdict(list) for _ in range(3)]
    own, plain, others = outcomes
    for known, works in rounds:
        cases = [(author, "whole", text) for author, text in works]
        cases += [
            (author, str(words), excerpt(text, (text.tokens.word_count - words) // 2, words))
            for words in lengths
            for author, text in works
            if text.tokens.word_count > words
        ]
        results = run_style_tests(known, [text for _, _, text in cases]).style_tests
        for (author, length, _), result in zip(cases, results, strict=True):
            for candidate in (candidate for candidate in result.candidates if candidate.tests):
                (own if candidate.author == author else others)[length].append(candidate.verdict == "ruled_out")
                if candidate.author == author:
                    plain[length].append(_rejected_by_plain_z(candidate))
    for length in own:
        rates = " | ".join(f"{np.mean(column[length]):.3f}" for column in outcomes)
        print(f"| {name} | {length} | {len(own[length])} | {rates} |", flush=True)


def style_tests(data: Path) -> None:
    print("| Corpus, known works | Words | Cases | Own ruled out | Own, by plain z | Others ruled out |")
    for name, keeps in (("drama", (None, 2, 1)), ("english_novels", (2, 1)), ("federalist", (None, 2, 1))):
        for keep in keeps:
            _print_rejections(f"{name}, {keep or 'all'}", list(held_out(authors(data, name), keep)), [1000])
    for task, step in (("german-1000", 1), ("reuters", 7), ("fanfiction", 1)):
        rounds = [
            (
                authors_of(problem["known"]),
                [(case["author"], Text(case["text"])) for case in problem["questioned"][::step]],
            )
            for problem in problems(data, task)
        ]
        _print_rejections(task, rounds, [])
    # No constant was chosen on these.
    _print_rejections("State of the Union, all", list(held_out(state_of_the_union())), [1000])


def vocabularies(data: Path) -> None:
    result = measure_vocabulary(authors(data, "drama"))
    by_ratio = sorted(result.vocabularies, key=lambda entry: -(entry.type_token_ratio or 0))
    rank, entry = next((rank, entry) for rank, entry in enumerate(by_ratio, 1) if entry.author == "shakespeare")
    assert entry.equal_size
    print(f"Shakespeare of {len(by_ratio)}: rank {rank} by types over tokens,")
    print(f"  rank {entry.equal_size.rank} at {result.sample_words:,} words each")
    for name in ("drama", "english_novels", "federalist"):
        covered, errors = [], []
        for author in authors(data, name):
            half = Author(author.name, author.texts[: (len(author.texts) + 1) // 2])
            seen, whole = (measure_vocabulary([canon]).vocabularies[0] for canon in (half, author))
            if 1.25 <= whole.tokens / seen.tokens <= 2:
                points = np.array([(point.tokens, point.types, point.low, point.high) for point in seen.extrapolation])
                types, low, high = (np.interp(whole.tokens, points[:, 0], points[:, n]) for n in (1, 2, 3))
                covered.append(low <= whole.types <= high)
                errors.append(types / whole.types - 1)
        print(f"{name}: from half the works, the interval holds the whole canon's types for", end=" ")
        print(f"{sum(covered)} of {len(covered)} authors; mean error {np.mean(errors):+.1%}")


def shared_phrases(data: Path) -> None:
    winners = []
    for known, cases in held_out(authors(data, "drama")):
        results = find_shared_phrases([text for _, text in cases], known).shared_phrases
        for (author, _), result in zip(cases, results, strict=True):
            by_size = max(result.candidates, key=lambda candidate: candidate.in_whole_canon)
            ratio = next(candidate.ratio for candidate in result.candidates if candidate.author == "shakespeare")
            winners.append((author, by_size.author, result.candidates[0].author, ratio or 0))
    by_others = [row for row in winners if row[0] != "shakespeare"]
    for name, column in (("whole canons", 1), ("equal size", 2)):
        right, largest = sum(row[column] == row[0] for row in winners), [row[column] for row in by_others]
        print(f"{name}: the true author leads for {right} of {len(winners)} plays;", end=" ")
        print(f"Shakespeare for {largest.count('shakespeare')} of the {len(by_others)} by others")
    print(f"Shakespeare's mean ratio to chance on those: {np.mean([row[3] for row in by_others]):.2f}")


def contrasts(data: Path) -> None:
    hamilton = contrast([author for author in authors(data, "federalist") if author.name != "jay"]).contrasts[0]
    for name in ("favoured_by_zeta", "avoided_by_zeta", "favoured_by_ratio", "avoided_by_ratio"):
        print(f"Hamilton against Madison, {name}:", *(entry.word for entry in getattr(hamilton, name)[:5]))


CHECKS: dict[str, Callable[[Path], None]] = {
    check.__name__: check for check in (comparisons, style_tests, vocabularies, shared_phrases, contrasts)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"of {', '.join(CHECKS)}; by default all")
    arguments = parser.parse_args()
    if unknown := set(arguments.checks) - set(CHECKS):
        parser.error(f"no such check: {', '.join(sorted(unknown))}")
    for name in arguments.checks or CHECKS:
        print(f"\n## {name}")
        CHECKS[name](arguments.data)


if __name__ == "__main__":
    main()
