"""A keyboard, or an arcade encoder that poses as one.

A key has two kinds of name. "q" is whichever key types a Q under the system's layout. "us q" is
the key in the place where a US keyboard has Q, under any layout. An encoder sends places, so the
second kind suits it better.
"""

from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache

import pygame

from hardware.driver import SHARED, Button, Clock, Control, Edge, Lamps
from hardware.switches import Switches

LAPTOP_KEYS: Mapping[str, Control] = {
    "left": Control(SHARED, Button.LEFT),
    "right": Control(SHARED, Button.RIGHT),
    "return": Control(SHARED, Button.OK),
    "enter": Control(SHARED, Button.OK),  # pygame's name for the one on the keypad
    "backspace": Control(SHARED, Button.CALL),
    "space": Control(SHARED, Button.PEEK),
    "escape": Control(SHARED, Button.TABLE),
    # A digit may be typed, be on the keypad, or be where a French keyboard needs Shift for it.
    **{
        name: Control(seat, Button.CALL)
        for seat in range(1, 9)
        for name in (str(seat), f"[{seat}]", f"us {seat}")
    },
}

_PLACE = "us "
#: What a US keyboard has at each scan code that layouts differ on.
_US_KEYS = {
    **dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\", pygame.KSCAN_MINUS)),
    **dict(enumerate(";'`,./", pygame.KSCAN_SEMICOLON)),
}


@cache
def _key_codes() -> dict[str, int]:
    # pygame.key.key_code would do, but it needs a display.
    codes = (code for constant, code in vars(pygame).items() if constant.startswith("K_"))
    return {name.lower(): code for code in codes if (name := pygame.key.name(code))}


@cache
def _names_by_code() -> dict[int, str]:
    return {code: name for name, code in _key_codes().items()}


def key_names(event: pygame.event.Event) -> list[str]:
    """The names that a key event answers to, the most exact first.

    A key that types something with no name, such as a Russian letter, takes its US key's name.
    """
    typed = _names_by_code().get(event.key)
    # An event that a program has made up has no scan code, and is taken for a US keyboard's.
    scancode = getattr(event, "scancode", 0)
    us_key = _US_KEYS.get(scancode) if scancode else typed
    if us_key in _US_KEYS.values():
        return [f"{_PLACE}{us_key}", typed or str(us_key)]
    return [typed] if typed else []


def key_code(name: str) -> int:
    """The code of a key, by a name in any letter case, or ValueError. Needs no display.

    For a place, it is the code under the US layout.
    """
    wanted = name.strip().lower()
    if wanted.removeprefix(_PLACE) in _US_KEYS.values():
        wanted = wanted.removeprefix(_PLACE)
    if wanted in _key_codes():
        return _key_codes()[wanted]
    hints = [f'; did you mean "{near}"?' for near in get_close_matches(wanted, _key_codes(), n=1)]
    raise ValueError(f'there is no key called "{name}"' + "".join(hints))


class KeyDriver:
    def __init__(self, keymap: Mapping[str, Control], clock: Clock) -> None:
        for name in keymap:
            key_code(name)
        self._controls = {name.strip().lower(): control for name, control in keymap.items()}
        self._keys = Switches[str](clock)

    def feed(self, event: pygame.event.Event) -> None:
        """Take any pygame event; those that are not about keys are ignored."""
        if event.type == pygame.KEYDOWN and (names := key_names(event)):
            controls = (self._controls[name] for name in names if name in self._controls)
            self._keys.press(names[0], next(controls, None))
        elif event.type == pygame.KEYUP and (names := key_names(event)):
            self._keys.release(names[0])
        elif event.type == pygame.WINDOWFOCUSLOST:
            # Their releases will go to another window.
            for key in self._keys.held():
                self._keys.release(key)

    def take_pressed(self) -> str | None:
        """The name of the last key pressed since the previous call, mapped or not."""
        return self._keys.take_pressed()

    def is_down(self, name: str) -> bool:
        """Whether the key that `take_pressed` gave this name is still down."""
        return name in self._keys.held()

    def poll(self) -> list[Edge]:
        return self._keys.drain()

    def light(self, lamps: Lamps) -> None:
        """Keys have no lamps."""

    def outages(self) -> Mapping[int, str]:
        return {}

    def close(self) -> None:
        """The keyboard is the window's to let go of."""
