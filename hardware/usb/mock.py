"""Encoders made of SDL's virtual joysticks, so that the real driver gets real events."""

import ctypes

import pygame

from hardware.usb.ports import sdl

_HAT_BITS = {"up": 1, "right": 2, "down": 4, "left": 8}
_FULL_TILT = 32767
_GAMEPAD = 1


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((field, ctypes.c_uint16) for field in ("version", "type", "axes", "buttons", "hats")),
        ("ids", ctypes.c_uint16 * 3),
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    )


class MockEncoder:
    """Twelve buttons, a hat, four axes and two triggers, heard at the next `pygame.event.get`."""

    def __init__(self, index: int, port: str | None) -> None:
        self.port = port
        self._id = sdl().SDL_JoystickGetDeviceInstanceID(index)
        sdl().SDL_JoystickOpen.restype = ctypes.c_void_p
        self._handle = ctypes.c_void_p(sdl().SDL_JoystickOpen(index))

    def button(self, number: int, down: bool) -> None:
        sdl().SDL_JoystickSetVirtualButton(self._handle, number, down)

    def hat(self, *ways: str) -> None:
        sdl().SDL_JoystickSetVirtualHat(self._handle, 0, sum(_HAT_BITS[way] for way in ways))

    def axis(self, number: int, value: float) -> None:
        sdl().SDL_JoystickSetVirtualAxis(self._handle, number, round(value * _FULL_TILT))

    def index(self) -> int | None:
        """Where SDL lists it just now; None once it is unplugged."""
        ids = map(sdl().SDL_JoystickGetDeviceInstanceID, range(pygame.joystick.get_count()))
        return next((index for index, found in enumerate(ids) if found == self._id), None)

    def unplug(self) -> None:
        if (index := self.index()) is not None:
            sdl().SDL_JoystickDetachVirtual(index)


class MockHub:
    """Give `port_of` to the driver: virtual joysticks have no place in the kernel's tree."""

    def __init__(self) -> None:
        pygame.joystick.init()
        self._encoders: list[MockEncoder] = []

    def plug(
        self,
        port: str | None,
        name: str = "Arcade Encoder",
        axes: int = 6,
        *,
        buttons: int = 12,
        model: tuple[int, int] = (0, 0),
    ) -> MockEncoder:
        """`model` is a maker's and a product's USB numbers, by which SDL tells gamepads apart."""
        description = _Description(
            version=1, type=_GAMEPAD, axes=axes, buttons=buttons, hats=1, name=name.encode()
        )
        description.ids[:2] = model
        index = sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        if index < 0:
            raise pygame.error(pygame.get_error())
        self._encoders.append(MockEncoder(index, port))
        return self._encoders[-1]

    def port_of(self, index: int) -> str | None:
        return next((each.port for each in self._encoders if each.index() == index), None)

    def close(self) -> None:
        for encoder in self._encoders:
            encoder.unplug()
