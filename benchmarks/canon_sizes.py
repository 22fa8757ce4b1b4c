"""Whether canon size attracts texts: the false attributions drawn by canons 30 times apart.

python -m benchmarks.canon_sizes DATA_FOLDER
"""

import sys
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks.data import corpus, excerpt
from wordprint.attribution import AttributionOptions, attribute
from wordprint.texts import Author

# Texts, and the words of each.
SIZES = {
    "large": (2, 45_000),
    "small": (2, 1500),
    "small, one text": (1, 3000),
    "middling": (2, 8000),
    "one": (1, 20_000),
}
SETS = (
    ("large", "small"),
    ("large", "small, one text"),
    ("large", "small") * 5,
    ("large", "small, one text") * 5,
    ("large", "small", *["middling"] * 4),
    ("one",) * 10,
)
AUTHORS_A_SET = 60


def main(data: Path) -> None:
    novelists, random = corpus(data, "english_novels"), np.random.default_rng(0)
    print("| Candidates | Accuracy | False attributions drawn |\n|---|---|---|")
    for sizes in SETS:
        drawn: Counter[str] = Counter()
        cases = 0
        for _ in range(AUTHORS_A_SET // len(sizes)):
            candidates, texts, truth = [], [], []
            for size, index in zip(sizes, random.permutation(len(novelists)), strict=False):
                (count, words), (*books, unseen) = SIZES[size], novelists[index].texts
                candidates.append(Author(f"{size}/{index}", [excerpt(book, 3000, words) for book in books[:count]]))
                texts += [excerpt(unseen, at, 1000) for at in random.integers(unseen.tokens.word_count - 1000, size=15)]
                truth += [candidates[-1].name] * 15
            answers = attribute(texts, candidates, AttributionOptions(evidence=False)).attributions
            winners = [answer.ranking[0].author for answer in answers]
            drawn.update(winner.split("/")[0] for winner, own in zip(winners, truth, strict=True) if winner != own)
            cases += len(texts)
        names = "; ".join(f"{count} {size}" for size, count in Counter(sizes).items())
        counts = "; ".join(f"{size}: {drawn[size]}" for size in dict.fromkeys(sizes))
        print(f"| {names} | {1 - drawn.total() / cases:.3f} | {counts} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
