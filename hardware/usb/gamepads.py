"""Gamepads that SDL knows, read without a cabinet file.

SDL maps each known model to one standard layout, so a button has the same meaning on all of them.
This module reports what is plugged in and what is pressed. It knows nothing about seats.
"""

import logging
from collections.abc import Callable, Mapping

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from hardware.driver import Button
from hardware.gamepads import LETTERS, Gamepad, Input, Push
from hardware.usb.driver import AXIS_PRESSED, AXIS_RELEASED
from hardware.usb.ports import port_of_joystick, sdl

log = logging.getLogger(__name__)

_BUTTONS: Mapping[int, Input] = {
    pygame.CONTROLLER_BUTTON_A: Button.OK,
    pygame.CONTROLLER_BUTTON_B: Button.CALL,
    pygame.CONTROLLER_BUTTON_X: Button.PEEK,
    pygame.CONTROLLER_BUTTON_Y: Button.PEEK,
    pygame.CONTROLLER_BUTTON_START: Button.TABLE,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Button.LEFT,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Button.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Button.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Button.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
}
#: The inputs at the low and the high end of each of the left stick's axes.
_STICK: Mapping[int, tuple[Input, Input]] = {
    pygame.CONTROLLER_AXIS_LEFTX: (Button.LEFT, Button.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
_FULL_TILT = 32767

_SHAPES = {**LETTERS, Button.OK: "Cross", Button.CALL: "Circle", Button.PEEK: "Triangle"}
_OPTIONS, _PLUS = {**_SHAPES, Button.TABLE: "Options"}, {**LETTERS, Button.TABLE: "Plus"}
#: The names on each SDL_GameControllerType that does not have `LETTERS`: the PlayStation 3, 4 and
#: 5, and the Switch's Pro controller and pair of Joy-Cons.
_NAMES = {3: _SHAPES, 4: _OPTIONS, 7: _OPTIONS, 5: _PLUS, 13: _PLUS}


class Gamepads:
    """Opens every gamepad that connects, and turns SDL's events into pushes."""

    def __init__(self, port_of: Callable[[int], str | None] = port_of_joystick) -> None:
        """SDL then sends an event for each gamepad that is already plugged in."""
        self._port_of = port_of
        self.connected: dict[int, Gamepad] = {}
        self._opened: dict[int, controller.Controller] = {}
        #: The way that each stick is pushed now, by gamepad.
        self._pushed: dict[int, Push] = {}
        controller.init()

    def feed(self, event: Event) -> Push | None:
        """Take one of `gamepads.EVENTS`. Return the push that it reports, if it reports one."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._open_all()  # The event's own index is stale if another has left since.
        elif (pad := self.connected.get(event.instance_id)) is None:
            return None
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._forget(pad.id)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            return self._move_stick(pad, event.axis, event.value / _FULL_TILT)
        elif which := _BUTTONS.get(event.button):
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            return Push(pad, f"button {event.button}", which, down)
        return None

    def close(self) -> None:
        for pad in list(self.connected):
            self._forget(pad)

    def _open_all(self) -> None:
        library = sdl()
        for index in filter(controller.is_controller, range(controller.get_count())):
            if (instance := library.SDL_JoystickGetDeviceInstanceID(index)) in self.connected:
                continue
            try:
                self._opened[instance] = controller.Controller(index)
            except pygame.error as error:
                log.warning("cannot open a gamepad: %s", error)
                continue
            maker = library.SDL_JoystickGetDeviceVendor(index) & 0xFFFF
            product = library.SDL_JoystickGetDeviceProduct(index) & 0xFFFF
            names = _NAMES.get(library.SDL_GameControllerTypeForIndex(index), LETTERS)
            model, address = f"{maker:04x}:{product:04x}", self._port_of(index) or ""
            self.connected[instance] = Gamepad(instance, model, address, names)

    def _forget(self, pad: int) -> None:
        del self.connected[pad]
        self._pushed.pop(pad, None)
        opened = self._opened.pop(pad)
        if controller.get_init():
            opened.quit()

    def _move_stick(self, pad: Gamepad, axis: int, tilt: float) -> Push | None:
        """The stick is pushed one way at a time, so that a slanting push is not two presses."""
        if axis not in _STICK:
            return None
        way, switch = _STICK[axis][tilt > 0], f"axis {axis}"
        if pushed := self._pushed.get(pad.id):
            if pushed.switch == switch and (abs(tilt) < AXIS_RELEASED or way != pushed.input):
                return self._pushed.pop(pad.id)._replace(down=False)
        elif abs(tilt) > AXIS_PRESSED:
            self._pushed[pad.id] = Push(pad, switch, way, down=True)
            return self._pushed[pad.id]
        return None
