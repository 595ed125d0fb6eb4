"""This module times real processes from outside: their start-up, and their idle processor use."""

import os
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from kiosk.base import assets
from kiosk.base.errors import UserError
from kiosk.bench.table import SIZE
from kiosk.games import registry

#: A script that runs `lastcall` with mock pins. A real table's pins may be in use, and other
#: machines have none.
_KIOSK = """
import sys
import hardware.gpio
from gpiozero.pins.mock import MockFactory
from kiosk.cli import main

hardware.gpio.pi_pins = lambda chip: MockFactory()
sys.exit(main())
"""
_FLOOR = f"""
import os, socket
import gpiozero, pydantic, pygame

class Model(pydantic.BaseModel):
    number: int

pygame.display.init()
pygame.display.set_mode({SIZE})
socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b"READY=1", os.environ["NOTIFY_SOCKET"])
pace = pygame.time.Clock()
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    pace.tick(60)
"""
_CABINET = "gpio-5-seats.toml"
_TIMEOUT = 30


class Pair(NamedTuple):
    kiosk: float
    floor: float


class Idlers(NamedTuple):
    """The ids of the processes whose idle processor use is measured."""

    kiosk: int
    #: This is measured separately, because SDL's mixer wakes 43 times a second for as long as a
    #: sound device is open.
    kiosk_with_sound: int
    floor: int


class _Ready(NamedTuple):
    pid: int
    #: The time from launch until it was ready, less any time spent waiting for a processor.
    seconds: float


def start(rounds: int) -> Pair:
    """Seconds to the first frame that takes presses, as the median of `rounds` starts of each."""
    kiosk, floor = [], []
    for _ in range(rounds):
        with _kiosk() as ready:
            kiosk.append(ready.seconds)
        with _running(_FLOOR) as ready:
            floor.append(ready.seconds)
    return Pair(statistics.median(kiosk), statistics.median(floor))


@contextmanager
def idlers() -> Iterator[Idlers]:
    """Start two kiosks with a game that nobody plays, and an empty event loop as the floor."""
    game = "--game", next(iter(registry.PACKAGES)), "--players", "5"
    with _kiosk(*game, sound="none") as silent, _kiosk(*game) as loud, _running(_FLOOR) as floor:
        yield Idlers(silent.pid, loud.pid, floor.pid)


def idle(pids: Idlers, seconds: float) -> dict[str, float]:
    """The share of one processor that each uses, over all its threads, in the same seconds."""
    before = {pid: _used(pid) for pid in pids}
    time.sleep(seconds)
    return {name: (_used(pid) - before[pid]) / seconds for name, pid in pids._asdict().items()}


@contextmanager
def _kiosk(*flags: str, sound: str = "dummy") -> Iterator[_Ready]:
    with TemporaryDirectory() as state:
        # Use a copy, because the kiosk may write to the cabinet file that it is given.
        config = Path(state, _CABINET)
        config.write_bytes(assets.find("cabinets", _CABINET).read_bytes())
        files = "--config", str(config), "--state-dir", state
        screen = "--windowed", "--size", f"{SIZE[0]}x{SIZE[1]}"
        with _running(_KIOSK, *files, *screen, "--seed", "1", *flags, sound=sound) as ready:
            yield ready


@contextmanager
def _running(script: str, *arguments: str, sound: str = "dummy") -> Iterator[_Ready]:
    """Start a script, wait until it sends systemd's READY message, and kill it on exit."""
    with (
        TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
    ):
        listener.bind(address := f"{folder}/notify")
        listener.settimeout(_TIMEOUT)
        environment = os.environ | {"NOTIFY_SOCKET": address, "SDL_VIDEODRIVER": "dummy"}
        environment["SDL_AUDIODRIVER"] = sound
        # Let Python cache bytecode, because an installed table and the floor's libraries have it.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        began, waited = time.monotonic(), _scheduler_times(os.getpid())[1]
        command = [sys.executable, "-c", script, *arguments]
        with subprocess.Popen(
            command, env=environment, stderr=subprocess.PIPE, text=True
        ) as process:
            try:
                while listener.recv(256) != b"READY=1":
                    pass
                waited = (
                    _scheduler_times(process.pid)[1] + _scheduler_times(os.getpid())[1] - waited
                )
                yield _Ready(process.pid, time.monotonic() - began - waited)
            except TimeoutError:
                process.kill()
                raise UserError(f"a process did not start: {process.communicate()[1]}") from None
            finally:
                process.kill()


def _used(pid: int) -> float:
    return sum(_scheduler_times(int(task.name))[0] for task in Path(f"/proc/{pid}/task").iterdir())


def _scheduler_times(thread: int) -> tuple[float, float]:
    """The seconds that a thread has spent on a processor, and in the queue for one."""
    running, waiting, _ = Path(f"/proc/{thread}/schedstat").read_text().split()
    return int(running) / 1e9, int(waiting) / 1e9
