"""What share of a cold attribution goes on preparing the texts, and how that time grows.

python -m benchmarks.preparing TASK.json.xz...
"""

import json
import lzma
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

from wordprint.attribution import attribute
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.preparer import Preparer
from wordprint.options import Options
from wordprint.texts import Author, Text, texts_of, tokenize_all

RUNS = 3


def authors_of(known: list[dict[str, Any]]) -> list[Author]:
    texts = defaultdict(list)
    for item in known:
        texts[item["author"]].append(Text(item["text"]))
    return [Author(name, own) for name, own in texts.items()]


def seconds(work: Callable[[], object]) -> float:
    """Of the processor, on all threads."""
    start = time.process_time()
    work()
    return time.process_time() - start


def preparing(known: list[dict[str, Any]], questioned: str) -> float:
    """Tokens are not counted: they are needed with or without this stage."""
    authors = authors_of(known)
    tokenize_all(texts_of(authors))
    return seconds(lambda: Preparer.of(Corpus.of(authors)).prepare([Text(questioned)], authors, Options()))


def main(paths: list[str]) -> None:
    print("| Task | Cold attribution, s | Preparing, s | Share | Time for all texts over half |\n|---|---|---|---|---|")
    for path in paths:
        with lzma.open(path) as file:
            problem = json.load(file)["problems"][0]
        known, questioned = problem["known"], problem["questioned"][0]["text"]
        cold = min(seconds(partial(attribute, [Text(questioned)], authors_of(known))) for _ in range(RUNS))
        whole, half = (min(preparing(part, questioned) for _ in range(RUNS)) for part in (known, known[::2]))
        name = path.rsplit("/", 1)[-1].split(".")[0]
        print(f"| {name} | {cold:.2f} | {whole:.3f} | {whole / cold:.2f} | {whole / half:.1f} |")


if __name__ == "__main__":
    main(sys.argv[1:])
