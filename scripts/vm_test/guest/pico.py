"""Runs the board's real firmware behind the serial gadget that `usb plug board` makes.

Writing "5 ok" to the pipe PRESSES presses that button. LAMPS lists the buttons that are lit.
"""

import os
import select
import time
import tty
from pathlib import Path

from hardware.board.mock import MockBoard
from hardware.driver import Button, Control

PRESSES, LAMPS = Path("/run/pico/presses"), Path("/run/pico/lamps")


class Gadget(MockBoard):
    """The mock board, on the device's end of a USB cable in place of a pseudo-terminal."""

    def plug(self, ticks: int = 0) -> None:
        self.cable = os.open("/dev/ttyGS0", os.O_RDWR | os.O_NONBLOCK | os.O_NOCTTY)
        tty.setraw(self.cable)
        self._ends = (self.cable,)
        self.reset(ticks)


def serve() -> None:
    os.mkfifo(PRESSES)
    presses, board = os.open(PRESSES, os.O_RDWR), Gadget(time.monotonic, Path())
    shown = None
    while True:
        if presses in select.select([presses], [], [], 0.05)[0]:
            seat, button = os.read(presses, 64).decode().split()
            for down in (True, False):
                board.set(Control(int(seat), Button(button)), down)
                time.sleep(0.05)
        board.run()
        if (lit := board.lamps().buttons) != shown:
            LAMPS.write_text("".join(f"{seat} {button}\n" for seat, button in lit))
            shown = lit


if __name__ == "__main__":
    serve()
