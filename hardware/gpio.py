"""Buttons, cup sensors and lamps on a Raspberry Pi's own pins, through gpiozero.

An input pulls its pin to ground; a lamp is lit by a high pin. Pins go by their BCM numbers.
This uses gpiozero's raw pins, because only they give the time of an edge, and start no threads.
"""

import logging
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from operator import attrgetter
from typing import Any

from gpiozero import Factory

from hardware import gpio_chips
from hardware.debounce import Debouncer
from hardware.driver import Clock, Control, Edge, Lamps

log = logging.getLogger(__name__)

#: An edge that seems older than this on arrival was stamped by some other clock.
_LONGEST_DELIVERY = 30.0


class GpioError(Exception):
    """The pins cannot be had. The message gives the cause and the likely fix."""


def pi_pins(chip: int | None = None) -> Factory:
    """The real pins, on `chip` or else on the header's own chip.

    gpiozero's own choice of factory could be swayed into mock ones.
    """
    try:
        from gpiozero.pins.lgpio import LGPIOFactory
    except (ImportError, AttributeError) as error:  # PyPI's lgpio can be an empty stub.
        raise GpioError(
            f"the lgpio library is missing ({error}); on a Raspberry Pi, install python3-lgpio"
        ) from error
    except OSError as error:
        raise GpioError(
            f"lgpio cannot start ({error}); run from a folder that this user can write to"
        ) from error
    chip = header_chip() if chip is None else chip
    try:
        return LGPIOFactory(chip=chip)
    except Exception as error:  # lgpio's errors share no narrower base with gpiozero's.
        raise GpioError(
            f"the GPIO chip will not open ({error}); this needs a Raspberry Pi, "
            "a user in the gpio group, and the right chip under [gpio]"
        ) from error


def header_chip() -> int:
    """The number of the chip behind the 40-pin header, which differs from kernel to kernel."""
    labels = gpio_chips.labels()
    for number, label in labels.items():
        if label in gpio_chips.HEADER_LABELS:
            return number
    if not labels:
        raise GpioError("there is no GPIO chip; this needs a Raspberry Pi")
    if None in labels.values():
        raise GpioError("the GPIO chip will not open; add this user to the gpio group")
    chips = ", ".join(f"{number} is {label}" for number, label in labels.items())
    raise GpioError(f"no GPIO chip is a Pi's header ({chips}); set chip under [gpio]")


def free_pins(factory: Factory, numbers: Iterable[int]) -> Iterator[int]:
    """Those that no other program or kernel driver has."""
    for number in numbers:
        try:
            factory.pin(number)
        except Exception as error:  # noqa: BLE001  As in `pi_pins`.
            log.warning("GPIO%d is taken: %s", number, error)
        else:
            yield number


class _Input:
    def __init__(self, control: Control, pin: Any, heard: "deque[_Change]") -> None:
        self._pin = pin
        self._heard = heard
        pin.function = "input"
        pin.pull = "up"
        # lgpio's own debounce delays presses, drops short taps and can swap who was first.
        pin.bounce = None
        pin.edges = "both"
        self.debouncer = Debouncer(control, closed=self.closed())
        # gpiozero holds this weakly: it fires only for as long as something keeps this input.
        pin.when_changed = self._enqueue

    def closed(self) -> bool:
        return not self._pin.state

    def stop(self) -> None:
        # Closing a pin leaves its callback with lgpio, to fail when the pin is next opened.
        self._pin.when_changed = None

    def _enqueue(self, ticks: Any, state: int) -> None:
        # Runs in lgpio's thread, where one exception would end all input for good.
        self._heard.append((self, not state, ticks, self._pin.factory.ticks()))


#: The input, whether it closed, the ticks of the edge, and the ticks when we heard of it.
_Change = tuple[_Input, bool, Any, Any]


class GpioDriver:
    """Owns `factory`, and closes it."""

    def __init__(
        self,
        factory: Factory,
        clock: Clock,
        inputs: Mapping[Control, int],
        button_lamps: Mapping[Control, int] | None = None,
        seat_lamps: Mapping[int, int] | None = None,
    ) -> None:
        self._factory = factory
        self._clock = clock
        self._heard: deque[_Change] = deque()
        self._lit = Lamps()
        with ExitStack() as claimed:
            claimed.callback(factory.close)
            # A dict for its order, so that simultaneous edges always come out the same way.
            self._watched: dict[_Input, None] = {}
            self._inputs: dict[Control, _Input] = {}
            for control, number in inputs.items():
                source = self._inputs[control] = _Input(control, self._claim(number), self._heard)
                claimed.callback(source.stop)
                self._watched[source] = None
            self._button_lamps = {c: self._lamp(n) for c, n in (button_lamps or {}).items()}
            self._seat_lamps = {seat: self._lamp(n) for seat, n in (seat_lamps or {}).items()}
            self._claimed = claimed.pop_all()

    def poll(self) -> list[Edge]:
        edges: list[Edge] = []
        if not self._heard and not self._watched:  # Nearly every frame.
            return edges
        now, ticks_now = self._clock(), self._factory.ticks()
        while self._heard:
            source, closed, ticks, heard_ticks = self._heard.popleft()
            edges += source.debouncer.change(closed, now - self._age(ticks, heard_ticks, ticks_now))
            self._watched[source] = None
        for source in list(self._watched):
            edges += source.debouncer.reread(source.closed(), now)
            if source.debouncer.idle:
                del self._watched[source]
        return sorted(edges, key=attrgetter("at"))

    def held(self) -> list[Control]:
        """Contacts that are closed, even those that have been from the start and gave no edge."""
        return [control for control, source in self._inputs.items() if source.closed()]

    def light(self, lamps: Lamps) -> None:
        for control in self._button_lamps.keys() & (lamps.buttons ^ self._lit.buttons):
            self._button_lamps[control].state = control in lamps.buttons
        for seat in self._seat_lamps.keys() & (lamps.seats ^ self._lit.seats):
            self._seat_lamps[seat].state = seat in lamps.seats
        self._lit = lamps

    def outages(self) -> Mapping[int, str]:
        return {}

    def close(self) -> None:
        with self._claimed:
            self.light(Lamps())
        self._heard.clear()
        self._watched.clear()
        self._inputs.clear()

    def _claim(self, number: int) -> Any:
        try:
            return self._factory.pin(number)
        except Exception as error:  # As in `pi_pins`.
            raise GpioError(
                f"GPIO{number} cannot be used ({error}); "
                "turn off I2C, SPI and the serial console, and stop other programs that use pins"
            ) from error

    def _lamp(self, number: int) -> Any:
        pin = self._claim(number)
        pin.output_with_state(False)
        return pin

    def _age(self, ticks: Any, heard_ticks: Any, ticks_now: Any) -> float:
        """Ticks have no stated origin, so an edge is placed on our clock by its age."""
        trusted = 0 <= self._factory.ticks_diff(heard_ticks, ticks) <= _LONGEST_DELIVERY
        return float(self._factory.ticks_diff(ticks_now, ticks if trusted else heard_ticks))
