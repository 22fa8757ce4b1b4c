"""Scores segmentation on spliced texts other than those that its odds were fitted on.

python -m benchmarks.segmentation DATA blind|candidates|outsider|single [--texts N]
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks.splices import Corpus, Splice, agreement, corpora, splices, with_candidates
from wordprint.context import Context
from wordprint.segmentation import Segmentation, segment
from wordprint.texts import Author

SEED = 2
# A change further than this from any true one, in code points, is a false one and not a misplaced one.
NEAR = 6_000


def cases(corpus: Corpus, count: int, mode: str) -> Iterator[tuple[Splice, Sequence[Author], Context]]:
    if mode == "blind":
        yield from ((splice, (), Context()) for splice in splices(corpus, count, SEED))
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


def figures_of(splice: Splice, candidates: Sequence[Author], result: Segmentation) -> Iterator[tuple[str, float]]:
    names = {author.name for author in candidates}
    truth = [name if name in names or not names else None for name in splice.authors]
    share = agreement(truth, splice.edges, result.segments, blind=not names)
    if len(truth) == 1:
        yield "false alarms", share < 1
        return
    yield "agreement", share
    yield "right number of hands", result.hands == len(set(truth))
    for change in result.changes:
        true = splice.edges[1:-1][np.abs(splice.edges[1:-1] - change.offset).argmin()]
        if abs(true - change.offset) < NEAR:
            yield "interval holds the change", change.earliest <= true <= change.latest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("mode", choices=["blind", "candidates", "outsider", "single"])
    parser.add_argument("--texts", type=int, default=720, help="how many texts to splice, over all corpora")
    arguments = parser.parse_args()
    for corpus in corpora(arguments.data):
        figures = defaultdict(list)
        for splice, candidates, context in cases(corpus, round(arguments.texts * corpus.share), arguments.mode):
            for name, value in figures_of(splice, candidates, segment(splice.text, candidates, context=context)):
                figures[name].append(value)
        means = (f"{name} {np.mean(values):.3f} (of {len(values)})" for name, values in sorted(figures.items()))
        print(f"{corpus.name:12}", *means, sep="  ", flush=True)


if __name__ == "__main__":
    main()
