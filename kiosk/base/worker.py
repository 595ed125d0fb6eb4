"""Runs slow jobs, one after another, on a thread beside the main loop.

It suits jobs that spend their time in SDL, which lets go of Python's global lock while it
rasterises or scales. Those run on another core, and cost the main loop nothing. A job that is all
Python takes turns with the main loop, 5 ms at a time.
"""

from collections.abc import Callable
from concurrent import futures
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Generic, TypeVar

T = TypeVar("T")

_thread = ThreadPoolExecutor(1, "worker")
_unfinished: set[Future[Any]] = set()


class Job(Generic[T]):
    """A job is one call that has been handed to the worker."""

    def __init__(self, call: Callable[[], T]) -> None:
        self._call = call
        self._future: Future[T] = _thread.submit(call)
        _unfinished.add(self._future)
        self._future.add_done_callback(_unfinished.discard)

    @property
    def done(self) -> bool:
        return self._future.done()

    def result(self) -> T:
        """Return the result, or raise its error. A job that has not begun is done here and now."""
        if self._future.cancel():
            value = self._call()
            self._future = Future()
            self._future.set_result(value)
        return self._future.result()


def wait(seconds: float | None = None) -> None:
    """Wait until the worker has nothing left to do, or for this long at most."""
    if _unfinished:
        futures.wait(_unfinished.copy(), seconds)


def stop() -> None:
    """Drop the jobs that have not begun, and wait for the one that has."""
    for future in _unfinished.copy():
        future.cancel()
    futures.wait([future for future in _unfinished.copy() if future.running()])
