"""Who may call: holders of a key or, with no keys, programs on this machine."""

import hashlib
import hmac
import ipaddress
import threading
import time
from dataclasses import dataclass, field

from flask import g, request

from schemas.logs import log
from schemas.settings import DEFAULT_WORKSPACE, Settings
from service.problems import Problem
from service.state import state
from store.connection import Workspace

GUARDED_PATHS = ("/v1/", "/metrics")


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def key_id(key: str) -> str:
    """Names a key in the log. It is slow to compute, so that the log does not help to guess a weak key."""
    return hashlib.pbkdf2_hmac("sha256", key.encode(), b"wordprint", 20_000).hex()[:8]


@dataclass
class _Caller:
    workspace: str
    key_id: str | None = None
    digest: bytes = b""
    second: int = 0
    requests: int = 0
    lock: threading.Lock = field(default_factory=threading.Lock)

    def count_request(self) -> int:
        """How many there have been in this second. A count in Redis would cost a synced write each."""
        with self.lock:
            if (second := int(time.monotonic())) != self.second:
                self.second, self.requests = second, 0
            self.requests += 1
            return self.requests


class Gate:
    def __init__(self, settings: Settings) -> None:
        self._rate = settings.requests_per_second
        self._local = _Caller(DEFAULT_WORKSPACE)
        self._callers = [_Caller(name, key_id(key), _digest(key)) for key, name in settings.workspaces.items()]
        for place, caller in enumerate(self._callers, 1):
            log("key", place=place, workspace=caller.workspace, key_id=caller.key_id)

    def admit(self) -> None:
        guarded = request.path.startswith(GUARDED_PATHS)
        if not self._callers:
            _refuse_strangers(guarded)
        if not guarded:
            return
        caller = self._identify() if self._callers else self._local
        g.workspace, g.key_id = Workspace(state().client, caller.workspace), caller.key_id
        if caller.count_request() > self._rate:
            detail = f"More than {self._rate} requests came in one second; slow down, or send texts in batches."
            raise Problem(429, "rate_limited", detail, retry_after=1)

    def _identify(self) -> _Caller:
        scheme, _, key = request.headers.get("Authorization", "").partition(" ")
        # Digests have one length, and all are compared, so the time taken tells nothing of any key.
        digest = _digest(key.strip())
        matches = [caller for caller in self._callers if hmac.compare_digest(caller.digest, digest)]
        if scheme.lower() != "bearer" or not matches:
            raise Problem(401, "unauthorized", "Send a valid key, as `Authorization: Bearer KEY`.", "Authorization")
        return matches[0]


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()


def _refuse_strangers(guarded: bool) -> None:
    """A web page can make a browser call this machine, or point its own host name at it."""
    host = request.headers.get("Host", "")
    name = host if host.endswith("]") else host.rsplit(":", 1)[0]
    remedy = "set WORDPRINT_API_KEYS to serve others."
    if not _is_loopback(name) or not _is_loopback(request.remote_addr or "localhost"):
        raise Problem(403, "forbidden_host", f"Without keys, only localhost is served; {remedy}", "Host")
    foreign_origin = request.headers.get("Origin") not in (None, f"http://{host}")
    foreign_site = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if foreign_origin or (guarded and foreign_site):
        raise Problem(403, "forbidden_origin", f"Without keys, other sites' pages are refused; {remedy}", "Origin")


def workspace() -> Workspace:
    return g.workspace
