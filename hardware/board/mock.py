"""A board on a pseudo-terminal: the real firmware, on mock pins and simulated time."""

import os
from contextlib import suppress
from pathlib import Path

from hardware.board.circuit import Circuit
from hardware.board.firmware.board import Board
from hardware.board.firmware.protocol import COLUMNS, ROWS
from hardware.driver import SHARED, Button, Clock, Control, Lamps

#: Microseconds for one scan of the matrix.
SCAN = 500


class MockBoard:
    """Appears at the path `port`. Call `run` before and after each poll of the driver.

    Its ticks start at `ticks`, and gain `drift` seconds in each of the clock's.
    """

    def __init__(self, clock: Clock, port: Path, ticks: int = 0, drift: float = 0.0) -> None:
        self.port = port
        self.circuit = Circuit()
        self._clock = clock
        self._rate = 1e6 * (1 + drift)
        self._ends: tuple[int, ...] = ()
        self.plug(ticks)

    def plug(self, ticks: int = 0) -> None:
        import tty  # Windows lacks this, and must still be able to import the module.

        self._ends = ours, theirs = os.openpty()
        tty.setraw(theirs)
        os.set_blocking(ours, False)
        self.port.symlink_to(os.ttyname(theirs))
        self.reset(ticks)

    def unplug(self) -> None:
        self.port.unlink(missing_ok=True)
        for end in self._ends:
            os.close(end)
        self._ends = ()

    def reset(self, ticks: int = 0) -> None:
        """Start the firmware afresh, with the port still there."""
        self._ticks = ticks
        self._started = self._clock() - ticks / self._rate
        self._inbox = bytearray()
        self._board = Board(self.circuit, lambda: self._ticks, self._read_byte, self.send)

    def set(self, control: Control, down: bool) -> None:
        self.run()
        bit = 1 << COLUMNS.index(control.button)
        row = self.circuit.closed[control.seat]
        self.circuit.closed[control.seat] = row | bit if down else row & ~bit

    def send(self, data: bytes) -> None:
        """Put bytes on the cable. As over USB, what the kiosk has no room for is lost."""
        with suppress(BlockingIOError):
            os.write(self._ends[0], data)

    def run(self) -> None:
        """Let the firmware catch up with the clock, then hand it what the kiosk has sent."""
        if not self._ends:
            return
        now = round((self._clock() - self._started) * self._rate)
        while self._ticks + SCAN <= now:
            self._ticks += SCAN
            self._board.step()
            if not (self._inbox or self._board.contacts.moving()):
                # Nothing can happen before the last scan, so skip to it.
                self._ticks += max((now - self._ticks) // SCAN - 1, 0) * SCAN
        with suppress(BlockingIOError):
            self._inbox += os.read(self._ends[0], 4096)

    def lamps(self) -> Lamps:
        """What is lit."""
        seats, *panels = self.circuit.lit()
        buttons = (
            Control(seat, Button(name))
            for seat, bits in zip((*range(1, ROWS), SHARED), panels, strict=True)
            for column, name in enumerate(COLUMNS)
            if bits >> column & 1
        )
        return Lamps(frozenset(buttons), frozenset(n + 1 for n in range(8) if seats >> n & 1))

    def _read_byte(self) -> bytes:
        byte = bytes(self._inbox[:1])
        del self._inbox[:1]
        return byte
