"""Takes a service of its own, with default settings, to the stated limits, and prints the memory that each part took.

python -m benchmarks.limits [results] [bodies] [texts] [--share 1.0]
"""

import argparse
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import orjson
import psutil

from schemas import limits
from schemas.kinds import KINDS
from schemas.settings import MEGABYTE, Settings
from tests.e2e.harness import PRESIDENTS, Service, speeches, store_presidents, wait_for

READERS = 24
CANDIDATES = 200


@contextmanager
def watched(service: Service, label: str) -> Iterator[None]:
    peaks, done = {"api-child": 0, "pool-child": 0}, threading.Event()
    processes = {part: service.processes(part) for part in peaks}

    def watch() -> None:
        while not done.wait(0.01):
            for part, some in processes.items():
                with suppress(psutil.Error):
                    peaks[part] = max([peaks[part], *(process.memory_info().rss for process in some)])

    threading.Thread(target=watch, daemon=True).start()
    yield
    done.set()
    print(f"{label}: API {peaks['api-child'] >> 20} MB, pool process {peaks['pool-child'] >> 20} MB", flush=True)


def fetch(service: Service, path: str) -> int:
    reply = service.request("GET", path, preload_content=False)
    assert reply.status == 200, reply.data
    return sum(map(len, reply.stream(MEGABYTE)))


def run_job(service: Service, path: str, **request: Any) -> str:
    """Its path. The result is left where it is."""
    reply = service.request("POST", path, **request)
    assert reply.status == 202, reply.data
    job = wait_for(
        lambda: (newest := service.request("GET", "/v1/jobs?limit=1").json()["jobs"][0])["finished_at"] and newest,
        "the job",
        Settings().job_seconds,
    )
    if job["error"]:
        print(f"  {path} failed: {job['error']['detail']}")
    return reply.headers["Location"]


def prose(characters: int) -> str:
    """Past 12 million characters it repeats itself, with its words in reverse order."""
    real = "\n\n".join(speech["text"] for speech in speeches(1824, 2020))
    both = f"{real} {' '.join(reversed(real.split(' ')))}"
    return (both * (characters // len(both) + 1))[:characters]


def results(service: Service, share: float) -> None:
    count = int(limits.RANKING_ENTRIES // CANDIDATES * share)
    source = prose(700 * count + 5_000 * CANDIDATES)
    candidates = [{"author": f"writer {n}", "texts": [source[5_000 * n :][:5_000]]} for n in range(CANDIDATES)]
    texts = [source[-700 * (n + 1) :][:700] for n in range(count)]
    with watched(service, f"Ranking {CANDIDATES} candidates for {count:,} texts"):
        job = run_job(service, "/v1/attributions", body={"texts": texts, "candidates": candidates})
    with (
        watched(service, f"{READERS} clients fetching its {fetch(service, job) >> 20} MB"),
        ThreadPoolExecutor(READERS) as pool,
    ):
        list(pool.map(lambda _: fetch(service, job), range(READERS)))
    tables = service.request("GET", f"{job}/tables/none.csv").json()["detail"].rpartition("it has ")[2]
    for part in ("report", *(f"tables/{name.strip('.')}.csv" for name in tables.split(", "))):
        with watched(service, f"Its {part}"):
            fetch(service, f"{job}/{part}")


def bodies(service: Service, share: float) -> None:
    size = int(Settings().max_body_mb * MEGABYTE * share * 0.97) // 100
    source = prose(size + 100)
    texts = [source[start:][:size] for start in range(100)]
    with watched(service, f"Storing {len(orjson.dumps(texts)) >> 20} MB as JSON"):
        run_job(service, "/v1/authors/a/texts", body={"texts": texts})
    with watched(service, "The same as files"):
        run_job(service, "/v1/authors/b/texts", fields=[("files", ("a.txt", text)) for text in texts])


def texts(service: Service, share: float) -> None:
    store_presidents(service)
    text = {"text": prose(int(limits.TEXT_CHARACTERS * share)), "author": "monroe"}
    print(f"A text of {len(text['text']):,} characters")
    author, *others = PRESIDENTS
    inputs = {"texts": [text], "text": text, "candidates": list(PRESIDENTS), "author": author, "reference": others}
    for kind in KINDS.values():
        if body := kind.inputs.keys() & {"texts", "text"} and {name: inputs[name] for name in kind.inputs}:
            if "candidates" in body:
                body.pop("reference", None)
            with watched(service, f"  {kind.name}"):
                run_job(service, f"/v1/{kind.name}", body=body)
    with watched(service, "  segmentations, without candidates"):
        run_job(service, "/v1/segmentations", body={"text": text})
    with watched(service, "  stored, and its author's profile fetched"):
        run_job(service, "/v1/authors/long/texts", body={"texts": [text]})
        wait_for(lambda: service.request("GET", "/v1/authors/long/profile").status == 200, "the profile")
    with watched(service, "  as the text of an author to verify"):
        run_job(
            service, "/v1/verifications", body={"texts": speeches(1823, 1823), "author": "long", "reference": others}
        )
    with watched(service, "  as a candidate's"):
        run_job(service, "/v1/attributions", body={"texts": speeches(1823, 1823), "candidates": ["long", *others]})


PARTS: dict[str, Callable[[Service, float], None]] = {part.__name__: part for part in (results, bodies, texts)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    parser.add_argument("--share", type=float, default=1.0, help="Of each limit.")
    arguments = parser.parse_args()
    for name in arguments.parts:
        with tempfile.TemporaryDirectory() as folder, Service(Path(folder), "--workers", "1") as service:
            PARTS[name](service, arguments.share)


if __name__ == "__main__":
    main()
