"""Runs independent array work side by side; numpy and scipy release the GIL for it."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from typing import TypeVar

from threadpoolctl import ThreadpoolController

Item = TypeVar("Item")
Result = TypeVar("Result")

# Each thread adds a step's working memory, and the Python between array calls soon limits the gain.
THREADS = 2


def side_by_side(work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """The results in the items' order."""
    items = list(items)
    if len(items) <= 1:
        yield from map(work, items)
        return
    with one_blas_thread(), ThreadPoolExecutor(THREADS) as threads:
        yield from threads.map(work, items)


@contextmanager
def meanwhile(work: Callable[[], Result]) -> Iterator[Future[Result]]:
    """Does the work on another thread while the block runs."""
    with ThreadPoolExecutor(1) as thread:
        yield thread.submit(work)


def one_blas_thread() -> AbstractContextManager[object]:
    """BLAS threads spin while they wait, which makes many small products ten times slower on a busy machine."""
    blas = _controller()
    # After a fork, setting any limit makes OpenBLAS start all its threads, which then spin for a while.
    return blas.limit(limits=1) if any(own.num_threads > 1 for own in blas.lib_controllers) else nullcontext()


@cache
def _controller() -> ThreadpoolController:
    # A controller knows the libraries loaded before it, and scipy brings a BLAS of its own.
    import scipy.linalg  # noqa: F401

    return ThreadpoolController().select(user_api="blas")
