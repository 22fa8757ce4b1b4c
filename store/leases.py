"""Jobs as workers see them: claimed under a lease by one pool process, its holder, and ended by that one alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import orjson
import zstandard
from redis import Redis

from store import cases, jobs, known_texts
from store.authors import Additions
from store.connection import PREFIX, Workspace, run
from store.packing import pack, unpack
from wordprint.errors import InputError

# A lost worker's jobs return to the queue after this long.
LEASE_SECONDS = 15
# A worker counts as live for this long after it last showed that it can run jobs.
PRESENCE_SECONDS = 8
# Then a job is taken to be the cause of its workers' deaths.
MOST_ATTEMPTS = 5
# As JSON. The API could not serve a larger one within its memory.
MOST_RESULT_BYTES = 256 << 20


@dataclass(frozen=True)
class JobError:
    code: str
    detail: str
    field: str | None = None


_WORKER_LOST = JobError(
    "worker_lost",
    f"The process that ran this job died {MOST_ATTEMPTS} times, perhaps out of memory; try a smaller job.",
)
_GIVING_UP: dict[str, Any] = {"most_attempts": MOST_ATTEMPTS, "error": orjson.dumps(_WORKER_LOST).decode()}


class JobLostError(Exception):
    """The job was canceled, deleted or given to another holder."""


@dataclass
class Outcome:
    """All that a job leaves behind. It is stored in one step, or not at all."""

    result: Any
    # The questioned texts and what was read, if any came as files.
    texts: Sequence[dict[str, Any]] = ()
    read: Sequence[Any] = ()
    # The SHA-256 of each text that the result can quote, and of the stored ones among them.
    quoted: Sequence[str] = ()
    quoted_stored: Sequence[str] = ()
    additions: Additions = field(default_factory=Additions)
    setting: cases.Setting | None = None


@dataclass(frozen=True)
class Claim:
    holder: str
    workspace: Workspace
    id: str
    kind: str

    def request(self) -> dict[str, Any]:
        return unpack(self._input("request"))

    def files(self, names: Sequence[str]) -> Iterator[tuple[str, bytes]]:
        for place, name in enumerate(names):
            yield name, zstandard.decompress(self._input(str(place)))

    def texts(self) -> list[dict[str, Any]]:
        return [text for text in jobs.get_texts(self.workspace, self.id) if text]

    def report_progress(self, share: float) -> None:
        if not self.workspace.run("report_progress", holder=self.holder, progress=f"{share:.3f}"):
            raise JobLostError

    def succeed(self, outcome: Outcome) -> bool:
        """False if a text that the result can quote, or its list of texts, has gone; the job is then still held."""
        result, listing = known_texts.set_apart(outcome.result)
        record = {"result": pack(result)} | ({"read": pack(outcome.read)} if outcome.read else {})
        if zstandard.frame_content_size(record["result"]) > MOST_RESULT_BYTES:
            message = (
                f"The result takes more than {MOST_RESULT_BYTES >> 20} MB; set a lower top_k, or send fewer texts."
            )
            raise InputError(message, code="too_large", field="top_k")
        if listing:
            record["known_texts"] = "".join(sha256 for sha256, _ in listing).encode()
        held, new_lists = known_texts.split_by_presence(self.workspace, listing)
        texts = jobs.text_fields(outcome.texts)
        if outcome.setting:
            texts[cases.FIELD] = pack(outcome.setting)
        if outcome.quoted:
            texts["quoted"] = "".join(outcome.quoted).encode()
        return bool(
            self.workspace.run(
                "succeed",
                [*record.values(), *texts.values(), *outcome.additions.blobs, *new_lists.values()],
                held_lists="".join(held),
                new_lists="".join(new_lists),
                holder=self.holder,
                job=list(record),
                texts=list(texts),
                quoted_stored="".join(outcome.quoted_stored),
                **outcome.additions.arguments,
            )
        )

    def _input(self, name: str) -> bytes:
        blob = self.workspace.client.hget(self.workspace.key(f"input:{self.id}"), name)
        if blob is None:
            raise JobLostError
        return blob


@dataclass(frozen=True)
class Held:
    holder: str
    workspace: str
    job_id: str
    # None once the job is no longer this holder's.
    seconds: float | None
    # What the process held before this job, in bytes.
    memory_before: int


@dataclass(frozen=True)
class Census:
    queued: int
    running: int
    workers: int
    model_bytes: int
    ended: dict[tuple[str, ...], int]


def claim(client: Redis, holder: str, memory: int = 0, spare: bool = False) -> Claim | None:
    """`memory` is what the holder has in use already. A spare one serves only a workspace with no running job."""
    presence: dict[str, Any] = (
        {} if spare else {"worker": holder.rpartition(":")[0], "presence": PRESENCE_SECONDS * 1000}
    )
    found = run(client, "claim", holder=holder, lease=LEASE_SECONDS * 1000, memory=str(memory), spare=spare, **presence)
    if not found:
        return None
    workspace, job_id, kind = (part.decode() for part in found)
    return Claim(holder, Workspace(client, workspace), job_id, kind)


def fail(client: Redis, holder: str, job_id: str, error: JobError) -> None:
    """Fails the job if it is still this holder's, and frees the holder unless it has moved on to another."""
    run(client, "fail", holder=holder, id=job_id, error=orjson.dumps(error).decode())


def requeue(client: Redis, holder: str, blameless: bool = False) -> None:
    """Frees a holder, and gives its job, if it still has one, another attempt. A blameless attempt is not counted."""
    run(client, "requeue", holder=holder, blameless=blameless, **_GIVING_UP)


def watch(client: Redis, worker: str, renew: bool) -> list[Held]:
    """What the holders whose names start with a worker's are doing."""
    renewal: dict[str, Any] = {"lease": LEASE_SECONDS * 1000, "presence": PRESENCE_SECONDS * 1000} if renew else {}
    held = []
    for holder, job, milliseconds, memory in run(client, "watch", worker=worker, **renewal):
        workspace, job_id = job.decode().split()
        seconds = None if milliseconds < 0 else milliseconds / 1000
        held.append(Held(holder.decode(), workspace, job_id, seconds, int(memory)))
    return held


def leave(client: Redis, worker: str) -> None:
    for held in watch(client, worker, renew=False):
        requeue(client, held.holder, blameless=True)
    client.zrem(f"{PREFIX}workers", worker)


def sweep(client: Redis, lapse: bool, worker: str | None = None) -> int:
    """Forgets what has expired and, with `lapse`, ends lapsed leases. Returns how many wake-ups are missing."""
    return run(client, "sweep", lapse=lapse, worker=worker, **_GIVING_UP)


def count_left_waiting(client: Redis) -> int:
    """The workspaces that have a queued job and no running one."""
    return run(client, "count_left_waiting")


def live_workers(client: Redis) -> list[str]:
    names: Any = client.zrangebyscore(f"{PREFIX}workers", client.time()[0] * 1000, "+inf")
    return [name.decode() for name in names]


def census(client: Redis) -> Census:
    queued, running, workers, model_bytes, totals = run(client, "census")
    ended = {tuple(name.decode().split()): int(count) for name, count in zip(totals[::2], totals[1::2], strict=True)}
    return Census(queued, running, workers, model_bytes, ended)
