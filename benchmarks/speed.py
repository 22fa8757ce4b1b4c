"""Times Wordprint beside its peers on the same texts and cores, and prints the ratios.

python -m benchmarks.speed [DATA_FOLDER] [--skip-scale]
"""

import argparse
import json
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from benchmarks.data import authors_of, corpus, excerpt, problems
from benchmarks.peers import PEERS, seconds_of
from benchmarks.scale import print_scaling, run
from tests.e2e.harness import Service
from wordprint.texts import Author

# Repeat questions are timed on the first. The others show how far its ratios carry.
TASKS = ("novels-1000", "german-1000", "drama-1000", "reuters")
PEER_ENVIRONMENT = Path(".venv-peers")
PEER_PACKAGES = ("faststylometry==1.0.15", "bitig==0.3.1", "scikit-learn")
REPEATS, COLD_RUNS = 200, 5

Figures = dict[str, dict[str, float]]


def peers_python() -> Path:
    python = PEER_ENVIRONMENT / "bin" / "python"
    if not (PEER_ENVIRONMENT / "installed").exists():
        if not (base := shutil.which("python3.12")):
            raise SystemExit("faststylometry needs Python 3.12: put python3.12 on PATH.")
        subprocess.run([base, "-m", "venv", PEER_ENVIRONMENT], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *PEER_PACKAGES], check=True)
        (PEER_ENVIRONMENT / "installed").touch()
    return python


def libraries(data: Path, task: str) -> Figures:
    figures, script = {}, Path(__file__).with_name("peers.py")
    print(f"| {task}, raw text to ranking | Seconds | Accuracy | Peak MB |\n|---|---|---|---|")
    for name in (*PEERS, "burrows", "cosine-delta", "wan", "ensemble"):
        python = peers_python() if name in PEERS else Path(sys.executable)
        command = [str(python), "-P", str(script), name, str(data / "tasks" / f"{task}.json.xz")]
        own = figures[name] = json.loads(subprocess.check_output(command))
        print(f"| {name} | {own['seconds']:.2f} | {own['accuracy']:.3f} | {own['megabytes']:.0f} |", flush=True)
    fastest = min(figures[name]["seconds"] for name in PEERS)
    for name in ("burrows", "cosine-delta", "wan"):
        print(f"{name}: {fastest / figures[name]['seconds']:.1f} times the fastest peer's speed")
    print(f"ensemble: {figures['scikit-learn']['seconds'] / figures['ensemble']['seconds']:.1f} times scikit-learn's")
    return figures


def store(service: Service, authors: list[Author]) -> None:
    for author in authors:
        run(service, f"/v1/authors/{author.name}/texts", {"texts": [text.content for text in author.texts]})


def milliseconds(*works: Callable[[int], object], repeats: int = REPEATS) -> list[tuple[float, float]]:
    """The median and the 99th percentile of each."""
    rounds = [[1000 * seconds_of(partial(work, number)) for work in works] for number in range(repeats)]
    return [(median(times), quantiles(times, n=100)[98]) for times in zip(*rounds, strict=True)]


def from_cold(data: Path, task: str, svm: dict[str, float]) -> None:
    """A new service stores the authors, and then answers."""
    problem = problems(data, task)[0]
    authors, texts = authors_of(problem["known"]), [case["text"] for case in problem["questioned"]]
    body = {"texts": texts, "candidates": [author.name for author in authors]}
    for _ in range(COLD_RUNS):
        with tempfile.TemporaryDirectory() as folder, Service(folder) as service:
            storing = seconds_of(partial(store, service, authors))
            asking = seconds_of(partial(run, service, "/v1/attributions", body))
        ratio = svm["seconds"] / (storing + asking)
        print(f"{task}, cold: {storing:.2f} s storing, {asking:.2f} s asking; {ratio:.1f} times scikit-learn")


def through_http(data: Path, svm: dict[str, float]) -> None:
    authors, draw = authors_of(problems(data, TASKS[0])[0]["known"]), random.Random(0)
    known = {(author.name, text.title) for author in authors for text in author.texts}
    unseen = [text for by in corpus(data, "english_novels") for text in by.texts if (by.name, text.title) not in known]
    fresh = [excerpt(text, draw.randrange(text.tokens.word_count - 1000), 1000).content for text in unseen * 40]

    with tempfile.TemporaryDirectory() as folder, Service(folder) as service:

        def ask(texts: list[str], **options: Any) -> dict[str, Any]:
            body = {"texts": texts, "candidates": [author.name for author in authors]}
            return run(service, "/v1/attributions", body | options)

        store(service, authors)
        ask(fresh[-1:])
        # Storing a text that is already there is a job with nothing to do. They take turns, since the disk drifts.
        (empty, _), (warm, slow) = milliseconds(
            lambda _: run(service, "/v1/authors/empty/texts", {"texts": ["a"]}), lambda number: ask([fresh[number]])
        )
        print(f"warm: {warm:.1f} ms, {warm / empty:.1f} empty jobs of {empty:.1f} ms; p99 {slow / warm:.1f} medians")
        print(f"warm: {1000 * svm['refit_seconds'] / warm:.0f} times faster than scikit-learn's refit")

        for evidence in (True, False):
            batch = median(seconds_of(partial(ask, fresh[REPEATS:][:1000], evidence=evidence)) for _ in range(3))
            print(f"batch of 1,000, evidence {evidence}: {batch:.2f} s, {warm / batch:.1f} times the single rate")

        service.stop()
        service.start()
        restarted = seconds_of(lambda: ask(fresh[:1]))
        refit = seconds_of(lambda: ask(fresh[:1], last_rank=499))
        print(f"after a restart: {restarted:.2f} s, {restarted / refit:.2f} of a cold fit's {refit:.2f} s")

        path = f"/v1/jobs/{ask(fresh[:1])['id']}"
        [(idle, _)] = milliseconds(lambda _: service.request("GET", path))
        with ThreadPoolExecutor() as threads:
            for rank in range(1, 7):
                threads.submit(ask, fresh[:1], last_rank=rank)
            time.sleep(0.5)
            [(_, busy)] = milliseconds(lambda _: service.request("GET", path), repeats=5 * REPEATS)
        print(f"polling while both cores compute: p99 {busy:.1f} ms, {busy / idle:.1f} times the idle {idle:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared"))
    parser.add_argument("--skip-scale", action="store_true")
    arguments = parser.parse_args()
    # Before this process grows, since a child's peak memory starts from its parent's.
    svm = {task: libraries(arguments.data, task)["scikit-learn"] for task in TASKS}
    for task in TASKS:
        from_cold(arguments.data, task, svm[task])
    through_http(arguments.data, svm[TASKS[0]])
    if not arguments.skip_scale:
        print_scaling(arguments.data)


if __name__ == "__main__":
    main()
