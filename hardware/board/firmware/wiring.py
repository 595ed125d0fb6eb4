"""The Pico's pins: a diode matrix in, a chain of shift registers out.

`machine` is MicroPython's module of that name, or a mock of it.
"""

from .protocol import COLUMNS, REGISTERS, ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FIRST_ROW_PIN = 0
FIRST_COLUMN_PIN = 9
LATCH_PIN = 17
CLOCK_PIN = 18
DATA_PIN = 19
LAMPS_OFF_PIN = 20
CUP_PIN = 21

#: The register that holds every pin's level, so that a row takes one read and not seven.
_GPIO_IN = 0xD0000004
_ALL_COLUMNS = (1 << len(COLUMNS)) - 1
_CUP = 1 << COLUMNS.index("cup")

DARK = bytes(REGISTERS)


class Matrix:
    def __init__(self, machine: "Any") -> None:
        pin = machine.Pin
        self._rows = [pin(FIRST_ROW_PIN + row, pin.OUT, value=1) for row in range(ROWS)]
        for column in range(len(COLUMNS)):
            pin(FIRST_COLUMN_PIN + column, pin.IN, pin.PULL_UP)
        self._levels = machine.mem32
        self._cup = pin(CUP_PIN, pin.IN, pin.PULL_UP)

    def read(self, closed: bytearray) -> None:
        """Fill in a byte a row, a bit a column. In place, as a garbage collection delays scans."""
        levels = self._levels
        for row in range(ROWS):
            pin = self._rows[row]
            pin(0)
            closed[row] = (levels[_GPIO_IN] >> FIRST_COLUMN_PIN & _ALL_COLUMNS) ^ _ALL_COLUMNS
            pin(1)
        if not self._cup():
            closed[0] |= _CUP


class LampChain:
    def __init__(self, machine: "Any") -> None:
        pin = machine.Pin
        self._spi = machine.SPI(0, 500_000, sck=pin(CLOCK_PIN), mosi=pin(DATA_PIN))
        self._latch = pin(LATCH_PIN, pin.OUT, value=0)
        # The registers wake up holding anything, so they are enabled only once they are dark.
        self.show(DARK)
        pin(LAMPS_OFF_PIN, pin.OUT, value=0)

    def show(self, registers: bytes) -> None:
        """Nearest register first. It is sent last, so a short chain needs no setting."""
        self._spi.write(bytes(reversed(registers)))
        self._latch(1)
        self._latch(0)
