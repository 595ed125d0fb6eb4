"""A mock of the Pico's pins and all that is wired to them, in place of the `machine` module.

It keeps to what MicroPython has, so that the firmware can be run on it there too.
"""

from .firmware import wiring
from .firmware.protocol import REGISTERS, ROWS

_ALL_HIGH = (1 << 30) - 1


class _Pin:
    def __init__(self, circuit: "Circuit", number: int) -> None:
        self._circuit = circuit
        self._number = number

    def __call__(self, level: "int | None" = None) -> "int | None":
        if level is None:
            return self._circuit.levels() >> self._number & 1
        self._circuit.drive(self._number, level)
        return None


class _Pins:
    IN, OUT, PULL_UP = range(3)

    def __init__(self, circuit: "Circuit") -> None:
        self._circuit = circuit

    def __call__(self, number: int, *modes: int, value: int = 1) -> _Pin:
        self._circuit.drive(number, value)
        return _Pin(self._circuit, number)


class Circuit:
    def __init__(self) -> None:
        self.Pin = _Pins(self)
        self.mem32 = self
        #: The switches that are closed: a byte a row, a bit a column.
        self.closed = bytearray(ROWS)
        #: Pins that something outside the matrix pulls to ground.
        self.grounded: set[int] = set()
        self._low: set[int] = set()
        self._shifted = self._latched = b"\xff" * REGISTERS

    def lit(self) -> bytes:
        """Each register's outputs, the nearest first."""
        return self._latched if wiring.LAMPS_OFF_PIN in self._low else wiring.DARK

    def drive(self, number: int, level: int) -> None:
        if not level:
            self._low.add(number)
        elif number in self._low:
            self._low.remove(number)
            if number == wiring.LATCH_PIN:
                self._latched = self._shifted

    def levels(self) -> int:
        low = 0
        for number in self._low:
            if 0 <= number - wiring.FIRST_ROW_PIN < ROWS:
                low |= self.closed[number - wiring.FIRST_ROW_PIN] << wiring.FIRST_COLUMN_PIN
        for number in self.grounded:
            low |= 1 << number
        return _ALL_HIGH ^ low

    def __getitem__(self, address: int) -> int:
        return self.levels()

    def SPI(self, bus: int, rate: int, sck: _Pin, mosi: _Pin) -> "Circuit":  # noqa: N802
        return self

    def write(self, data: bytes) -> None:
        self._shifted = (bytes(reversed(data)) + self._shifted)[:REGISTERS]
