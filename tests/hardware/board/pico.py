"""A mock board whose firmware runs under real MicroPython, laid out as it is on a Pico."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

import hardware.board
from hardware.board.mock import MockBoard

SOURCE = Path(hardware.board.__file__).parent


def find_micropython():
    found = os.environ.get("MICROPYTHON") or shutil.which("micropython")
    if not found:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("micropython is neither on PATH nor named in $MICROPYTHON")
    return found


class MicroPythonBoard(MockBoard):
    _process = None

    def __init__(self, clock, port, **options):
        self._program = find_micropython()
        self._flash = port.parent / "bench"
        shutil.copytree(SOURCE / "firmware", self._flash / "firmware")
        shutil.copy(SOURCE / "circuit.py", self._flash)
        super().__init__(clock, port, **options)

    def reset(self, ticks=0):
        self._stop()
        self._started = self._clock() - ticks / self._rate
        (their_orders, orders), (answers, their_answers) = os.pipe(), os.pipe()
        script = Path(__file__).with_name("on_micropython.py")
        main = self._flash / "firmware/main.py"
        self._process = subprocess.Popen(
            [self._program, script, main, str(their_orders), str(their_answers), str(ticks)],
            stdin=self._ends[0],
            stdout=self._ends[0],
            pass_fds=(their_orders, their_answers),
            env=os.environ | {"MICROPYPATH": f"{self._flash}:{self._flash.parent}"},
        )
        os.close(their_orders)
        os.close(their_answers)
        self._orders, self._answers = os.fdopen(orders, "w", buffering=1), os.fdopen(answers)
        self._take_answer()

    def run(self):
        if self._process:
            now = round((self._clock() - self._started) * self._rate)
            print(now, self.circuit.closed.hex(), file=self._orders)
            self._take_answer()

    def unplug(self):
        self._stop()
        super().unplug()

    def _take_answer(self):
        lit = bytes.fromhex(self._answers.readline())
        assert lit, "the firmware has stopped"
        self.circuit.lit = lambda: lit

    def _stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            self._orders.close()
            self._answers.close()
            self._process = None
