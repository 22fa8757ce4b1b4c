"""Scores segmentation on texts by other writers than those that its constants were fitted on.

python -m benchmarks.segmentation DATA blind|collections|candidates|outsider|single|plays [--texts N]

`plays` questions the shared plays, and single plays by their authors, over many draws of known plays and candidates.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from benchmarks import data
from benchmarks.splices import (
    UNSETTLED,
    Corpus,
    Splice,
    agreement,
    collections,
    corpora,
    short_corpora,
    splices,
    with_candidates,
)
from wordprint.context import Context
from wordprint.segmentation import Segmentation, segment
from wordprint.texts import Author, Text

SEED = 2
# A change further than this from any true one, in code points, is a false one and not a misplaced one.
NEAR = 6_000


Case = tuple[Splice, Sequence[Author], Context]
# Known plays for each author, and further candidates.
DRAWS = ((3, 0), (3, 3), (5, 0), (5, 3), (8, 0))


def cases(corpus: Corpus, count: int, mode: str) -> Iterator[Case]:
    if mode in ("blind", "collections"):
        yield from (
            (splice, (), Context()) for splice in (splices if mode == "blind" else collections)(corpus, count, SEED)
        )
        return
    for known, texts in with_candidates(corpus, count, SEED):
        context = Context()
        for splice in texts:
            if mode == "single":
                yield splice, [author for author in known if author.name == splice.authors[0]], context
            elif mode == "candidates":
                yield splice, known, context
            elif len(splice.authors) > 1:
                yield splice, [author for author in known if author.name != splice.authors[1]], context


def plays(folder: Path, count: int) -> Iterator[tuple[str, Iterator[Case]]]:
    random, canons = np.random.default_rng(SEED), data.corpus(folder, "drama")

    def draws(shared: Splice) -> Iterator[Case]:
        for works, further in islice(cycle(DRAWS), count):
            shuffled = [Author(one.name, [one.texts[i] for i in random.permutation(len(one.texts))]) for one in canons]
            own = [author for author in shuffled if author.name in shared.authors]
            others = [shuffled[i] for i in random.permutation(len(shuffled)) if shuffled[i] not in own][:further]
            known, context = [Author(author.name, author.texts[:works]) for author in own + others], Context()
            yield shared, known, context
            for author in own:
                yield from (
                    (Splice.of("A", [play.content], [author.name]), known, context) for play in author.texts[works:][:1]
                )

    for task in ("segment-henry-viii", "segment-pericles", "segment-plays"):
        for number, problem in enumerate(data.problems(folder, task)):
            names = tuple(span["author"] or UNSETTLED for span in problem["spans"])
            if len(names) > 1:
                edges = np.array([0, *(span["end"] for span in problem["spans"])])
                yield f"{task} {number}", draws(Splice("", Text(problem["text"]), edges, names))


def figures_of(splice: Splice, candidates: Sequence[Author], result: Segmentation) -> Iterator[tuple[str, float]]:
    names = {author.name for author in candidates}
    truth = [name if name in (*names, UNSETTLED) or not names else None for name in splice.authors]
    share = agreement(truth, splice.edges, result.segments, blind=not names)
    if len(set(truth)) == 1:
        yield "false alarms", share < 1
        yield "changes of style", bool(result.style_changes)
        return
    yield "agreement", share
    yield "right number of hands", result.hands == len(set(truth) - {UNSETTLED})
    for change in result.changes:
        true = splice.edges[1:-1][np.abs(splice.edges[1:-1] - change.offset).argmin()]
        if abs(true - change.offset) < NEAR:
            yield "interval holds the change", change.earliest <= true <= change.latest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("mode", choices=["blind", "collections", "candidates", "outsider", "single", "plays"])
    parser.add_argument("--texts", type=int, default=720, help="how many texts to splice, over all corpora")
    arguments = parser.parse_args()
    folder, mode, count = arguments.data, arguments.mode, arguments.texts
    if mode == "plays":
        groups = plays(folder, count // 36)
    else:
        chosen = corpora(folder, held_out=True) + (
            short_corpora(folder, held_out=True) if mode == "collections" else []
        )
        groups = ((corpus.name, cases(corpus, round(count * corpus.share), mode)) for corpus in chosen)
    for title, group in groups:
        figures = defaultdict(list)
        for splice, candidates, context in group:
            for name, value in figures_of(splice, candidates, segment(splice.text, candidates, context=context)):
                figures[name].append(value)
        means = (f"{name} {np.mean(values):.3f} (of {len(values)})" for name, values in sorted(figures.items()))
        print(f"{title:20}", *means, sep="  ", flush=True)


if __name__ == "__main__":
    main()
