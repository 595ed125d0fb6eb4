"""Plays all the games on the real kiosk at 1080p, and reports ratios to floors."""

import json
import multiprocessing
import os
import sys
import time
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from typing import Any, NamedTuple, get_args

from kiosk.base.errors import UserError


class Effort(NamedTuple):
    """How long each measurement runs, and how many times it is repeated."""

    #: How long to play each game in each layout, in simulated time.
    play_seconds: float
    starts: int
    #: Long enough for a game's title and notice to give way to a still screen.
    settle_seconds: float
    idle_seconds: float
    games: int
    #: How long phones play each game, in real time.
    phone_seconds: float
    #: Whether to include what comes before a game: the sign, the lobby and the idle work.
    #: Without it, phones also play only the first game, and no frames are timed with them.
    whole: bool = True


FULL = Effort(
    play_seconds=180, starts=7, settle_seconds=15, idle_seconds=8, games=100, phone_seconds=30
)
QUICK = Effort(
    play_seconds=18,
    starts=1,
    settle_seconds=0,
    idle_seconds=0.1,
    games=1,
    phone_seconds=1,
    whole=False,
)


def main() -> int:
    parser = ArgumentParser(prog="bench", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print the figures as one object")
    parser.add_argument("--display", action="store_true", help="time frames on the real screen")
    parser.add_argument("--quick", action="store_true", help="only see that it runs")
    args = parser.parse_args()
    os.environ |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_AUDIODRIVER": "dummy"}
    # This is imported after the environment is set, so pygame's greeting stays out of the JSON.
    from kiosk.bench import report

    try:
        found = _measure(QUICK if args.quick else FULL, args.display)
    except UserError as error:
        print(f"bench: {error}", file=sys.stderr)
        return 2
    print(json.dumps(found) if args.json else "\n".join(report.lines(found)))
    return 0


def _measure(effort: Effort, display: bool) -> dict[str, Any]:
    from kiosk.bench import frames, memory, phones, processes, report, table
    from kiosk.games import registry

    def time_frames(game: str, layout: table.Layout, *, with_phones: bool) -> frames.Timings:
        measure = frames.measure_with_phones if with_phones else frames.measure
        with _new_process() as process:
            run = process.submit(measure, game, layout, effort.play_seconds, display, effort.whole)
            return run.result()

    games = list(registry.PACKAGES)
    if sys.platform != "linux":
        raise UserError("it reads its figures from /proc, so it needs Linux")
    screen = {name: value for name, value in os.environ.items() if name == "SDL_VIDEODRIVER"}
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with processes.idlers() as idlers:
        settled = time.monotonic() + effort.settle_seconds
        if display:
            os.environ.pop("SDL_VIDEODRIVER")
            os.environ |= screen
        runs = {
            f"{game}, {layout}": time_frames(game, layout, with_phones=False)
            for game, layout in product(games, get_args(table.Layout))
        }
        phone_runs = {
            f"{game}, phones": time_frames(game, "table", with_phones=True)
            for game in (games if effort.whole else ())
        }
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        time.sleep(max(settled - time.monotonic(), 0))
        idle = processes.idle(idlers, effort.idle_seconds)
    start = processes.start(effort.starts)
    # One thing runs at a time, as two would fight over the processor's cache and spoil the times.
    with _new_process() as process:
        memory_use = process.submit(memory.measure, effort.games, effort.whole).result()
    answers = phones.measure(games if effort.whole else games[:1], effort.phone_seconds)
    return report.figures(runs, start, idle, memory_use) | report.phone_figures(phone_runs, answers)


def _new_process() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))


if __name__ == "__main__":
    sys.exit(main())
