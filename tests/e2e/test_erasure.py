"""What is deleted leaves the private Redis's files."""

import re
from contextlib import suppress

import pytest
import redis
import zstandard

from tests.e2e.harness import speeches, store_presidents, wait_for

MARKER = "xylographic quagga"
ZSTD_FRAME = re.compile(re.escape(zstandard.FRAME_HEADER))


def on_disk(service):
    """Looks at the files as they are, and inside every compressed frame. None if they changed meanwhile."""
    try:
        contents = [file.read_bytes() for file in service.data.rglob("*") if file.is_file()]
    except FileNotFoundError:
        return None
    for content in list(contents):
        for frame in ZSTD_FRAME.finditer(content):
            with suppress(zstandard.ZstdError):
                contents.append(
                    zstandard.ZstdDecompressor().decompressobj().decompress(memoryview(content)[frame.start() :])
                )
    # One word, since a profile holds words apart.
    return any(MARKER.split()[0].encode() in content for content in contents)


def rewritten(client):
    return not client.info("persistence")["aof_rewrite_in_progress"]


@pytest.mark.parametrize("deleted", ["text", "author", "job"])
def test_a_marker_phrase_leaves_the_files(start_service, deleted):
    service = start_service()
    question = store_presidents(service)
    secret = {"title": MARKER, "text": f"The {MARKER}. " * 20 + speeches(1824, 1824)[0]["text"]}
    if deleted == "job":
        job = service.run("/v1/attributions", question | {"texts": [secret]})
        path = f"/v1/jobs/{job['id']}"
    else:
        service.run("/v1/authors/secretive/texts", {"texts": [secret | {"title": "a"}, *speeches(1825, 1825)]})
        job = service.run("/v1/attributions", question | {"candidates": ["secretive", "madison"]})
        [text] = [
            text for text in service.request("GET", "/v1/authors/secretive").json()["texts"] if text["title"] == "a"
        ]
        path = "/v1/authors/secretive" + f"/texts/{text['id']}" * (deleted == "text")
    assert job["status"] == "succeeded"

    # The search must be able to find the marker in a rewritten file too, or its absence would prove nothing.
    with redis.Redis.from_url(service.redis_url) as client:
        wait_for(lambda: rewritten(client), "Redis to be idle")
        client.bgrewriteaof()
        wait_for(lambda: rewritten(client), "the rewrite")
    assert on_disk(service)

    assert service.request("DELETE", path).status == 204
    wait_for(lambda: on_disk(service) is False, "the marker to leave the files")
    assert service.request("GET", "/v1/authors/monroe").status == 200


@pytest.mark.parametrize("given", ["file", "author"])
def test_what_was_given_for_one_job_leaves_the_files(start_service, given):
    service, text = start_service(), f"The {MARKER}. " * 20
    service.processes("worker")[0].suspend()
    if given == "file":
        reply = service.request("POST", "/v1/corpora", fields={"files": ("a_b.html", f"<!-- {text} --><p>Kept.")})
    else:
        lent = [{"author": name, "texts": [f"{name} {text}"]} for name in "ab"]
        reply = service.request("POST", "/v1/attributions", {"texts": ["Kept."], "candidates": lent, "evidence": False})
    assert on_disk(service)
    service.processes("worker")[0].resume()
    assert service.ended(reply.json()["id"])["status"] == "succeeded"
    wait_for(lambda: on_disk(service) is False, "the marker to leave the files")


def test_a_deletion_just_after_a_rewrite_is_erased_at_the_stop(start_service):
    service = start_service()
    for text in ("An earlier text.", MARKER):
        service.run("/v1/authors/a/texts", {"texts": [text]})
        service.request("DELETE", "/v1/authors/a")
        with redis.Redis.from_url(service.redis_url) as client:
            wait_for(lambda: client.get("wordprint:launcher") != b"0", "the first rewrite")
    service.stop()
    assert on_disk(service) is False
