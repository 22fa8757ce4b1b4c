"""No client stops the others."""

import re
import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

import psutil

from tests.e2e.harness import wait_for

PATH, BODY = "/v1/authors/anne/texts", {"texts": ["Some words."]}
POST = b"POST /v1/attributions HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nContent-Length: 9999\r\n"
STALLS = [b"", b"GET /healthz HTTP/1.1\r\nX-Slow: ", POST + b"\r\n{", POST + b"Authorization: Bearer red\r\n\r\n{"]
KEYS = {"WORDPRINT_API_KEYS": "red:red,blue:blue"}


def is_cut_off(connection, drips):
    try:
        connection.send(b" " * drips)
        while connection.recv(1 << 16):
            pass
    except BlockingIOError:
        return False
    except OSError:
        pass
    return True


def test_stalled_connections_hold_up_no_one_and_are_cut_off(start_service):
    service = start_service(**KEYS)
    service.key = "blue"
    with ExitStack() as stack:
        stalled = []
        for number in range(300):
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", urlsplit(service.url).port)))
            connection.sendall(STALLS[number % 4])
            connection.setblocking(False)
            stalled.append((connection, number % 8 > 4))
        assert service.request("GET", "/healthz").status == 200
        assert service.run(PATH, BODY)["status"] == "succeeded"
        assert not any(is_cut_off(*each) for each in stalled[1::2])
        wait_for(lambda: all([is_cut_off(*each) for each in stalled]), "all to be cut off", seconds=60)  # noqa: C419
    assert service.request("GET", "/healthz").status == 200
    assert '"level":"error"' not in service.log()


def test_one_workspaces_long_jobs_do_not_keep_anothers_waiting(start_service):
    service = start_service("--workers", "2", **KEYS)
    service.key = "red"
    hogs = []
    # A process that is frozen in the middle of its job stands for one with an hour's work.
    while len(hogs) < 2:
        texts = [f"Text {len(hogs)} {number} of many words. " * 2_000 for number in range(100)]
        job_id = service.request("POST", PATH, {"texts": texts}).json()["id"]
        started = wait_for(lambda id=job_id: re.search(f'started.*{id}.*:(\\d+)"', service.log()), "the job to start")
        (process := psutil.Process(int(started[1]))).suspend()
        if service.request("GET", f"/v1/jobs/{job_id}").json()["status"] == "running":
            hogs.append(job_id)
        else:
            process.resume()
    behind = service.request("POST", PATH, BODY).json()["id"]
    assert service.run(PATH, BODY, {"Authorization": "Bearer blue"})["status"] == "succeeded"
    statuses = [service.request("GET", f"/v1/jobs/{job_id}").json()["status"] for job_id in (*hogs, behind)]
    assert statuses == ["running", "running", "queued"]
