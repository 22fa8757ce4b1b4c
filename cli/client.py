"""The public API, from the other side."""

import json
import uuid
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import quote, urlencode

import click

WAIT_SECONDS = 1

Job = dict[str, Any]


def path_of(*segments: str) -> str:
    return "/v1/" + "/".join(quote(segment, safe="", errors="surrogateescape") for segment in segments)


class Client:
    def __init__(self, url: str, key: str | None) -> None:
        import urllib3

        if not url.startswith(("http://", "https://")):
            raise click.UsageError(f"--url is {url!r}; it must start with http:// or https://.")
        if key and not (key.isascii() and key.isprintable()):
            raise click.UsageError("The key holds a line break or another character that no key has.")
        self.url = url.rstrip("/")
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        # Rides out a restart, and waits as long as a 429 or 503 asks. Idempotency-Key makes a POST safe to repeat.
        retries = urllib3.Retry(
            total=6,
            connect=2,
            other=0,
            status_forcelist=(429, 502, 503),
            allowed_methods=None,
            backoff_factor=0.2,
            raise_on_status=False,
        )
        self._pool = urllib3.PoolManager(retries=retries, timeout=urllib3.Timeout(connect=10, read=300))

    def fetch(self, verb: str, path: str, headers: dict[str, str] | None = None, **options: Any) -> bytes:
        from urllib3.exceptions import HTTPError

        try:
            reply = self._pool.request(
                verb, self.url + path, headers=self._headers | (headers or {}), redirect=False, **options
            )
        except HTTPError as error:
            cause = getattr(error, "reason", error)
            raise click.ClickException(
                f"No answer from {self.url}: {cause.__cause__ or cause}. Is `wordprint serve` running there?"
            ) from None
        if reply.status == 401:
            raise click.ClickException("The service needs a valid key. Set WORDPRINT_API_KEY, or give --key.")
        if reply.status >= 300:
            if reply.headers.get("Content-Type", "").startswith("application/problem+json"):
                raise click.ClickException(reply.json()["detail"])
            raise click.ClickException(f"{self.url} answered {reply.status} {reply.reason}. Check --url.")
        return reply.data

    def call(self, verb: str, path: str, headers: dict[str, str] | None = None, **options: Any) -> Any:
        try:
            return json.loads(self.fetch(verb, path, headers, **options) or "null")
        except ValueError:
            raise click.ClickException(f"{self.url} does not answer as Wordprint does. Check --url.") from None

    def every(self, collection: str, **filters: str | None) -> Iterator[dict[str, Any]]:
        """The items of all pages of a list."""
        path = f"{path_of(collection)}?{urlencode({name: value for name, value in filters.items() if value})}"
        while path:
            page = self.call("GET", path)
            yield from page[collection.replace("-", "_")]
            path = page["next"]

    def run(self, path: str, progress: Callable[[float], None], **body: Any) -> Job:
        """Starts a job and returns it once it has succeeded. Ctrl-C cancels it."""
        job = self.call("POST", path, {"Idempotency-Key": str(uuid.uuid4())}, **body)
        try:
            return self.wait(job, progress)
        except KeyboardInterrupt:
            with suppress(click.ClickException):
                self.call("POST", path_of("jobs", job["id"], "cancel"), retries=False)
            raise

    def wait(self, job: Job, progress: Callable[[float], None]) -> Job:
        while job["status"] in ("queued", "running"):
            progress(job["progress"])
            job = self.call("GET", path_of("jobs", job["id"]), {"Prefer": f"wait={WAIT_SECONDS}"})
        if job["status"] != "succeeded":
            reason = f": {job['error']['detail']}" if job["error"] else "."
            raise click.ClickException(f"Job {job['id']} {job['status']}{reason}")
        return job
