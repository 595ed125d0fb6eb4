"""The board's side of the conversation. It speaks of presses only to a kiosk that greeted it."""

from binascii import hexlify, unhexlify

from .contacts import Contacts
from .protocol import COLUMNS, REGISTERS, TICKS_MASK, VERSION, LineReader, frame, ticks_between
from .wiring import DARK, LampChain, Matrix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

#: Microseconds of silence after which the kiosk is taken to be gone.
PATIENCE = 3_000_000
#: Few, so that a flood of input never holds up the scan.
BYTES_A_STEP = 4


class Board:
    def __init__(
        self,
        machine: "Any",
        ticks_us: "Callable[[], int]",
        read_byte: "Callable[[], bytes]",
        write: "Callable[[bytes], object]",
    ) -> None:
        """`read_byte` gives b"" when nothing is waiting."""
        self.contacts = Contacts(Matrix(machine))
        self._lamps = LampChain(machine)
        self._ticks_us = ticks_us
        self._read_byte = read_byte
        self._write = write
        self._reader = LineReader()
        self._greeted = False
        self._line_began = 0
        self._last_heard = 0

    def step(self) -> None:
        now = self._now()
        self.contacts.scan(now)
        if self.contacts.moving():
            self._report(now)
        if self._greeted and ticks_between(self._last_heard, now) > PATIENCE:
            self._greeted = False
            self._lamps.show(DARK)
        self._listen()

    def _now(self) -> int:
        return self._ticks_us() & TICKS_MASK

    def _say(self, text: str) -> None:
        self._write(frame(text))

    def _report(self, now: int) -> None:
        for row, column, down, ticks in self.contacts.settle(now):
            if self._greeted:
                verb = "down" if down else "up"
                self._say(f"{verb} {row} {COLUMNS[column]} {ticks}")

    def _listen(self) -> None:
        for _ in range(BYTES_A_STEP):
            byte = self._read_byte()
            if not byte:
                return
            if byte == b"$":
                # The kiosk sets its clock by this, so the rest of the line must not delay it.
                self._line_began = self._now()
            for words in self._reader.feed(byte):
                self._last_heard = self._line_began
                self._obey(words[0], words[1:])

    def _obey(self, verb: str, words: list[str]) -> None:
        if verb == "hello" and len(words) >= 2:
            self._greeted = words[0] == str(VERSION)
            self._say(f"lastcall {VERSION} {words[1]} {self._line_began}")
        elif verb == "ping" and not self._greeted:
            self._say("who")
        elif verb == "ping" and len(words) == 1:
            held = hexlify(self.contacts.held).decode()
            self._say(f"pong {words[0]} {self._line_began} {held}")
        elif verb == "lamps" and len(words) == 1 and self._greeted:
            digits = words[0]
            if len(digits) == 2 * REGISTERS and not digits.strip("0123456789abcdef"):
                self._lamps.show(unhexlify(digits))
