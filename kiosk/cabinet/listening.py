"""Detects presses on every input that could be a button, for the wiring wizard."""

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from engines.model import SEATS
from hardware.board import BoardDriver
from hardware.driver import Button, Clock, Control, Driver, Edge
from hardware.gpio import GpioDriver, GpioError, free_pins, pi_pins
from hardware.keys import KeyDriver
from hardware.rig import Rig
from hardware.usb import UsbDriver
from kiosk.cabinet.model import Cabinet
from kiosk.cabinet.panels import UsbInput
from kiosk.cabinet.pins import HEADER
from kiosk.cabinet.wiring import PortOf, usb_driver

if TYPE_CHECKING:
    from gpiozero import Factory

log = logging.getLogger(__name__)


class Socket(NamedTuple):
    """What a button is plugged into."""

    kind: Literal["gpio", "board", "usb", "key"]
    #: A pin's number, the board's `Control`, a `UsbInput`, or a key's name.
    address: Any


class Listener(Rig):
    """A rig that reports which socket was pressed, for use while the wiring is unknown.

    `poll` never returns an edge. Each press is appended to `heard` as a `Socket` instead.
    """

    def __init__(
        self, clock: Clock, board: Driver, pins: Driver | None = None, usb: UsbDriver | None = None
    ) -> None:
        self._board, self._pins, self._usb, self._keys = board, pins, usb, KeyDriver({}, clock)
        super().__init__(driver for driver in (board, pins, usb, self._keys) if driver)
        self.heard: list[Socket] = []
        self.on_press: Callable[[], object] = lambda: None

    def feed(self, event: object) -> None:
        super().feed(event)
        if key := self._keys.take_pressed():
            self.heard.append(Socket("key", key))
        if self._usb and (press := self._usb.take_pressed()):
            self.heard.append(Socket("usb", UsbInput(*press)))

    def poll(self) -> list[Edge]:
        if self._pins:
            self.heard += [Socket("gpio", pin) for (pin, _), down, _ in self._pins.poll() if down]
        for control, down, _ in self._board.poll():
            if down and control.button is not Button.CUP:
                self.heard.append(Socket("board", control))
        if self.heard:
            self.on_press()
        return []

    def outages(self) -> dict[int, str]:
        return {}

    def found(self) -> dict[str, bool]:
        """The name of each kind of hardware, and whether it is available to listen to."""
        return {
            "Pi’s pins": self._pins is not None,
            "Serial board": not self._board.outages(),
            "USB encoders": bool(self.encoders()),
            "Keys": True,
        }

    def encoders(self) -> list[str]:
        """The name of each USB encoder that is plugged in."""
        return [device.name for device in self._usb.devices()] if self._usb else []


def listen(
    cabinet: Cabinet, clock: Clock, pin_factory: "Factory | None", port_of: PortOf | None
) -> Listener:
    board = BoardDriver(SEATS, clock, cabinet.board.port)
    return Listener(
        clock, board, _pins(cabinet, clock, pin_factory), usb_driver([], clock, port_of)
    )


def _pins(cabinet: Cabinet, clock: Clock, factory: "Factory | None") -> Driver | None:
    """Open every free pin as an input, which cannot harm anything that is wired to it.

    The driver reports controls and not pins, so each pin's number is used as a seat number.
    """
    try:
        factory = factory or pi_pins(cabinet.gpio.chip)
        inputs = {Control(pin, Button.OK): pin for pin in free_pins(factory, HEADER)}
        return GpioDriver(factory, clock, inputs)
    except GpioError as error:
        log.warning("The wizard cannot hear the pins: %s", error)
        return None
