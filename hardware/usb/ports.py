"""The physical USB port behind a joystick, which pygame does not tell."""

import ctypes
import os
import re
import sys
from functools import cache
from pathlib import Path

import pygame

_PHYS = re.compile(r'^(?:HID_)?PHYS="?(usb-[^"\n]+)', re.MULTILINE)
_ADDRESS = re.compile(r'^(?:HID_)?UNIQ="?([^"\n]+)', re.MULTILINE)


@cache
def sdl() -> ctypes.CDLL:
    """The very SDL that pygame has loaded: a module's handle also finds what it links to."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.joystick.__file__)


def port_of_joystick(index: int) -> str | None:
    path_for_index = getattr(sdl(), "SDL_JoystickPathForIndex", None)  # since SDL 2.24
    if path_for_index is None:
        return None
    path_for_index.restype = ctypes.c_char_p
    node = path_for_index(index)
    return port_of_node(Path(os.fsdecode(node))) if node else None


def port_of_node(node: Path, classes: Path = Path("/sys/class")) -> str | None:
    """The kernel's name for the socket, such as "usb-xhci-hcd.0-1.2/input0".

    Unlike bus and event numbers, it does not depend on the order in which things were found.
    A Bluetooth pad has no socket, so its own address stands in, as in "id-e4:17:d8:00:00:01".
    """
    kind = "hidraw" if node.name.startswith("hidraw") else "input"
    device = (classes / kind / node.name / "device").resolve()
    try:
        details = (device / "uevent").read_text(errors="replace")
        if socket := _PHYS.search(details):
            return socket[1] + _which_half(device)
        return f"id-{address[1]}" if (address := _ADDRESS.search(details)) else None
    except OSError:  # not Linux, or unplugged just now
        return None


def _which_half(device: Path) -> str:
    """A two-player encoder is two joysticks on one plug, always made in the same order."""
    if device.parent.name != "input":
        return ""
    halves = sorted(device.parent.iterdir(), key=lambda half: (len(half.name), half.name))
    return f"#{halves.index(device) + 1}" if device in halves[1:] else ""
