"""Keeps what one job or request leaves behind from burdening the next."""

import ctypes
import gc

import psutil

# Tidying takes milliseconds, so a process does it only once it has grown by this much.
SLACK_BYTES = 32 << 20
# Other C libraries than glibc lack these calls. It keeps freed memory for the process unless asked to give it back.
_malloc_trim, _mallopt = (getattr(ctypes.CDLL(None), name, None) for name in ("malloc_trim", "mallopt"))
# From mallopt(3).
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGEST_MMAP_THRESHOLD = 32 << 20


def reuse_freed_memory() -> None:
    """For a process with a Tidier. Each step's arrays would otherwise come fresh from the system, page by page."""
    if _mallopt:
        _mallopt(_M_TRIM_THRESHOLD, 1 << 30)
        _mallopt(_M_MMAP_THRESHOLD, _LARGEST_MMAP_THRESHOLD)
        _mallopt(_M_ARENA_MAX, 1)


def in_use() -> int:
    return psutil.Process().memory_info().rss


class Tidier:
    def __init__(self, slack_bytes: int = SLACK_BYTES) -> None:
        self._slack_bytes, self._tidy_bytes = slack_bytes, in_use()

    def tidy(self) -> None:
        self._tidy_bytes = min(self._tidy_bytes, used := in_use())
        if used > self._tidy_bytes + self._slack_bytes:
            gc.collect()
            if _malloc_trim:
                _malloc_trim(0)
            self._tidy_bytes = in_use()
