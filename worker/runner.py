"""What a pool process does when it is woken: claim one job and see it to an end."""

import os
import time
from collections.abc import Callable
from contextlib import suppress

import orjson
from redis.exceptions import RedisError

from schemas import memory
from schemas.kinds import KINDS, options_from
from schemas.logs import log, log_exception
from schemas.settings import MEGABYTE, Settings
from store import leases
from store.connection import connect
from store.jobs import PROFILE
from store.loader import TextDeletedError
from store.models import Models
from store.snapshot import Snapshot
from wordprint.errors import InputError
from wordprint.profile import ProfileOptions, profile_of
from worker.analysing import analyse
from worker.uploads import add_texts

# Each report is a synced write, so a quick job makes none.
PROGRESS_SECONDS = 0.4
# A small fit works in less, which the next one can then use again.
SLACK_BYTES = 96 * MEGABYTE


def holder_name(worker: str, pid: int) -> str:
    return f"{worker}:{pid}"


class Runner:
    def __init__(self, settings: Settings, worker: str) -> None:
        self.worker = worker
        # A live process is taken to be at work on its job, so it must outwait an outage rather than drop the job.
        self.client = connect(settings.redis_url, patient=True)
        self.models = Models(
            settings.worker_cache_mb * MEGABYTE, settings.model_budget_mb * MEGABYTE, settings.model_retention_seconds
        )
        self._tidier = memory.Tidier(SLACK_BYTES)

    def run_next_job(self, spare: bool = False) -> bool:
        """Whether there was one."""
        claim = leases.claim(self.client, holder_name(self.worker, os.getpid()), memory.in_use(), spare)
        if claim is None:
            return False
        self._run(claim)
        self._tidier.tidy()
        return True

    def _run(self, claim: leases.Claim) -> None:
        details = {"job_id": claim.id, "kind": claim.kind, "workspace": claim.workspace.name, "holder": claim.holder}
        started, error = time.monotonic(), None
        log("job started", **details)
        try:
            if claim.kind in KINDS:
                analyse(claim, _throttled(claim), self.models)
            elif claim.kind == PROFILE:
                _make_profile(claim)
            else:
                add_texts(claim, _throttled(claim))
        except leases.JobLostError:
            error = leases.JobError("job_lost", "The job was canceled, deleted or handed to another worker.")
        except InputError as refusal:
            error = leases.JobError(refusal.code, str(refusal), refusal.field)
        except MemoryError:
            error = leases.JobError("memory_limit", "The job ran out of memory; use fewer candidates or texts.")
        except RedisError:
            raise
        except Exception:
            log_exception("job crashed", **details)
            error = leases.JobError("internal_error", "The job met a fault in Wordprint; the worker's log has its id.")
        if error:
            leases.fail(self.client, claim.holder, claim.id, error)
        log("job ended", **details, error=error and error.code, seconds=round(time.monotonic() - started, 3))


def _make_profile(claim: leases.Claim) -> None:
    request = claim.request()
    while True:
        snapshot = Snapshot(claim.workspace, [request["author"]])
        with suppress(TextDeletedError):
            profile = profile_of(snapshot.author(request["author"]), options_from(ProfileOptions, request))
            snapshot.loader.save_profiles()
            # As JSON it is stored whole, provenance and all.
            result = orjson.Fragment(orjson.dumps(profile))
            if claim.succeed(leases.Outcome(result, quoted=snapshot.digests, quoted_stored=snapshot.digests)):
                return


def _throttled(claim: leases.Claim) -> Callable[[float], None]:
    last_time, highest = time.monotonic(), 0.0

    def progress(share: float) -> None:
        nonlocal last_time, highest
        highest = min(max(highest, share), 1)
        if time.monotonic() - last_time >= PROGRESS_SECONDS:
            claim.report_progress(highest)
            last_time = time.monotonic()

    return progress
