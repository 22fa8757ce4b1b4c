"""A gunicorn worker that cuts off clients who stall. gunicorn's own would wait for them for ever."""

import errno
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from gunicorn import util
from gunicorn.workers.gthread import ThreadWorker

# Each request starts with so many seconds in hand, spends those that it is waited for, and earns one back for every
# so many bytes. Sending a byte now and then therefore gains nothing.
PATIENCE_SECONDS = 20.0
BYTES_A_SECOND = 1_000


class PacedSocket(socket.socket):
    in_hand = PATIENCE_SECONDS

    def recv(self, size: int, flags: int = 0) -> bytes:
        data = self._paced(super().recv, size, flags)
        self._earn(len(data))
        return data

    def sendall(self, data: Any, flags: int = 0) -> None:
        rest = memoryview(data)
        while rest:
            sent = self._paced(super().send, rest, flags)
            self._earn(sent)
            rest = rest[sent:]

    def _earn(self, size: int) -> None:
        self.in_hand = min(self.in_hand + size / BYTES_A_SECOND, PATIENCE_SECONDS)

    def _paced(self, transfer: Callable[..., Any], *arguments: Any) -> Any:
        own_timeout, started = self.gettimeout(), time.monotonic()
        is_ours = own_timeout is None or self.in_hand < own_timeout
        self.settimeout(max(self.in_hand, 0) if is_ours else own_timeout)
        try:
            if self.in_hand <= 0:
                raise TimeoutError
            return transfer(*arguments)
        except TimeoutError:
            if not is_ours:
                raise
            with suppress(OSError):
                self.shutdown(socket.SHUT_RDWR)
            raise ConnectionResetError(errno.ECONNRESET, "The client stalled.") from None
        finally:
            self.settimeout(own_timeout)
            self.in_hand -= time.monotonic() - started


class PacedWorker(ThreadWorker):
    def enqueue_req(self, conn: Any) -> None:
        if not isinstance(conn.sock, PacedSocket):
            conn.sock = PacedSocket(fileno=conn.sock.detach())
        conn.sock.in_hand = PATIENCE_SECONDS
        super().enqueue_req(conn)

    def handle(self, conn: Any) -> Any:
        if not (kept_open := super().handle(conn)):
            # gunicorn waits up to 2 s for a client to close, in the one thread that accepts connections.
            # Waiting here, and then ending the reading, leaves it nothing to wait for.
            with suppress(OSError):
                util.close_graceful(socket.fromfd(conn.sock.fileno(), conn.sock.family, conn.sock.type))
                conn.sock.shutdown(socket.SHUT_RD)
        return kept_open
