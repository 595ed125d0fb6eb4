"""What a gamepad is to the kiosk. `hardware.usb.gamepads` reads them, and is slower to import."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

import pygame

from hardware.driver import Button

#: What a button or a push of the stick stands for. What up and down do depends on what is asked.
Input = Button | Literal["up", "down"]

#: What is written on most gamepads' buttons.
LETTERS: Mapping[Button, str] = {
    Button.LEFT: "Left",
    Button.OK: "A",
    Button.RIGHT: "Right",
    Button.CALL: "B",
    Button.PEEK: "Y",
    Button.TABLE: "Start",
}

EVENTS = frozenset(
    (
        pygame.CONTROLLERDEVICEADDED,
        pygame.CONTROLLERDEVICEREMOVED,
        pygame.CONTROLLERBUTTONDOWN,
        pygame.CONTROLLERBUTTONUP,
        pygame.CONTROLLERAXISMOTION,
    )
)


class Gamepad(NamedTuple):
    """One gamepad, for as long as it stays connected."""

    #: SDL's instance id. The same gamepad has a new one each time that it connects.
    id: int
    #: The maker's and the product's numbers, which all gamepads of one model share.
    model: str
    #: Its USB socket or, beginning "id-", its Bluetooth address. Empty if the system does not say.
    address: str
    button_names: Mapping[Button, str] = LETTERS


class Push(NamedTuple):
    """A button or the stick of a gamepad, pushed or let go."""

    pad: Gamepad
    #: Which button or stick it is. Several stand for the same input.
    switch: str
    input: Input
    down: bool
