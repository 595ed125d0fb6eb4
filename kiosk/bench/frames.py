"""This module times every frame of one game at a full table."""

import time
from contextlib import redirect_stderr
from io import StringIO
from itertools import chain, islice
from typing import NamedTuple

import pygame

from kiosk.base import worker
from kiosk.bench.memory import mebibytes
from kiosk.bench.table import SIZE, BenchTable, GamePlan, Layout
from kiosk.cli.commands.run import FRAMES_A_SECOND
from kiosk.games import registry
from kiosk.store import open_store

_FRAME = 1 / FRAMES_A_SECOND
_RESULTS_SECONDS = 6
#: Between two frames the worker gets as far as a Pi's would, which is about this many times slower.
_PI_SLOWNESS = 10
_FRAMES_BETWEEN_FLOORS, _BLITS = 600, 12


class Timings(NamedTuple):
    """The timings of one run, in seconds of this thread's processor time."""

    floors: list[float]
    animating: list[float]
    #: From each press until its picture is on the screen. Phones get their pages after that.
    presses: list[float]
    #: The frames that are not animating: still ones, with their idle work, and whole presses.
    others: list[float]
    #: The share of the screen that was uploaded, in each frame that changed anything.
    uploads: list[float]
    #: The process's peak memory in MiB, less the surfaces used to measure the floor.
    peak: float = 0


def measure(
    game: str, layout: Layout, seconds: float, real_screen: bool, whole: bool, phones: bool = False
) -> Timings:
    """Time up to `seconds` of play. Run it in a new process, so that no cache is warm."""
    bench = BenchTable(layout, open_store(None), real_screen=real_screen, idle=whole, phones=phones)
    plan = GamePlan(game, registry.load(game).engine.sizes[-1], {})
    game_frames = chain(bench.play(plan, _FRAME), bench.wait(_RESULTS_SECONDS, _FRAME))
    gathering = bench.gather(plan, _FRAME) if whole else ()
    frames = chain(gathering, islice(game_frames, round(seconds / _FRAME)))
    timings, floor, pressing = Timings([], [], [], [], []), _Floor(), 0.0
    for count, _ in enumerate(frames):
        if count % _FRAMES_BETWEEN_FLOORS == 0:
            timings.floors.extend(floor.blit() for _ in range(_BLITS))
        unanswered = bench.table.time.pressed_at < bench.touched_at - _FRAME / 2
        bench.uploaded, began = 0, time.thread_time()
        changed = bench.frame()
        spent = time.thread_time() - began
        worker.wait(_FRAME / _PI_SLOWNESS)
        if bench.uploaded:
            timings.uploads.append(bench.uploaded / (SIZE[0] * SIZE[1]))
        if unanswered:
            # A press in a race waits a frame or two for rival presses. Those frames count as part
            # of its time.
            if bench.table.time.pressed_at > bench.touched_at - _FRAME / 2:
                timings.presses.append(pressing + bench.shown_at - began)
                timings.others.append(pressing + spent)
                pressing = 0
            else:
                pressing += spent
        elif changed:
            timings.animating.append(spent)
        else:
            timings.others.append(spent)
    bench.machine.close()
    return timings._replace(peak=mebibytes("VmHWM") - floor.mebibytes)


def measure_with_phones(
    game: str, layout: Layout, seconds: float, real_screen: bool, whole: bool
) -> Timings:
    """The same, with a page built for each player's phone."""
    with redirect_stderr(StringIO()):  # The kiosk prints an address, at which nothing listens.
        return measure(game, layout, seconds, real_screen, whole, phones=True)


class _Floor:
    """The floor for frame times: one opaque blit of a whole screen, in the display's format."""

    def __init__(self) -> None:
        self._source, self._target = pygame.Surface(SIZE).convert(), pygame.Surface(SIZE).convert()
        # Unless it is filled, all its pages map to the kernel's one page of zeros, which is far
        # quicker to read than real pixels.
        self._source.fill((40, 30, 50))
        self.mebibytes = 2 * self._source.get_pitch() * self._source.height / 2**20

    def blit(self) -> float:
        began = time.thread_time()
        self._target.blit(self._source)
        return time.thread_time() - began
