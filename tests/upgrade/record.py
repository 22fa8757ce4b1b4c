"""Records what a release stores, on invented texts, for test_upgrade.py.

From a checkout of that release: PYTHONPATH=. python /path/to/record.py FOLDER

Redis's own files do not move between server versions, so its keys are written as plain values.
"""

import base64
import json
import random
import sys
import tempfile
from pathlib import Path

import redis
import zstandard

from schemas.kinds import KINDS
from tests.e2e.harness import Service, wordprint

# The longest that can be set, some 31 years, so that the record does not expire.
KEPT = {f"WORDPRINT_{name}_RETENTION_SECONDS": "999999999" for name in ("JOB", "MODEL")}
READERS = {"string": "GET {}", "hash": "HGETALL {}", "zset": "ZRANGE {} 0 -1 WITHSCORES", "list": "LRANGE {} 0 -1"}
THINGS = ["ferry", "orchard", "lantern", "ledger", "mill", "harbour", "kettle", "bridge", "meadow", "clerk", "bell"]
DEEDS = ["watched", "mended", "forgot", "carried", "praised", "counted", "followed", "sold", "painted"]
PATTERNS = {
    "Ansel": ["Upon the whole, the {0} {2} the {1}.", "It is by the {0} that we {2} a {1}; and so it must be."],
    "Bérénice": ["She {2} her {0}, but not his {1}.", "Oh, why had they never {2} that {0} or this {1}?"],
    "Corvo": ["I {2} my {0} when you {2} your {1}.", "There was no {0} there, so I just {2} some {1} for them."],
}
draw = random.Random(0)


def prose(author, sentences=70):
    patterns = PATTERNS[author] * 4 + [pattern for some in PATTERNS.values() for pattern in some]
    lines = [draw.choice(patterns).format(*draw.sample(THINGS, 2), draw.choice(DEEDS)) for _ in range(sentences)]
    return "\n\n".join(" ".join(lines[start : start + 10]) for start in range(0, sentences, 10))


def upload(service, path, name, content, **fields):
    form = [("files", (name, content)), *((field, value) for field, values in fields.items() for value in values)]
    return service.ended(service.request("POST", path, fields=form).json()["id"])


def fill(service):
    known = list(PATTERNS)
    for author in known:
        texts = [{"title": f"{author} {n}", "text": prose(author), "metadata": {"year": 1800 + n}} for n in range(3)]
        texts[0]["divisions"] = [{"title": "Opening", "start": 0, "end": 200}]
        service.run(f"/v1/authors/{author}/texts", {"texts": texts})
    upload(service, "/v1/authors/Ansel/texts", "diary.md", "# Diary\n\n" + prose("Ansel"))
    upload(service, "/v1/corpora", "Corvo_Letter.txt", prose("Corvo"))
    service.request("PUT", "/v1/candidate-sets/three", {"authors": known})
    service.request("GET", "/v1/webhook-secret")

    texts = [{"title": "Unsigned", "text": prose("Bérénice"), "metadata": [1]}, prose("Corvo", 30), "Too short."]
    mixed = prose("Ansel", 100) + "\n\n" + prose("Corvo", 100)
    inputs = {"texts": texts[:2], "text": mixed, "candidates": known, "author": "Ansel", "reference": known[1:]}
    for kind in KINDS.values():
        job = service.run(f"/v1/{kind.name}", {name: inputs[name] for name in kind.inputs} | {"metadata": kind.name})
        assert job["status"] == "succeeded", job
    for method in ("wan", "burrows"):
        service.run("/v1/attributions", {"texts": texts, "candidate_set": "three", "method": method})
    service.run("/v1/verifications", {"texts": texts[:1], "author": {"author": "Guest", "texts": [prose("Corvo")]}})
    service.run("/v1/segmentations", {"text": mixed}, {"Idempotency-Key": "blind"})
    upload(service, "/v1/attributions", "note.html", f"<p>{prose('Ansel')}</p>", candidates=known)
    assert upload(service, "/v1/corpora", "Corvo_Broken.pdf", b"%PDF-1.4")["status"] == "failed"

    [gone] = service.run("/v1/authors/Silent/texts", {"texts": [prose("Ansel")]})["result"]["texts"]
    service.run("/v1/shared-phrases", {"texts": texts[:1], "candidates": ["Silent", "Corvo"]})
    service.request("DELETE", f"/v1/authors/Silent/texts/{gone['id']}")

    for process in service.processes("worker") + service.processes("pool-child"):
        process.suspend()
    waiting = [service.request("POST", "/v1/attributions", {"texts": texts[:1], "candidates": known}) for _ in range(2)]
    service.request("POST", f"/v1/jobs/{waiting[0].json()['id']}/cancel")


def replies(service):
    found = {}

    def get(path):
        reply = service.request("GET", path)
        return found.setdefault(path, reply.json()) if reply.status == 200 else None

    for author in get("/v1/authors")["authors"]:
        for text in get(f"/v1/authors/{author['id']}")["texts"]:
            get(f"/v1/authors/{author['id']}/texts/{text['id']}")
    for job in get("/v1/jobs")["jobs"]:
        for part in ("", "/texts/0", "/texts/1"):
            get(f"/v1/jobs/{job['id']}{part}")
    get("/v1/candidate-sets")
    get("/v1/webhook-secret")
    return found


def keys(client):
    client.response_callbacks.clear()
    for key in sorted(client.keys()):
        kind = client.type(key).decode()
        if kind in READERS:
            values = client.execute_command(*READERS[kind].format(key.decode()).split())
            values = [base64.b64encode(value).decode() for value in ([values] if kind == "string" else values)]
            yield {"key": key.decode(), "type": kind, "values": values, "expiry": client.pexpiretime(key)}


def record(folder):
    with tempfile.TemporaryDirectory() as home, Service(home, **KEPT) as service:
        fill(service)
        wordprint("export", f"{home}/export", "--data", service.data)
        files = {
            "export.jsonl": Path(home, "export").read_bytes(),
            "replies.json": json.dumps(replies(service)).encode(),
            "keys.json": json.dumps(list(keys(redis.Redis.from_url(service.redis_url, protocol=2)))).encode(),
        }
    folder.mkdir()
    for name, content in files.items():
        (folder / f"{name}.zst").write_bytes(zstandard.compress(content, 19))


if __name__ == "__main__":
    record(Path(sys.argv[1]))
