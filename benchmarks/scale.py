"""Time, memory and accuracy through HTTP on large candidate sets, and what a second worker adds.

python -m benchmarks.scale DATA_FOLDER [growth] [candidates] [added] [reply] [workers] [reviews] [evaluation]
"""

import argparse
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from itertools import islice
from pathlib import Path
from statistics import fmean, median
from typing import Any

import numpy as np
import orjson
import psutil

from benchmarks.data import authors_of, corpus, excerpt, problems
from benchmarks.peers import seconds_of
from schemas.settings import DEFAULT_WORKSPACE
from store.authors import Additions
from store.connection import Workspace, connect
from store.leases import live_workers
from tests.e2e.harness import WORDPRINT, Service, environment, wait_for
from wordprint.attribution import AttributionOptions, attribute
from wordprint.evaluation import evaluate
from wordprint.texts import Author, Text

Questions = list[tuple[str, str]]

QUESTIONED_WORDS = 18_000
# Jobs in each queue. The first is not timed: it has the workers fit or load their models.
QUEUES = (32, 160, 160, 160)
WAIT = {"Prefer": "wait=60"}


def run(service: Service, path: str, body: dict[str, Any]) -> dict[str, Any]:
    job = service.request("POST", path, body, WAIT).json()
    job = job if job["status"] == "succeeded" else service.ended(job["id"])
    if job["status"] != "succeeded":
        raise SystemExit(f"{path}: {job['error']}")
    return job


def peak_megabytes(service: Service) -> float:
    """Of the largest worker process, as Linux reports it."""
    lines = [line for child in service.processes("pool-child") for line in Path(f"/proc/{child.pid}/status").open()]  # noqa: SIM115
    return max(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


def measure(label: str, authors: list[Author], questions: Questions) -> float:
    with tempfile.TemporaryDirectory() as folder, Service(folder) as service:
        start = time.perf_counter()
        for author in authors:
            body = {"texts": [text.content for text in author.texts]}
            service.request("POST", f"/v1/authors/{author.name}/texts", body, WAIT)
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


@cache
def writers(data: Path) -> tuple[list[Author], list[Author]]:
    return corpus(data, "english_novels"), corpus(data, "drama")


def crowd(data: Path, count: int, words: int) -> tuple[list[Author], Questions]:
    """There are too few real authors, so all but ten are stretches of others' works under names of their own."""
    novelists, dramatists = writers(data)
    real, others = novelists[:10], novelists[10:] + dramatists
    true = [Author(by.name, [excerpt(text, 1000, words // 2) for text in by.texts[:2]]) for by in real]
    stretches = [
        (first, text)
        for author in others
        for text in author.texts
        for first in range(0, text.tokens.word_count - words, words)
    ]
    stretches.sort(key=lambda stretch: stretch[0])
    chosen = enumerate(stretches[: count - len(true)])
    rest = [Author(f"other-{number}", [excerpt(text, first, words)]) for number, (first, text) in chosen]
    return true + rest, questions_from(real)


def growth(data: Path) -> None:
    novelists = writers(data)[0]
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

    seconds = [measure(f"{count:,}", *crowd(data, count, 10_000)) for count in (10, 100, 1000)]
    print(f"ten times the candidates: {seconds[2] / seconds[1]:.1f} times the time")


def _later(text: Text, first: int, share: float) -> Text:
    return excerpt(text, first, int((text.tokens.word_count - first) * share))


@contextmanager
def serving(authors: list[Author]) -> Iterator[Service]:
    """With one pool process. The texts go straight to Redis, so the first answer includes tokenising them."""
    with tempfile.TemporaryDirectory() as folder, Service(folder, "--workers", "1") as service:
        workspace = Workspace(connect(service.redis_url), DEFAULT_WORKSPACE)
        for first in range(0, len(authors), 100):
            additions = Additions()
            for author in authors[first : first + 100]:
                for text in author.texts:
                    additions.add(author.name, text)
            additions.store(workspace)
        empty_job(service)
        yield service


def timed(service: Service, path: str, body: dict[str, Any]) -> tuple[float, dict[str, Any]]:
    start = time.perf_counter()
    job = run(service, path, body)
    return time.perf_counter() - start, job


def ask(service: Service, text: str, **options: Any) -> tuple[float, dict[str, Any]]:
    return timed(service, "/v1/attributions", {"texts": [text], "all_authors": True, "top_k": 5} | options)


def empty_job(service: Service) -> float:
    """Storing a text that is already there."""
    return timed(service, "/v1/authors/other-0/texts", {"texts": ["a"]})[0]


def candidates(data: Path) -> None:
    print("| Candidates | First answer, s | Peak MB | Next question, ms | In empty jobs | Next two empty jobs, ms |")
    print("|---" * 6 + "|")
    firsts = []
    for count in (1000, 10_000):
        authors, questions = crowd(data, count, 1000)
        with serving(authors) as service:
            firsts.append(ask(service, questions[0][1])[0])
            # The first empty job also pays for anything that the question left undone.
            turns = [(ask(service, text)[0], empty_job(service), empty_job(service)) for _, text in questions[1::2]]
            warm, after, empty = (1000 * median(own) for own in zip(*turns, strict=True))
            figures = f"{firsts[-1]:.1f} | {peak_megabytes(service):.0f} | {warm:.0f} | {warm / empty:.0f}"
            figures += f" | {after:.1f}, {empty:.1f}"
        print(f"| {len(authors):,} | {figures} |", flush=True)
    print(f"ten times the candidates: {firsts[1] / firsts[0]:.1f} times the time to the first answer")


def added(data: Path) -> None:
    print("| Candidates | Whole fit, s | After an added text, s | Share | MB sent to Redis |\n|---|---|---|---|---|")
    for count, words in ((1000, 1000), (1000, 5000), (10_000, 1000)):
        authors, questions = crowd(data, count, words)
        with serving(authors) as service:
            redis, turns = connect(service.redis_url), []
            first = ask(service, questions[0][1])[0]
            for number, (name, text) in enumerate(questions[1::12]):
                before = redis.info("stats")["total_net_input_bytes"]
                timed(service, f"/v1/authors/{name}/texts", {"texts": [questions[2 + 12 * number][1][:300]]})
                turns.append((ask(service, text)[0], redis.info("stats")["total_net_input_bytes"] - before))
            # One fit cannot hold 10,000, so there the whole is the building of the index.
            whole = ask(service, questions[0][1], shortlist=False)[0] if count == 1000 else first
        after, written = median(seconds for seconds, _ in turns), max(size for _, size in turns)
        figures = f"{whole:.1f} | {after:.2f} | {after / whole:.3f} | {written / 1e6:.1f}"
        print(f"| {count:,} of {words:,} words | {figures} |", flush=True)


def reply(data: Path) -> None:
    authors, questions = crowd(data, 10_000, 150)
    with serving(authors) as service:
        redis = connect(service.redis_url)
        ask(service, questions[0][1])
        before = _stored_bytes(redis)
        jobs = [ask(service, text[:500])[1] for _, text in questions[1:21]]
        job, stored = jobs[0], (_stored_bytes(redis) - before) / len(jobs)
    sizes = f"a reply of {len(orjson.dumps(job)) / 1000:.0f} kB, and {stored / 1000:.0f} kB more in Redis for each"
    print(f"500 characters among {len(authors):,} candidates: {sizes}")


def _stored_bytes(redis: Any) -> int:
    """Of all keys, since a job also adds to some that it shares."""
    pipeline = redis.pipeline(transaction=False)
    for key in set(redis.scan_iter(count=10_000)):
        pipeline.memory_usage(key, 0)
    return sum(filter(None, pipeline.execute()))


def workers(data: Path) -> None:
    """Each worker is held to a core of its own. With under three cores, they share them with Redis."""
    novelists, cores = writers(data)[0][:10], sorted(os.sched_getaffinity(0))
    authors = [Author(by.name, [excerpt(text, 1000, 5000) for text in by.texts[:2]]) for by in novelists]
    names, book = [author.name for author in authors], novelists[0].texts[-1]
    fresh = (excerpt(book, first, 2000).content for first in range(2000, 50_000, 10))

    def mixed() -> Iterator[tuple[str, dict[str, Any]]]:
        while True:
            yield "/v1/attributions", {"texts": [*islice(fresh, 10)], "candidates": names}
            yield "/v1/verifications", {"texts": [next(fresh)], "author": names[0], "reference": names[1:]}
            yield "/v1/segmentations", {"text": next(fresh), "candidates": names}
            lent = {"author": "lent", "texts": [next(fresh)]}
            yield "/v1/attributions", {"texts": [next(fresh)], "candidates": [*names[:4], lent]}

    def jobs_a_second(service: Service, count: int, workers: list[psutil.Process]) -> float:
        """Of a queue that is filled while the workers are paused, so that the API takes no time from their cores."""
        for process in workers:
            process.suspend()
        try:
            ids = [service.request("POST", *job).json()["id"] for job in islice(mixed(), count)]
        finally:
            start = time.perf_counter()
            for process in workers:
                process.resume()
        last = [service.ended(job_id) for job_id in ids[:-3:-1]]
        seconds = time.perf_counter() - start
        assert all(job["status"] == "succeeded" for job in [*last, *map(service.ended, ids)])
        return count / seconds

    with serving(authors) as service:
        running = [*service.processes("worker"), *service.processes("pool-child")]
        for thread in (thread for process in running for thread in process.threads()):
            os.sched_setaffinity(thread.id, cores[:1])
        one = median([jobs_a_second(service, count, running) for count in QUEUES][1:])
        command = ["taskset", "--cpu-list", str(cores[-1]), *WORDPRINT, "worker", "--workers", "1"]
        settings = environment(WORDPRINT_REDIS_URL=service.redis_url)
        second = psutil.Popen(command, env=settings, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            wait_for(lambda: len(live_workers(connect(service.redis_url))) == 2, "the second worker")
            running += [second, *second.children()]
            two = median([jobs_a_second(service, count, running) for count in QUEUES][1:])
        finally:
            second.terminate()
            second.wait()
    print(f"mixed jobs a second on {len(cores)} cores: one worker {one:.1f}, two {two:.1f}; {two / one:.2f} times")


def reviews(data: Path) -> None:
    """The shortlist against one fit, on the half of the questions that its constants were not chosen on."""
    [problem] = problems(data, "reviewers")
    reviewers, cases = authors_of(problem["known"]), problem["questioned"][1::2]
    texts, truths = [Text(case["text"]) for case in cases], np.array([case["author"] for case in cases])
    print("| Candidates | Shortlist | Accuracy | ece | Rightly named | Wrongly named | Outsiders named |")
    print("|---" * 7 + "|")
    # Stretches of novels and plays fill the large set, each as long as a usual reviewer's known texts.
    words = int(median(sum(text.tokens.word_count for text in author.texts) for author in reviewers))
    padded = reviewers + crowd(data, 10_000 - len(reviewers), words)[0]
    for authors, shortlist in ((reviewers, False), (reviewers, True), (padded, True)):
        options = AttributionOptions(shortlist=shortlist, top_k=1, evidence=False)
        answers = attribute(texts, authors, options).attributions
        right = truths == [answer.ranking[0].author for answer in answers]
        named = np.array([answer.verdict == "attributed" for answer in answers])
        sure = np.array([answer.ranking[0].confidence / (1 - answer.none_of_these) for answer in answers])
        error = np.abs(np.bincount((10 * sure).astype(int).clip(max=9), sure - right)).sum() / len(texts)
        # The writers of a third of the texts are taken away.
        outsiders = attribute(texts[::3], [one for one in authors if one.name not in truths[::3]], options).attributions
        accused = f"{sum(answer.verdict == 'attributed' for answer in outsiders)} of {len(outsiders)}"
        figures = f"{right.mean():.3f} | {error:.2f} | {sum(named & right)} | {sum(named & ~right)} | {accused}"
        print(f"| {len(authors):,} | {shortlist} | {figures} |", flush=True)


def evaluation(data: Path) -> None:
    for task in ("german-1000", "fanfiction"):
        authors = authors_of(problems(data, task)[0]["known"])
        works = partial(attribute, [Text("A fit.")], authors), partial(evaluate, authors)
        fit, whole = (min(seconds_of(work) for _ in range(3)) for work in works)
        print(f"evaluate, on the known texts of {task}: {whole:.2f} s, which is {whole / fit:.1f} fits")


ROWS = {row.__name__: row for row in (growth, candidates, added, reply, workers, reviews, evaluation)}


def print_scaling(data: Path) -> None:
    for row in ROWS.values():
        row(data)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("rows", nargs="*", help=f"Of {', '.join(ROWS)}. By default, all.")
    arguments = parser.parse_args()
    for name in arguments.rows or ROWS:
        ROWS[name](arguments.data)
