import time

import orjson
import pytest

from store import jobs, leases
from store.connection import Workspace
from store.leases import Outcome
from store.packing import unpack
from tests.e2e.harness import wait_for


def submit(workspace, retention_seconds=3_600):
    submission = jobs.Submission("attributions", {}, texts=[{"text": "Words."}])
    return jobs.submit(workspace, submission, 100, retention_seconds).id


def shown(workspace, job_id):
    job = jobs.get(workspace, job_id)
    return orjson.loads(job.to_json()) | {"result": job.result_bytes and unpack(jobs.get_result(workspace, job))}


def lapse(client, holder):
    client.zadd("wordprint:leases", {holder: 0})
    leases.sweep(client, lapse=True)


def test_a_holder_that_lost_its_lease_changes_nothing(client, workspace):
    job_id = submit(workspace)
    slow = leases.claim(client, "a:1")
    lapse(client, "a:1")
    quick = leases.claim(client, "b:1")
    with pytest.raises(leases.JobLostError):
        slow.report_progress(0.5)
    slow.succeed(Outcome("slow"))
    leases.fail(client, "a:1", job_id, leases.JobError("late", "Late."))
    assert shown(workspace, job_id)["status"] == "running"
    for result in ("quick", "again"):
        quick.succeed(Outcome(result))
    assert (shown(workspace, job_id)["result"], shown(workspace, job_id)["attempts"]) == ("quick", 2)
    assert leases.census(client) == leases.Census(0, 0, 2, 0, {("attributions", "succeeded"): 1})


def test_a_claim_that_is_sent_twice_takes_one_job(client, workspace):
    first, _ = submit(workspace), submit(workspace)
    assert [leases.claim(client, "a:1").id for _ in range(2)] == [first, first]
    assert shown(workspace, first)["attempts"] == 1


def test_a_renewed_lease_does_not_lapse(client, workspace):
    job_id = submit(workspace)
    leases.claim(client, "a:1").report_progress(0.25)
    client.zadd("wordprint:leases", {"a:1": 0})
    leases.sweep(client, lapse=False)
    assert leases.watch(client, "b", renew=True) == []
    assert [held.job_id for held in leases.watch(client, "a", renew=True)] == [job_id]
    leases.sweep(client, lapse=True)
    assert (shown(workspace, job_id)["status"], shown(workspace, job_id)["progress"]) == ("running", 0.25)


def test_a_job_that_keeps_losing_its_worker_fails_but_restarts_are_free(client, workspace):
    job_id = submit(workspace)
    for _ in range(2 * leases.MOST_ATTEMPTS):
        leases.claim(client, "a:1")
        leases.leave(client, "a")
    while leases.claim(client, "a:1"):
        lapse(client, "a:1")
    job = shown(workspace, job_id)
    assert (job["status"], job["error"]["code"], job["attempts"]) == ("failed", "worker_lost", leases.MOST_ATTEMPTS)


def test_workspaces_take_turns(client, workspace):
    backlog = [submit(workspace) for _ in range(4)]
    order = [leases.claim(client, "a:0").id]
    small = [submit(Workspace(client, "blue")) for _ in range(2)]
    order += [leases.claim(client, f"a:{number}").id for number in range(1, 6)]
    assert order == [backlog[0], small[0], backlog[1], small[1], *backlog[2:]]


def test_the_sweeper_asks_only_for_missing_wakeups(client, workspace):
    for _ in range(3):
        submit(workspace)
    client.lpush("wordprint:wakeups", "sent")
    assert leases.sweep(client, lapse=True) == 2


@pytest.mark.parametrize("stop", [jobs.cancel, jobs.delete])
def test_a_stopped_job_stays_stopped(client, workspace, stop):
    job_id = submit(workspace)
    claim = leases.claim(client, "a:1")
    stop(workspace, job_id)
    before = jobs.get(workspace, job_id)
    assert leases.watch(client, "a", renew=False)[0].seconds is None
    claim.succeed(Outcome("late"))
    assert jobs.get(workspace, job_id) == before
    assert leases.watch(client, "a", renew=False) == []


def test_a_job_expires_only_after_it_has_ended(client, workspace):
    job_id = submit(workspace, retention_seconds=1)
    time.sleep(1.1)
    leases.claim(client, "a:1").succeed(Outcome("done"))
    assert leases.census(client).ended == {("attributions", "succeeded"): 1}
    wait_for(lambda: not jobs.get(workspace, job_id), "the job to expire")
    wait_for(lambda: leases.sweep(client, lapse=True) == 0 and not client.keys(workspace.key("*")), "its traces to go")


def test_a_spare_holder_serves_only_a_workspace_with_no_running_job(client, workspace):
    for _ in range(2):
        submit(workspace)
    leases.claim(client, "a:1")
    assert (leases.count_left_waiting(client), leases.claim(client, "a:2", spare=True)) == (0, None)
    small = submit(Workspace(client, "blue"))
    assert (leases.count_left_waiting(client), leases.claim(client, "a:2", spare=True).id) == (1, small)


def test_a_result_too_large_to_serve_is_not_stored(client, workspace, monkeypatch):
    monkeypatch.setattr(leases, "MOST_RESULT_BYTES", 100)
    submit(workspace)
    with pytest.raises(ValueError, match="top_k"):
        leases.claim(client, "a:1").succeed(Outcome("x" * 100))
