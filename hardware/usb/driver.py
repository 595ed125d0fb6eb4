"""Joystick events in, edges out, with devices coming and going."""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import pygame

from hardware.driver import Clock, Control, Edge, Lamps
from hardware.switches import Switches
from hardware.usb.pads import Device, NotFoundError, Pad, find, input_name
from hardware.usb.ports import port_of_joystick, sdl

log = logging.getLogger(__name__)

# Apart, so that a stick which trembles at either one does not chatter.
AXIS_PRESSED = 0.6
AXIS_RELEASED = 0.4


class Press(NamedTuple):
    """An input that was pressed, in the words that a `Pad` takes."""

    name: str
    port: str | None
    input: str


class UsbDriver:
    """Devices are known by SDL's instance id, which is never reused."""

    def __init__(
        self,
        pads: Sequence[Pad],
        clock: Clock,
        port_of: Callable[[int], str | None] = port_of_joystick,
    ) -> None:
        self._pads = [
            pad._replace(inputs={input_name(name): control for name, control in pad.inputs.items()})
            for pad in pads
        ]
        self._port_of = port_of
        self._switches = Switches[tuple[int, str]](clock)
        self._joysticks: dict[int, pygame.joystick.JoystickType] = {}
        self._devices: dict[int, Device] = {}
        self._seated: dict[int, Pad] = {}
        self._resting: dict[tuple[int, int], float] = {}
        #: The end that an axis seems to be at, by device and axis, until it says where it is.
        self._unreported: dict[tuple[int, int], float] = {}
        self._outages: dict[int, str] = {}
        # With no desktop, the window may never be given the focus.
        sdl().SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        pygame.joystick.init()
        self._open_all()
        self._seat_pads()

    def feed(self, event: pygame.event.Event) -> None:
        """Take any pygame event; those that are not about joysticks are ignored."""
        if event.type == pygame.JOYDEVICEADDED:
            self._open_all()  # the event's own index is stale if another has left since
            self._seat_pads()
        elif getattr(event, "instance_id", None) not in self._devices:
            return
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._forget(event.instance_id)
            self._seat_pads()
        elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            down = event.type == pygame.JOYBUTTONDOWN
            self._set(event.instance_id, f"button {event.button}", down)
        elif event.type == pygame.JOYHATMOTION:
            self._move_hat(event.instance_id, event.hat, *event.value)
        elif event.type == pygame.JOYAXISMOTION:
            self._move_axis(event.instance_id, event.axis, event.value)

    def devices(self) -> list[Device]:
        """All that are plugged in."""
        return list(self._devices.values())

    def take_pressed(self) -> Press | None:
        """The last input pressed since the previous call, on any device, mapped or not."""
        switch = self._switches.take_pressed()
        if switch is None or switch[0] not in self._devices:
            return None
        device, name = switch
        return Press(*self._devices[device], name)

    def is_down(self, press: Press) -> bool:
        held = self._switches.held()
        return any(Press(*self._devices[device], name) == press for device, name in held)

    def plugged_in(self) -> set[int]:
        """The instance id of every device."""
        return set(self._devices)

    def joysticks(self) -> set[int]:
        """The instance ids of the devices that are in play as the cabinet's pads."""
        return set(self._seated)

    def poll(self) -> list[Edge]:
        return self._switches.drain()

    def light(self, lamps: Lamps) -> None:
        """An encoder's lamps are wired always on."""

    def outages(self) -> Mapping[int, str]:
        return self._outages

    def close(self) -> None:
        for device in list(self._devices):
            self._forget(device)

    def _open_all(self) -> None:
        for index in range(pygame.joystick.get_count()):
            try:
                joystick = pygame.joystick.Joystick(index)
            except pygame.error as error:
                log.warning("cannot open a USB encoder: %s", error)
                continue
            device = joystick.get_instance_id()
            self._joysticks[device] = joystick
            if device not in self._devices:
                self._devices[device] = Device(joystick.get_name(), self._port_of(index))
                self._note_unreported_axes(device)

    def _note_unreported_axes(self, device: int) -> None:
        """Note the axes that seem to be pushed only because the device has sent no report yet.

        Until then, Linux gives 0 for an axis, and that is one end of its range. SDL sees through
        this, except on a device with just two axes, where it reports a push from the centre.
        """
        if self._joysticks[device].get_numaxes() == 2:
            sdl().SDL_JoystickUpdate()
            for axis in range(2):
                if abs(value := self._joysticks[device].get_axis(axis)) > AXIS_PRESSED:
                    self._unreported[device, axis] = value

    def _forget(self, device: int) -> None:
        for switch in self._switches.held():
            if switch[0] == device:
                self._switches.release(switch)
        del self._devices[device]
        self._seated.pop(device, None)
        joystick = self._joysticks.pop(device)
        if pygame.joystick.get_init():
            joystick.quit()

    def _seat_pads(self) -> None:
        """Find the pads that are missing. One in play keeps its device, whatever arrives."""
        self._outages = {}
        for pad in self._pads:
            if any(pad is seated for seated in self._seated.values()):
                continue
            others = [other for other in self._pads if other is not pad]
            try:
                self._seated[find(pad, others, self._devices)] = pad
            except NotFoundError as reason:
                self._outages |= {control.seat: str(reason) for control in pad.inputs.values()}

    def _control(self, device: int, name: str) -> Control | None:
        return self._seated[device].inputs.get(name) if device in self._seated else None

    def _set(self, device: int, name: str, down: bool) -> None:
        if down:
            self._switches.press((device, name), self._control(device, name))
        else:
            self._switches.release((device, name))

    def _move_hat(self, device: int, hat: int, x: int, y: int) -> None:
        for way, down in {"left": x < 0, "right": x > 0, "down": y < 0, "up": y > 0}.items():
            self._set(device, f"hat {hat} {way}", down)

    def _move_axis(self, device: int, axis: int, value: float) -> None:
        if self._unreported.get((device, axis)) == self._joysticks[device].get_axis(axis):
            self._resting[device, axis] = 0
            return
        self._unreported.pop((device, axis), None)
        # SDL's first word on an axis is where it rests. A trigger rests at one end.
        rest = self._resting.setdefault((device, axis), value)
        for name, sign in ((f"axis {axis} -", -1), (f"axis {axis} +", 1)):
            idle_end = rest * sign > AXIS_PRESSED and self._control(device, name) is None
            if value * sign < AXIS_RELEASED:
                self._set(device, name, down=False)
            elif value * sign > AXIS_PRESSED and not idle_end:
                self._set(device, name, down=True)
