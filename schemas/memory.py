"""Keeps what one job or request leaves behind from burdening the next."""

import ctypes
import gc

import psutil

# Tidying takes milliseconds, so a process does it only once it has grown by this much.
SLACK_BYTES = 32 << 20
# glibc keeps freed memory for the process unless it is asked to give it back. Other C libraries lack the call.
_malloc_trim = getattr(ctypes.CDLL(None), "malloc_trim", None)


def in_use() -> int:
    return psutil.Process().memory_info().rss


class Tidier:
    def __init__(self) -> None:
        self._tidy_bytes = in_use()

    def tidy(self) -> None:
        self._tidy_bytes = min(self._tidy_bytes, used := in_use())
        if used > self._tidy_bytes + SLACK_BYTES:
            gc.collect()
            if _malloc_trim:
                _malloc_trim(0)
            self._tidy_bytes = in_use()
