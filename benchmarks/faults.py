"""Puts jobs through random kills of a service of its own, and checks that each ends once with its fault-free result.

python -m benchmarks.faults [--jobs 500] [--kills 30] [--seed 0]
"""

import argparse
import random
import re
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

import psutil
import redis
import urllib3

from tests.e2e.harness import PRESIDENTS, Service, is_alive, speeches, store_presidents, wait_for

Request = tuple[str, dict[str, Any]]
Job = dict[str, Any]


@dataclass
class Outcome:
    kills: Counter[str] = field(default_factory=Counter)
    # Seconds from a kill until each job that it cut off started again.
    recoveries: list[float] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def make_requests(number: int, draw: random.Random) -> list[Request]:
    """No two are alike, so a result that reached the wrong job would show."""
    words = " ".join(speech["text"] for speech in speeches(1822, 1830)).split()

    def excerpt(length: int) -> str:
        start = draw.randrange(len(words) - length)
        return " ".join(words[start : start + length])

    def request() -> Request:
        kind = draw.choice(["attributions"] * 4 + ["segmentations", "shared-phrases", "vocabularies"])
        body: dict[str, Any] = {"candidates": list(PRESIDENTS)}
        body |= {"text": excerpt(6_000)} if kind == "segmentations" else {"texts": [excerpt(1_500) for _ in range(8)]}
        if kind == "attributions":
            body["method"] = draw.choice(["ensemble", "wan", "burrows"])
        return f"/v1/{kind}", body

    return [request() for _ in range(number)]


def persist(service: Service, verb: str, path: str, body: Any = None, headers: dict[str, str] | None = None) -> Any:
    """Repeats a request while the service is down, as a client should. Any other refusal ends the run."""

    def attempt() -> Any:
        with suppress(urllib3.exceptions.HTTPError):
            reply = service.request(verb, path, body, headers)
            if reply.status not in (200, 202, 503):
                raise RuntimeError(f"{verb} {path} answered {reply.status}: {reply.data[:300]}")
            return reply.status != 503 and reply

    return wait_for(attempt, f"an answer to {verb} {path}")


def run_job(service: Service, number: int, request: Request) -> Job:
    job_id = persist(service, "POST", *request, {"Idempotency-Key": str(number)}).json()["id"]

    def ended() -> Any:
        job = persist(service, "GET", f"/v1/jobs/{job_id}", None, {"Prefer": "wait=5"}).json()
        return job["finished_at"] and job

    return wait_for(ended, f"job {job_id} to end")


def count(service: Service, status: str) -> int:
    return service.request("GET", f"/v1/jobs?status={status}").json()["total"]


def kill_all(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    wait_for(lambda: not any(map(is_alive, processes)), "the killed processes to end")


def kill_api(service: Service) -> None:
    kill_all(service.processes("api-child") + service.processes("api"))


def kill_everything(service: Service) -> None:
    kill_all([psutil.Process(service.launcher.pid), *service.processes()])
    service.launcher.wait()
    service.start()


def kill_pool_child(service: Service) -> None:
    children = service.processes("pool-child")
    kill_all([child for child in children if child.status() == psutil.STATUS_RUNNING][:1] or children[:1])


UNPUBLISHED = "API between storing and publishing"
KILLS: dict[str, Callable[[Service], None]] = {
    "pool child": kill_pool_child,
    "worker": lambda service: service.kill("worker"),
    "API": kill_api,
    UNPUBLISHED: kill_api,
    "Redis": lambda service: service.kill("redis"),
    "everything": kill_everything,
}


def run_round(
    service: Service, requests: dict[int, Request], kill: str, draw: random.Random, outcome: Outcome
) -> list[Job]:
    """Sends the jobs, kills something while they run, and returns them as they ended."""
    with redis.Redis.from_url(service.redis_url) as client, ThreadPoolExecutor(len(requests)) as pool:
        if kill == UNPUBLISHED:
            # That moment is too short to hit, so it is held open: Redis stores jobs but takes no message for them.
            client.execute_command("ACL", "SETUSER", "default", "-lpush")
        futures = [pool.submit(run_job, service, number, request) for number, request in requests.items()]
        if kill == UNPUBLISHED:
            wait_for(lambda: count(service, "queued"), "a stored job")
        else:
            ended_first = draw.randrange(len(futures) // 2)
            wait_for(lambda: sum(future.done() for future in futures) >= ended_first, "jobs to end")
            wait_for(lambda: count(service, "running") or all(future.done() for future in futures), "a running job")
        killed_at = time.time()
        KILLS[kill](service)
        if kill == UNPUBLISHED:
            client.execute_command("ACL", "SETUSER", "default", "+lpush")
        jobs = [future.result() for future in futures]
    outcome.kills[kill] += 1
    restarts = [datetime.fromisoformat(job["started_at"]).timestamp() for job in jobs if job["attempts"] > 1]
    outcome.recoveries += [restart - killed_at for restart in restarts]
    wait_for(lambda: service.processes("pool-child") and service.processes("api-child"), "every part to be back")
    persist(service, "GET", "/readyz")
    return jobs


def find_faults(service: Service, jobs: list[Job], expected: list[Job]) -> list[str]:
    faults = []
    for job, calm in zip(jobs, expected, strict=True):
        if job["status"] != "succeeded":
            faults.append(f"Job {job['id']} {job['status']}: {job['error']}")
        elif job["result"] != calm["result"]:
            faults.append(f"Job {job['id']} has another result than without faults.")
        elif service.request("GET", f"/v1/jobs/{job['id']}").json() != job:
            faults.append(f"Job {job['id']} changed after it had ended.")
    metrics = service.request("GET", "/metrics").data.decode()
    endings = sum(map(float, re.findall(r"^wordprint_jobs_ended_total\{.*\} (\S+)$", metrics, re.MULTILINE)))
    stored = service.request("GET", "/v1/jobs").json()["total"]
    if not endings == stored == len(jobs) + len(PRESIDENTS):
        faults.append(f"{len(jobs) + len(PRESIDENTS)} jobs were sent, {stored} are stored and {endings:.0f} ended.")
    return faults


def run(job_count: int, kill_count: int, seed: int, log: Callable[[str], None] = print) -> Outcome:
    draw, outcome = random.Random(seed), Outcome()
    requests = make_requests(job_count, draw)
    kills = [list(KILLS)[number % len(KILLS)] for number in range(kill_count)]
    draw.shuffle(kills)
    with tempfile.TemporaryDirectory() as calm, Service(Path(calm)) as service, ThreadPoolExecutor(4) as pool:
        store_presidents(service)
        expected = list(pool.map(lambda request: service.run(*request), requests))
    jobs: list[Job] = []
    with tempfile.TemporaryDirectory() as stormy, Service(Path(stormy)) as service:
        store_presidents(service)
        for done, kill in enumerate(kills, 1):
            numbers = range(len(jobs), job_count * done // kill_count)
            jobs += run_round(service, {number: requests[number] for number in numbers}, kill, draw, outcome)
            log(f"Killed: {kill}. {len(jobs)} jobs have ended.")
        outcome.faults = find_faults(service, jobs, expected)
    return outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=500)
    parser.add_argument("--kills", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if not 0 < arguments.kills <= arguments.jobs // 2:
        parser.error("Give at least one kill, and two jobs for each.")
    outcome = run(arguments.jobs, arguments.kills, arguments.seed)
    print(f"{arguments.jobs} jobs, {outcome.kills.total()} kills: {dict(outcome.kills)}")
    slowest = max(outcome.recoveries, default=0)
    print(f"{len(outcome.recoveries)} jobs were cut off, and each started again within {slowest:.1f} s.")
    if outcome.faults:
        raise SystemExit("\n".join(outcome.faults))
    print("Every job ended once, with the result that it has without faults.")


if __name__ == "__main__":
    main()
