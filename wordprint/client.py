"""The analyses and the stores of a running service. docs/python.md is the manual."""

import contextlib
import os
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any
from urllib.parse import quote, urlencode, urljoin

import orjson
import urllib3
from urllib3.exceptions import ConnectTimeoutError, HTTPError

from readers import ReadOptions
from readers.arguments import Arguments, word_list
from readers.file_sets import writers_for
from readers.paths import files_in
from schemas.calls import Call, as_json, questioned
from schemas.kinds import KINDS, Kind, options_from
from schemas.rebuilding import builder
from schemas.requests import request_schema
from wordprint.errors import InputError, ServiceError, ServiceInputError

__all__ = ["Client", "ServiceError", "ServiceInputError"]

Json = dict[str, Any]
Progress = Callable[[float], None]

# A poll is held this long unless the job ends, so it is also how often progress is heard of.
WAIT_SECONDS = 1
# A busy service answers a poll at once; this keeps the polls apart.
POLL_SECONDS = 0.2
# With waits that double from 0.4 s up to 10 s, ten retries ride out a restart of about 50 s.
RETRIES = 10
# Until the service has answered once, a refused connection more likely means a wrong address.
FIRST_CONNECT_RETRIES = 2
# A job that fails with any other code does so for its input.
_SERVICE_FAULTS = ("time_limit", "memory_limit", "worker_lost", "internal_error")
_ANALYSES = {kind.call: kind for kind in KINDS.values()}
_REQUEST_FIELDS = ("case", "metadata", "callback_url", "idempotency_key")


class Client:
    """Has a method for each function of `wordprint`, which waits for the job and returns the same type of result."""

    def __init__(self, url: str, key: str | None = None, *, retries: int = RETRIES) -> None:
        if not url.startswith(("http://", "https://")):
            raise InputError(f"The URL is {url!r}; it must start with http:// or https://.", field="url")
        if key and not (key.isascii() and key.isprintable()):
            raise InputError("The key holds a line break or another character that no key has.", field="key")
        self.url = url.rstrip("/")
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        # Every verb is repeated: a POST that starts a job carries an Idempotency-Key. Retry-After is obeyed.
        self._retries = urllib3.Retry(
            total=retries,
            other=0,
            status_forcelist=(429, 502, 503, 504),
            allowed_methods=None,
            backoff_factor=0.2,
            backoff_max=10,
            raise_on_status=False,
        )
        self._has_answered = False
        self._pool = urllib3.PoolManager(maxsize=10, timeout=urllib3.Timeout(connect=10, read=300))

    # Analyses

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name not in _ANALYSES:
            raise AttributeError(f"A Client has no {name!r}; its analyses are {', '.join(_ANALYSES)}.", name=name)
        call = _call(_ANALYSES[name], "progress", "timeout")

        def analyse(*arguments: Any, **keywords: Any) -> Any:
            waiting = {name: keywords.pop(name, None) for name in ("progress", "timeout")}
            job, texts = self._submit(call, arguments, keywords)
            return _result_of(self._finish(job, **waiting), texts)

        return call.described(analyse)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *_ANALYSES]

    def submit(self, analysis: str, /, *arguments: Any, **keywords: Any) -> Json:
        """Starts the analysis of this name, such as "attribute", and returns its job without waiting."""
        if analysis not in _ANALYSES:
            raise InputError(f"There is no analysis {analysis!r}; give one of {', '.join(_ANALYSES)}.")
        return self._submit(_call(_ANALYSES[analysis]), arguments, keywords)[0]

    def _submit(self, call: Call, arguments: Sequence[Any], keywords: Json) -> tuple[Json, list[str]]:
        given, options, extras = call.bind(*arguments, **keywords)
        writers = writers_for(call.kind.claims_authors, options)
        inputs = Arguments(options_from(ReadOptions, options), stored=True).inputs(given, writers)
        # Files were read here, so the options for reading them are not sent.
        body = {name: value for name, value in options.items() if name in call.kind.options.__dataclass_fields__}
        body |= {name: as_json(value) for name, value in inputs.items()}
        key = extras.pop("idempotency_key", None)
        return self._start(_path(call.kind.name), key, **_json_body(body | extras)), questioned(inputs)

    # Jobs

    def jobs(self, kind: str | None = None, status: str | None = None) -> Iterator[Json]:
        """Newest first, without their results."""
        return self._every("jobs", kind=kind, status=status)

    def job(self, job_id: str) -> Json:
        return self.request("GET", _path("jobs", job_id))

    def wait(self, job_id: str, *, progress: Progress | None = None, timeout: float | None = None) -> Json:
        """The job, once it has succeeded. After `timeout` seconds the wait ends, and the job goes on."""
        return self._wait(self.job(job_id), progress, timeout)

    def result(self, job_id: str, *, progress: Progress | None = None, timeout: float | None = None) -> Any:
        """Waits as `wait` does, and returns what the analysis's own method would."""
        return _result_of(self.wait(job_id, progress=progress, timeout=timeout), ())

    def report(self, job_id: str) -> str:
        """One self-contained HTML page."""
        return self.download(_path("jobs", job_id, "report")).decode()

    def case_file(self, job_id: str) -> bytes:
        """The zip that `wordprint rerun` takes."""
        return self.download(_path("jobs", job_id, "case.zip"))

    def job_text(self, job_id: str, n: int = 0) -> Json:
        """The text that a result's offsets refer to."""
        return self.request("GET", _path("jobs", job_id, "texts", str(n)))

    def cancel_job(self, job_id: str) -> Json:
        return self.request("POST", _path("jobs", job_id, "cancel"))

    def delete_job(self, job_id: str) -> None:
        self.request("DELETE", _path("jobs", job_id))

    def webhook_secret(self) -> str:
        return self.request("GET", _path("webhook-secret"))["secret"]

    # Authors

    def authors(self) -> Iterator[Json]:
        return self._every("authors")

    def author(self, name: str) -> Json:
        """With a list of the texts."""
        return self.request("GET", _path("authors", name))

    def text(self, author: str, text_id: str) -> Json:
        return self.request("GET", _path("authors", author, "texts", text_id))

    def profile(self, author: str, **options: Any) -> Json:
        return self.request("GET", _path("authors", author, "profile", **options))

    def add_texts(self, author: str, texts: Any, *, progress: Progress | None = None, **reading: Any) -> Json:
        """Stores texts, or uploads files and folders, as this author's. Returns the job's result."""
        path = _path("authors", author, "texts")
        texts = list(texts) if isinstance(texts, Iterator) else texts
        items = texts if isinstance(texts, list | tuple) else [texts]
        if items and all(isinstance(item, os.PathLike) for item in items):
            return self._upload(path, items, progress, reading)
        given = Arguments(ReadOptions(**reading), stored=True).texts(texts, "texts")
        return self._finish(self._start(path, None, **_json_body({"texts": as_json(given)})), progress)["result"]

    def add_corpus(self, *paths: str | os.PathLike[str], progress: Progress | None = None, **reading: Any) -> Json:
        """Uploads folders or zips of many authors' files, and stores all or none. Returns the job's result."""
        return self._upload(_path("corpora"), paths, progress, reading)

    def delete_author(self, name: str, *, from_jobs: bool = False) -> None:
        """With `from_jobs`, the jobs that name the author are emptied too."""
        self.request("DELETE", _path("authors", name, from_jobs=from_jobs or None))

    def delete_text(self, author: str, text_id: str) -> None:
        self.request("DELETE", _path("authors", author, "texts", text_id))

    def _upload(self, path: str, paths: Sequence[Any], progress: Progress | None, reading: Json) -> Json:
        files = [("files", file) for file in files_in(list(map(os.fspath, paths)))]
        return self._finish(self._start(path, None, fields=[*_pairs(reading), *files]), progress)["result"]

    # Candidate sets

    def candidate_sets(self) -> Iterator[Json]:
        return self._every("candidate-sets")

    def candidate_set(self, name: str) -> Json:
        return self.request("GET", _path("candidate-sets", name))

    def put_candidate_set(self, name: str, authors: Sequence[str]) -> Json:
        return self.request("PUT", _path("candidate-sets", name), **_json_body({"authors": authors}))

    def delete_candidate_set(self, name: str) -> None:
        self.request("DELETE", _path("candidate-sets", name))

    # HTTP

    def request(self, verb: str, path: str, **options: Any) -> Any:
        """The JSON of any path of the API, such as "/v1/jobs". `options` are urllib3's."""
        return self._parse(self._send(verb, self.url + path, **options))

    def download(self, path: str) -> bytes:
        return self._send("GET", self.url + path)

    def _every(self, collection: str, **filters: Any) -> Iterator[Json]:
        url: str | None = self.url + _path(collection, **filters)
        while url:
            page = self._parse(self._send("GET", url))
            yield from page[collection.replace("-", "_")]
            url = page["next"] and urljoin(url, page["next"])

    def _start(self, path: str, key: str | None, headers: dict[str, str] | None = None, **body: Any) -> Json:
        headers = {"Idempotency-Key": key or str(uuid.uuid4())} | (headers or {})
        return self.request("POST", path, headers=headers, **body)

    def _finish(self, job: Json, progress: Progress | None, timeout: float | None = None) -> Json:
        """Waits for a job whose id the caller has not seen, so Ctrl-C cancels it."""
        try:
            return self._wait(job, progress, timeout)
        except KeyboardInterrupt:
            with contextlib.suppress(ServiceError):
                self.request("POST", _path("jobs", job["id"], "cancel"), retries=False)
            raise

    def _wait(self, job: Json, progress: Progress | None, timeout: float | None) -> Json:
        began, polled = time.monotonic(), float("-inf")
        while job["status"] in ("queued", "running"):
            if progress:
                progress(job["progress"])
            if timeout is not None and time.monotonic() - began >= timeout:
                message = f"Job {job['id']} is still {job['status']} after {timeout:g} s; wait again, or cancel it."
                raise ServiceError(message, "timeout", job_id=job["id"])
            time.sleep(max(polled + POLL_SECONDS - time.monotonic(), 0))
            polled = time.monotonic()
            try:
                job = self.request("GET", _path("jobs", job["id"]), headers={"Prefer": f"wait={WAIT_SECONDS}"})
            except ServiceError as error:
                error.job_id = job["id"]
                raise
        if job["status"] == "canceled":
            raise ServiceError(f"Job {job['id']} canceled.", "canceled", job_id=job["id"])
        if fault := job["error"]:
            kind = ServiceError if fault["code"] in _SERVICE_FAULTS else ServiceInputError
            raise kind(f"Job {job['id']} failed: {fault['detail']}", fault["code"], fault["field"], job_id=job["id"])
        return job

    def _send(self, verb: str, url: str, headers: dict[str, str] | None = None, **options: Any) -> bytes:
        retries = self._retries if self._has_answered else self._retries.new(connect=FIRST_CONNECT_RETRIES)
        options.setdefault("retries", retries)
        try:
            reply = self._pool.request(verb, url, headers=self._headers | (headers or {}), redirect=False, **options)
        except HTTPError as error:
            cause = getattr(error, "reason", error)
            message = f"No answer from {self.url}: {cause.__cause__ or cause}. Is `wordprint serve` running there?"
            raise ServiceError(message, "no_answer") from None
        self._has_answered = True
        if reply.status < 300:
            return reply.data
        if not reply.headers.get("Content-Type", "").startswith("application/problem+json"):
            message = f"{self.url} answered {reply.status} {reply.reason}. Check the URL."
            raise ServiceError(message, "unexpected_reply", status=reply.status)
        if verb == "DELETE" and reply.status == 404 and _may_have_arrived_before(reply):
            return b""
        problem, kind = self._parse(reply.data), ServiceInputError if reply.status in (413, 422) else ServiceError
        raise kind(problem["detail"], problem["code"], problem["field"], reply.status, problem["request_id"])

    def _parse(self, data: bytes) -> Any:
        try:
            return orjson.loads(data or b"null")
        except orjson.JSONDecodeError:
            message = f"{self.url} does not answer as Wordprint does. Check the URL."
            raise ServiceError(message, "unexpected_reply") from None


@cache
def _call(kind: Kind, *more: str) -> Call:
    stand_ins = [name for name in ("candidate_set", "all_authors") if name in request_schema(kind)().fields]
    return Call(kind, ReadOptions, word_list, (*stand_ins, *_REQUEST_FIELDS, *more), optional=["candidates"])


def _result_of(job: Json, texts: Sequence[str]) -> Any:
    if job["erased"]:
        message = "The result was erased with a text that it quoted; run the job again."
        raise ServiceError(message, "result_erased", job_id=job["id"])
    if job["kind"] not in KINDS:
        return job["result"]
    return builder(KINDS[job["kind"]].result)(job.pop("result")).about(texts, job)


def _may_have_arrived_before(reply: urllib3.BaseHTTPResponse) -> bool:
    """Whether an earlier try was lost on its way there or back, and was not refused outright."""
    tries = reply.retries.history if reply.retries else ()
    return any(each.status != 429 and not isinstance(each.error, ConnectTimeoutError) for each in tries)


def _path(*segments: str, **query: Any) -> str:
    for segment in segments:
        # A URL cannot hold these: /authors/x/texts/.. would be sent as /authors/x/.
        if segment in ("", ".", ".."):
            raise InputError(f"{segment!r} cannot be a name or an id.", code="invalid_name")
    path = "/v1/" + "/".join(quote(segment, safe="", errors="surrogateescape") for segment in segments)
    return f"{path}?{urlencode(pairs)}" if (pairs := _pairs(query)) else path


def _pairs(values: Json) -> list[tuple[str, str]]:
    """As a query or a form takes them: a list is its name repeated."""
    lists = {name: value if isinstance(value, list | tuple) else [value] for name, value in values.items()}
    return [(name, str(item)) for name, items in lists.items() for item in items if item is not None]


def _json_body(body: Json) -> Json:
    try:
        data = orjson.dumps(body, option=orjson.OPT_SERIALIZE_NUMPY)
    except orjson.JSONEncodeError as error:
        raise InputError(f"The request cannot be written as JSON: {error}.", code="invalid_field") from None
    return {"body": data, "headers": {"Content-Type": "application/json"}}
