"""Simulated time and pins. The mock sits at the pin, so the real GPIO driver runs above it."""

from functools import cache
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPin

from hardware.driver import PANEL, SHARED, Button, Clock, Control, Driver
from hardware.gpio import GpioDriver
from hardware.rig import Rig

_PINS = range(2, 28)
_PI_4 = "c03114"
_CONTROLS = (
    Control(SHARED, Button.TABLE),
    *(Control(seat, button) for seat in range(SHARED, 9) for button in (*PANEL, Button.CUP)),
)


class ManualClock:
    """A clock that moves only when it is told to."""

    def __init__(self, now: float = 0.0) -> None:
        self._now = now

    def __call__(self) -> float:
        return self._now

    def advance(self, seconds: float) -> None:
        self._now += seconds


class _ClockedPin(MockPin):  # type: ignore[misc]
    def _change_state(self, value: bool) -> bool:
        """As gpiozero's, but on the factory's ticks, and with no history to grow without end."""
        changed: bool = self.state != value
        self._state, self._last_change = value, self.factory.ticks()
        return changed


class MockPins(MockFactory):  # type: ignore[misc]
    """One Pi's pins, by BCM number, whose edges are timed by `clock`."""

    def __init__(self, clock: Clock) -> None:
        super().__init__(revision=_PI_4, pin_class=_ClockedPin)
        self._clock = clock

    def ticks(self) -> float:
        return self._clock()

    def pin(self, name: int) -> Any:
        # gpiozero's own lookup describes the board anew for each factory, then searches it.
        if name not in self.pins:
            self.pins[name] = self.pin_class(self, _describe_pin(name))
        return self.pins[name]

    def set(self, number: int, down: bool) -> None:
        """Close or open the contact between a pin and ground."""
        if down:
            self.pin(number).drive_low()
        else:
            self.pin(number).drive_high()


@cache
def _describe_pin(number: int) -> Any:
    return MockFactory(revision=_PI_4, pin_class=MockPin).pin(number).info


class MockButtons:
    """Every button and cup that a cabinet can have, on as many mock boards as that takes.

    They are debounced like real ones: hold a button for `debounce.SPIKE` or longer, and leave it
    up for `debounce.QUIET` before pressing it again.
    """

    def __init__(self, clock: Clock) -> None:
        self._wires: dict[Control, tuple[MockPins, int]] = {}
        drivers = []
        for first in range(0, len(_CONTROLS), len(_PINS)):
            board, inputs = MockPins(clock), dict(zip(_CONTROLS[first:], _PINS, strict=False))
            drivers.append(GpioDriver(board, clock, inputs))
            self._wires |= {control: (board, number) for control, number in inputs.items()}
        self.driver: Driver = Rig(drivers)

    def set(self, control: Control, down: bool) -> None:
        board, number = self._wires[control]
        board.set(number, down)
