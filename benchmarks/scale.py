"""Time, memory and accuracy through HTTP on large candidate sets, against a tenth of their size.

python -m benchmarks.scale DATA_FOLDER
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean

from benchmarks.data import corpus, excerpt
from tests.e2e.harness import Service
from wordprint.texts import Author, Text

Questions = list[tuple[str, str]]

QUESTIONED_WORDS = 18_000


def peak_megabytes(service: Service) -> float:
    """Of the largest worker process, as Linux reports it."""
    lines = [line for child in service.processes("pool-child") for line in Path(f"/proc/{child.pid}/status").open()]  # noqa: SIM115
    return max(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


def measure(label: str, authors: list[Author], questions: Questions) -> float:
    with tempfile.TemporaryDirectory() as folder, Service(folder) as service:
        start = time.perf_counter()
        for author in authors:
            body = {"texts": [text.content for text in author.texts]}
            service.request("POST", f"/v1/authors/{author.name}/texts", body, {"Prefer": "wait=60"})
        question = {"texts": [text for _, text in questions], "candidates": [author.name for author in authors]}
        answers = service.run("/v1/attributions", question | {"top_k": 1})["result"]["attributions"]
        seconds, megabytes = time.perf_counter() - start, peak_megabytes(service)
    right = fmean(answer["ranking"][0]["author"] == name for answer, (name, _) in zip(answers, questions, strict=True))
    words = sum(text.tokens.word_count for author in authors for text in author.texts)
    print(f"| {label} | {words:,} | {seconds:.1f} | {megabytes:.0f} | {right:.3f} |", flush=True)
    return seconds


def questions_from(novelists: list[Author]) -> Questions:
    """From the opening of each novelist's last book, which no candidate is known by."""
    return [
        (by.name, excerpt(by.texts[-1], first, 1000).content)
        for by in novelists
        for first in range(2000, QUESTIONED_WORDS, 3000)
    ]


def print_scaling(data: Path) -> None:
    novelists, dramatists = corpus(data, "english_novels"), corpus(data, "drama")
    print("| Candidates | Known words | Seconds | Worker's peak MB | Accuracy |\n|---|---|---|---|---|")

    def canons(share: float) -> list[Author]:
        """Of every book, but for the pages that the questions come from."""
        return [
            Author(by.name, [_later(text, QUESTIONED_WORDS * (text is by.texts[-1]), share) for text in by.texts])
            for by in novelists
        ]

    questions = questions_from(novelists)
    tenth, whole = (measure(f"33 novelists, {share:.0%} of each book", canons(share), questions) for share in (0.1, 1))
    print(f"ten times the words: {whole / tenth:.1f} times the time")

    # There are too few real authors, so the rest are stretches of other authors' works under names of their own.
    real, others = novelists[:10], novelists[10:] + dramatists
    true = [Author(by.name, [excerpt(text, 1000, 5000) for text in by.texts[:2]]) for by in real]
    stretches = [
        (first, text)
        for author in others
        for text in author.texts
        for first in range(0, text.tokens.word_count - 10_000, 10_000)
    ]
    stretches.sort(key=lambda stretch: stretch[0])
    rest = [Author(f"other-{number}", [excerpt(text, first, 10_000)]) for number, (first, text) in enumerate(stretches)]
    seconds = [
        measure(f"{count:,}", true + rest[: count - len(true)], questions_from(real)) for count in (10, 100, 1000)
    ]
    print(f"ten times the candidates: {seconds[2] / seconds[1]:.1f} times the time")


def _later(text: Text, first: int, share: float) -> Text:
    return excerpt(text, first, int((text.tokens.word_count - first) * share))


if __name__ == "__main__":
    print_scaling(Path(sys.argv[1]))
