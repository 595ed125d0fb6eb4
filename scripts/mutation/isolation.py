"""Runs a piece of work in a forked process, where a mutant can hang or crash and do no harm."""

import gc
import os
import pickle
import resource
import signal
import traceback
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import pytest
from _pytest.runner import runtestprotocol

T = TypeVar("T")

#: In place of a result: the work ran out of the time that `allow` gave it.
HUNG = "hung"
#: In place of a result: the tests could not even be imported.
UNLOADABLE = "unloadable"

_MOST_MEMORY = 2**31
_OPTIONS = ["--assert=plain", "--capture=no", "--tb=native", "-p", "no:cacheprovider"]


def forked(work: Callable[..., Any], *arguments: Any) -> Any:
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            gc.disable()
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            with os.fdopen(writer, "wb") as pipe:
                pickle.dump(work(*arguments), pipe)
            os._exit(0)
        except Exception:  # noqa: BLE001
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        result = pipe.read()
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status == -signal.SIGPROF:
        return HUNG
    if status:
        raise SystemExit(f"mutate: a worker stopped with status {status}")
    return pickle.loads(result)


def allow(seconds: float) -> None:
    """Limit this process from now on. It counts CPU time, so a busy machine kills no mutant."""
    signal.setitimer(signal.ITIMER_PROF, seconds)


def with_tests(paths: Sequence[str], work: Callable[[list[pytest.Item]], T]) -> T | str:
    """Have pytest collect these tests, and hand them to `work` in place of running them."""
    results = []

    class Plugin:
        def pytest_runtestloop(self, session: pytest.Session) -> bool:
            results.append(UNLOADABLE if session.testsfailed else work(session.items))
            return True

        def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[Exception]) -> None:
            raise excinfo.value

    status = pytest.main([*_OPTIONS, *paths], plugins=[Plugin()])
    if not results:
        raise RuntimeError(f"pytest stopped on {' '.join(paths)}: {status!r}")
    return results[0]


def fails(test: pytest.Item, following: pytest.Item | None = None) -> bool:
    """Fixtures that the following test needs too are kept for it."""
    return any(report.failed for report in runtestprotocol(test, log=False, nextitem=following))
