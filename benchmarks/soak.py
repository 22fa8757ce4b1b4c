"""Runs mixed jobs that store, delete and fit on a service of its own, and checks that its memory stays flat.

python -m benchmarks.soak [--jobs 10000] [--seed 0]
"""

import argparse
import random
import tempfile
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import redis

from schemas.kinds import KINDS
from tests.e2e.harness import Service, speeches

AUTHORS, TEXTS_AN_AUTHOR, TEXT_WORDS = 6, 4, 1_500
SAMPLES = 40
# Small caches and a short list of jobs fill within the first half of the run, which is not judged.
SETTINGS = {"WORDPRINT_WORKER_CACHE_MB": "30", "WORDPRINT_MODEL_BUDGET_MB": "30"}
JOBS_KEPT = 20
MOST_GROWTH_MB = 40


class Traffic:
    def __init__(self, service: Service, seed: int) -> None:
        self._service, self._draw = service, random.Random(seed)
        self._words = " ".join(speech["text"] for speech in speeches(1850, 1910)).split()
        self._texts: dict[str, deque[str]] = {f"author{number}": deque() for number in range(AUTHORS)}
        self._jobs: deque[str] = deque()
        for author in list(self._texts) * TEXTS_AN_AUTHOR:
            self._store(author)

    def next_job(self) -> None:
        if self._draw.random() < 0.3:
            self._store(self._draw.choice(list(self._texts)))
        else:
            self._ask()

    def _store(self, author: str) -> None:
        path, held = f"/v1/authors/{author}/texts", self._texts[author]
        held.append(self._run(path, {"texts": [self._excerpt()]})["texts"][0]["id"])
        if len(held) > TEXTS_AN_AUTHOR:
            self._service.request("DELETE", f"{path}/{held.popleft()}")

    def _ask(self) -> None:
        kind = self._draw.choice([*KINDS.values(), *[KINDS["attributions"]] * 5])
        author, *others = self._draw.sample(list(self._texts), 4)
        lent = [{"author": "guest", "texts": [self._excerpt(), self._excerpt()]}] * (self._draw.random() < 0.2)
        texts = [{"text": self._excerpt(), "author": name} for name in others]
        body = {"texts": texts, "text": texts[0], "author": author}
        body["candidates" if "candidates" in kind.inputs else "reference"] = others + lent
        self._run(f"/v1/{kind.name}", {name: body[name] for name in kind.inputs if name in body})

    def _run(self, path: str, body: dict[str, Any]) -> Any:
        job = self._service.run(path, body)
        if job["status"] != "succeeded":
            raise SystemExit(f"A job at {path} {job['status']}: {job['error']}")
        self._jobs.append(job["id"])
        if self._draw.random() < 0.02:
            self._service.request("GET", f"/v1/jobs/{job['id']}/report")
        if len(self._jobs) > JOBS_KEPT:
            self._service.request("DELETE", f"/v1/jobs/{self._jobs.popleft()}")
        return job["result"]

    def _excerpt(self) -> str:
        start = self._draw.randrange(len(self._words) - TEXT_WORDS)
        return " ".join(self._words[start : start + TEXT_WORDS])


def megabytes(service: Service, client: redis.Redis) -> dict[str, float]:
    """Of the largest process of each part, and of Redis's data."""
    parts = {"pool process": "pool-child", "worker": "worker", "API": "api-child"}
    held = {name: max(each.memory_info().rss for each in service.processes(part)) for name, part in parts.items()}
    return {name: size / (1 << 20) for name, size in (held | {"Redis": client.info("memory")["used_memory"]}).items()}


def run(job_count: int, seed: int, log: Callable[[str], None] = print) -> dict[str, float]:
    """Each part's growth in MB, between the medians of the run's last two quarters."""
    samples = []
    with tempfile.TemporaryDirectory() as folder, Service(Path(folder), "--workers", "2", **SETTINGS) as service:
        traffic, client = Traffic(service, seed), redis.Redis.from_url(service.redis_url)
        for number in range(1, SAMPLES + 1):
            for _ in range(job_count // SAMPLES):
                traffic.next_job()
            samples.append(megabytes(service, client))
            sizes = ", ".join(f"{name} {size:.0f} MB" for name, size in samples[-1].items())
            log(f"{number * (job_count // SAMPLES):,} jobs: {sizes}")
    quarters = {name: np.median(np.reshape([each[name] for each in samples], (4, -1)), axis=1) for name in samples[0]}
    return {name: float(medians[-1] - medians[-2]) for name, medians in quarters.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.jobs < SAMPLES:
        parser.error(f"Give at least {SAMPLES} jobs.")
    growth = run(arguments.jobs, arguments.seed)
    print("Growth in the last quarter: " + ", ".join(f"{name} {size:+.0f} MB" for name, size in growth.items()))
    if max(growth.values()) > MOST_GROWTH_MB:
        raise SystemExit("Memory did not stay flat.")


if __name__ == "__main__":
    main()
