"""Debounces the matrix by the same rule as the Pi's own pins, in microseconds."""

from .protocol import COLUMNS, ROWS, TICKS_MASK, ticks_between
from .wiring import Matrix

SPIKE = 2_000
QUIET = 10_000
LONGEST_HOLD_BACK = 20_000


class Burst:
    """A contact that has moved and not yet come to rest."""

    def __init__(self, began: int) -> None:
        self.began = began
        self.changed = began


class Contacts:
    def __init__(self, matrix: Matrix) -> None:
        self._matrix = matrix
        self._closed = bytearray(ROWS)
        self._scanned = bytearray(ROWS)
        self._bursts: dict[tuple[int, int], Burst] = {}
        self._matrix.read(self._closed)
        #: A byte a row. What is down from the start has a glass on it, and is no press.
        self.held = bytearray(self._closed)

    def scan(self, now: int) -> None:
        self._matrix.read(self._scanned)
        if self._scanned != self._closed:
            self._note_changes(now)
            self._closed, self._scanned = self._scanned, self._closed

    def moving(self) -> bool:
        return bool(self._bursts)

    def settle(self, now: int) -> list[tuple[int, int, bool, int]]:
        """The row, column, direction and first tick of each change that can now be believed."""
        edges = []
        for (row, column), burst in list(self._bursts.items()):
            closed = bool(self._closed[row] >> column & 1)
            held = bool(self.held[row] >> column & 1)
            if ticks_between(burst.changed, now) < (SPIKE if closed and not held else QUIET):
                continue
            del self._bursts[row, column]
            if closed != held:
                self.held[row] ^= 1 << column
                age = min(ticks_between(burst.began, now), LONGEST_HOLD_BACK)
                edges.append((row, column, closed, (now - age) & TICKS_MASK))
        return edges

    def _note_changes(self, now: int) -> None:
        for row in range(ROWS):
            changed = self._scanned[row] ^ self._closed[row]
            if changed:
                for column in range(len(COLUMNS)):
                    if changed >> column & 1:
                        self._bursts.setdefault((row, column), Burst(now)).changed = now
