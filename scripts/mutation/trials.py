"""Tries each mutant against the tests, up to the first failure.

Starting pytest costs far more than most kills do. So the tests are collected once, and a fault
inside a function is tried by forking and swapping that function's code, against only the tests that
call it. A fault in code that runs on import needs a fresh start, and meets every test of its suite.
"""

import gc
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FrameType, FunctionType

from pytest import Item  # noqa: PT013

from scripts.mutation.isolation import UNLOADABLE, allow, fails, forked, with_tests
from scripts.mutation.mutants import Mutant

#: Told of each mutant and of what stopped it, if anything did. It may run in a forked process.
Report = Callable[[Mutant, str | None], None]
#: A function, by its file and its name there.
Function = tuple[str, str]

_QUICK_SECONDS = 0.2
_LOADING_SECONDS = 10


class _Gauntlet:
    """Quickest test first, but for the latest killers: a mutant tends to die like its neighbour."""

    def __init__(self, seconds: dict[str, float]) -> None:
        self._seconds = seconds
        self._rank = dict(seconds)

    def promote(self, killer: str | None) -> None:
        if killer in self._seconds and self._seconds[killer] < _QUICK_SECONDS:
            self._rank[killer] = min(self._rank.values()) - 1

    def first_failure(self, tests: Iterable[Item]) -> str | None:
        # A mutant can change a table that a test's parameters, and so its id, come from.
        tests = sorted(tests, key=lambda test: self._rank.get(test.nodeid, 0))
        for test, following in zip(tests, [*tests[1:], None], strict=False):
            allow(1 + 2 * self._seconds.get(test.nodeid, 1))
            if fails(test, following):
                return test.nodeid
        return None


def try_all(mutants: Sequence[Mutant], paths: Sequence[str], report: Report) -> None:
    tried = forked(_try_by_swapping, mutants, paths, report)
    if tried == UNLOADABLE or forked(_try_afresh, None, paths, tried[0]):
        raise SystemExit(f"mutate: {' '.join(paths)} must pass with no mutant in place")
    gauntlet, left = tried
    for mutant in left:
        killer = forked(_try_afresh, mutant, paths, gauntlet)
        gauntlet.promote(killer)
        report(mutant, killer)


def _try_by_swapping(
    mutants: Sequence[Mutant], paths: Sequence[str], report: Report
) -> tuple[_Gauntlet, list[Mutant]] | str:
    """Gives back the mutants that cannot be tried this way."""
    run_on_import = _watch_calls()

    def work(tests: list[Item]) -> tuple[_Gauntlet, list[Mutant]]:
        sys.setprofile(None)
        gc.unfreeze()
        live = {_name(f.__code__): f for f in gc.get_objects() if type(f) is FunctionType}
        gc.freeze()
        (callers, gauntlet), left = _survey(tests), []
        for mutant in mutants:
            name = (str(Path(mutant.path).absolute()), mutant.function)
            if name in run_on_import or name not in live:
                left.append(mutant)
            else:
                killer = forked(_try_swapped, mutant, live[name], callers[name], gauntlet)
                gauntlet.promote(killer)
                report(mutant, killer)
        return gauntlet, left

    return with_tests(paths, work)


def _try_swapped(
    mutant: Mutant, function: FunctionType, tests: list[Item], gauntlet: _Gauntlet
) -> str | None:
    code = compile(mutant.source, function.__code__.co_filename, "exec")
    for name in mutant.function.split("."):
        code = next(c for c in code.co_consts if isinstance(c, CodeType) and c.co_name == name)
    function.__code__ = code
    return gauntlet.first_failure(tests)


def _try_afresh(mutant: Mutant | None, paths: Sequence[str], gauntlet: _Gauntlet) -> str | None:
    from_disk = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, module: str) -> CodeType | None:
        if mutant and Path(loader.path) == Path(mutant.path).absolute():
            return compile(mutant.source, loader.path, "exec")
        return from_disk(loader, module)

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]
    allow(_LOADING_SECONDS)
    return with_tests(paths, gauntlet.first_failure)


def _survey(tests: list[Item]) -> tuple[dict[Function, list[Item]], _Gauntlet]:
    """Who calls what. Each test runs alone, so that no cache filled by another hides a call."""
    callers, seconds = defaultdict(list), {}
    for test in tests:
        called, seconds[test.nodeid] = forked(_watch_test, test)
        for function in called:
            callers[function].append(test)
    return callers, _Gauntlet(seconds)


def _watch_test(test: Item) -> tuple[set[Function], float]:
    began, called = time.process_time(), _watch_calls()
    if fails(test):
        raise RuntimeError(f"{test.nodeid} must pass with no mutant in place")
    sys.setprofile(None)
    return called, time.process_time() - began


def _watch_calls() -> set[Function]:
    called: set[Function] = set()

    def note(frame: FrameType, event: str, _: object) -> None:
        if event == "call":
            called.add(_name(frame.f_code))

    sys.setprofile(note)
    return called


def _name(code: CodeType) -> Function:
    return code.co_filename, code.co_qualname
