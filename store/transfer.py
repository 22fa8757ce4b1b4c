"""A workspace as a file of JSON Lines, which any Redis can take. Profiles are rebuilt and models left behind.

Each line has a `type`. The first gives the format, and the last the SHA-256 of all before it.
"""

import base64
import hashlib
from collections import Counter
from collections.abc import Iterator
from typing import Any, BinaryIO

import orjson
from redis import Redis

from store import authors, candidate_sets, jobs, known_texts, profiles
from store.connection import FORMAT, PREFIX, FormatError, Workspace
from store.snapshot import text_from
from wordprint.errors import InputError

Line = dict[str, Any]

_COUNTED = {"author": "authors", "text": "texts", "candidate_set": "candidate_sets", "job": "jobs"}
_JOB_PARTS = ("job", "input", "texts")
# Each batch of imported texts is one synced write.
_BATCH_TEXTS = 200
_BATCH_CHARACTERS = 10_000_000


def export_workspace(client: Redis, workspace: str, out: BinaryIO) -> dict[str, int]:
    types: Counter[str] = Counter()
    checksum = hashlib.sha256()
    for line in _lines(Workspace(client, workspace)):
        types[line["type"]] += 1
        data = orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE)
        checksum.update(data)
        out.write(data)
    out.write(orjson.dumps({"type": "end", "sha256": checksum.hexdigest()}, option=orjson.OPT_APPEND_NEWLINE))
    return {plural: types[name] for name, plural in _COUNTED.items()}


def _lines(workspace: Workspace) -> Iterator[Line]:
    client = workspace.client
    yield {"type": "wordprint_export", "format": FORMAT}
    for name in map(bytes.decode, client.zrange(workspace.key("authors"), 0, -1)):
        yield {"type": "author", "name": name}
        for sha256, _, _ in authors.list_texts(workspace, [name])[0].get(name, ()):
            if text := authors.get_text(workspace, name, sha256):
                yield {"type": "text", "author": name, **text}
    for candidate_set in candidate_sets.page(workspace, "", None)[0]:
        yield {"type": "candidate_set", **candidate_set}
    if secret := client.get(workspace.key("webhook-secret")):
        yield {"type": "webhook_secret", "secret": secret.decode()}
    lists: set[str] = set()
    for job_id in sorted({key.decode().rpartition(":")[2] for key in client.scan_iter(workspace.key("job:*"), 10_000)}):
        transaction = client.pipeline()
        for part in _JOB_PARTS:
            transaction.hgetall(workspace.key(f"{part}:{job_id}"))
        hashes = [{name.decode(): base64.b64encode(v).decode() for name, v in h.items()} for h in transaction.execute()]
        for sha256 in known_texts.parts_named(base64.b64decode(hashes[0].get("known_texts", ""))):
            if sha256 not in lists and (part := client.get(known_texts.key(workspace, sha256))):
                lists.add(sha256)
                yield {"type": "known_texts", "sha256": sha256, "list": base64.b64encode(part).decode()}
        if hashes[0]:
            yield {"type": "job", "id": job_id, **dict(zip(_JOB_PARTS, hashes, strict=True))}


def import_workspace(client: Redis, workspace: str, source: BinaryIO) -> dict[str, int]:
    """Adds to what is there, after checking the whole file. If it is cut short, it can simply be run again."""
    target = Workspace(client, workspace)
    types = _check(source, target)
    client.setnx(f"{PREFIX}format", FORMAT)
    source.seek(0)
    batch, characters = authors.Additions(), 0
    for line in map(orjson.loads, source):
        if line["type"] == "text":
            text = text_from(line)
            batch.add(line["author"], text, **{name: line[name] for name in ("format", "left_out", "added_at")})
            batch.add_profile(text.sha256, text.tokens.word_count, profiles.encode(text.tokens))
            characters += len(text.content)
        is_full = len(batch.texts) >= _BATCH_TEXTS or characters >= _BATCH_CHARACTERS
        # Jobs come after texts, and may run as soon as they are restored.
        if batch.texts and (is_full or line["type"] not in ("author", "text")):
            batch.store(target)
            batch, characters = authors.Additions(), 0
        match line["type"]:
            case "author":
                client.zadd(target.key("authors"), {line["name"]: 0})
            case "candidate_set":
                candidate_sets.put(target, line["name"], line["authors"])
            case "webhook_secret":
                client.setnx(target.key("webhook-secret"), line["secret"])
            case "known_texts":
                # The jobs that follow set its expiry to their own.
                client.set(known_texts.key(target, line["sha256"]), base64.b64decode(line["list"]), nx=True, ex=3_600)
            case "job":
                _restore_job(target, line)
    return {plural: types[name] for name, plural in _COUNTED.items()}


def _check(source: BinaryIO, target: Workspace) -> Counter[str]:
    types: Counter[str] = Counter()
    checksum, is_whole = hashlib.sha256(), False
    for data in source:
        try:
            line = orjson.loads(data)
            if not types and line["format"] > FORMAT:
                raise InputError(str(FormatError(line["format"])), code="newer_format")
            if line["type"] == "candidate_set" and candidate_sets.get(target, line["name"]) not in (
                None,
                line["authors"],
            ):
                raise InputError(f"The workspace has another candidate set named {line['name']!r}; delete it first.")
            is_whole = line["type"] == "end" and line["sha256"] == checksum.hexdigest()
            types[line["type"]] += 1
        except (orjson.JSONDecodeError, KeyError, TypeError):
            is_whole = False
            break
        checksum.update(data)
    if not is_whole:
        raise InputError("The file is not a whole, unchanged Wordprint export; export the workspace again.")
    return types


def _restore_job(workspace: Workspace, line: Line) -> None:
    parts = {part: {name: base64.b64decode(value) for name, value in line[part].items()} for part in _JOB_PARTS}
    job = jobs.Job(line["id"], dict(parts["job"]))
    del parts["job"]["status"]
    workspace.run(
        "restore_job",
        [value for values in parts.values() for value in values.values()],
        id=job.id,
        status=job.status,
        expiry=int(job.record["finished_at"]) + int(job.record["retention"]) if job.ended else None,
        webhook_pending=job.webhook and job.webhook["status"] == "pending",
        **{part: list(values) for part, values in parts.items()},
    )
