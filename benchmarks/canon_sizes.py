"""Whether a canon attracts texts by its size, or by the number or length of its texts.

python -m benchmarks.canon_sizes DATA_FOLDER
"""

import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.data import corpus, state_of_the_union, stretch
from wordprint.attribution import AttributionOptions, attribute
from wordprint.texts import Author, Text

Canon = tuple[int, int]  # texts, and the words of each

LARGE, SMALL, MIDDLING = (2, 45_000), (2, 1500), (2, 8000)
SETS: dict[str, Sequence[Sequence[Canon]]] = {
    "novels": (
        (LARGE, SMALL),
        (LARGE, (1, 3000)),
        (LARGE, SMALL) * 5,
        (LARGE, (1, 3000)) * 5,
        (LARGE, SMALL, *[MIDDLING] * 4),
        ((1, 20_000), (2, 1000)),
        ((1, 8000), (1, 800)),
        (LARGE, (1, 300)),
    ),
    "drama": (((3, 1200), (1, 1200)), ((4, 1000), (4, 200)), ((2, 5000), *[(3, 300)] * 5)),
    "addresses": (((3, 1200), (1, 1200)), ((6, 1000), (2, 1000)), ((7, 1200), (3, 1200), (1, 1200))),
}
AUTHORS_A_SET = 120
QUESTIONED_WORDS = (250, 1000, 3000) * 3


def trial(
    pool: Sequence[Author], canons: Sequence[Canon], random: np.random.Generator
) -> tuple[list[Author], list[Text], list[str]]:
    """Candidates named by their place, excerpts of a further work of each, and the excerpts' authors."""
    pool = [author for author in pool if len(author.texts) > max(texts for texts, _ in canons)]
    candidates, texts, truth = [], [], []
    for place, ((count, words), index) in enumerate(zip(canons, random.permutation(len(pool)), strict=False)):
        unseen, *works = (pool[index].texts[i] for i in random.permutation(len(pool[index].texts)))
        candidates.append(Author(str(place), [stretch(work, words, random) for work in works[:count]]))
        texts += [stretch(unseen, length, random) for length in QUESTIONED_WORDS]
        truth += [str(place)] * len(QUESTIONED_WORDS)
    return candidates, texts, truth


def measure(pool: Sequence[Author], canons: Sequence[Canon], random: np.random.Generator) -> str:
    drawn: Counter[Canon] = Counter()
    cases = accused = 0
    for _ in range(AUTHORS_A_SET // len(canons)):
        candidates, texts, truth = trial(pool, canons, random)
        answers = attribute(texts, candidates, AttributionOptions(evidence=False)).attributions
        wrong = [answer for answer, own in zip(answers, truth, strict=True) if answer.ranking[0].author != own]
        drawn.update(canons[int(answer.ranking[0].author)] for answer in wrong)
        accused += sum(answer.verdict == "attributed" for answer in wrong)
        cases += len(texts)
    kinds = Counter(canons)
    names = "; ".join(f"{many} with {count} × {words:,}" for (count, words), many in kinds.items())
    counts = "; ".join(str(drawn[canon]) for canon in kinds)
    return f"{names} | {1 - drawn.total() / cases:.3f} | {counts} | {accused / cases:.3f}"


def main(data: Path) -> None:
    pools = {"novels": corpus(data, "english_novels"), "drama": corpus(data, "drama")}
    pools["addresses"], random = state_of_the_union(), np.random.default_rng(0)
    print("| Corpus | Candidates, with texts × words | Accuracy | Others' texts drawn | Wrongly `attributed` |")
    print("|---" * 5 + "|")
    for name, sets in SETS.items():
        for canons in sets:
            print(f"| {name} | {measure(pools[name], canons, random)} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
