"""A keyboard, or an arcade encoder that poses as one."""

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
    **{str(seat): Control(seat, Button.CALL) for seat in range(1, 9)},
}


@cache
def _key_codes() -> dict[str, int]:
    # pygame.key.key_code would do, but it needs a display.
    codes = (code for constant, code in vars(pygame).items() if constant.startswith("K_"))
    return {name.lower(): code for code in codes if (name := pygame.key.name(code))}


def key_code(name: str) -> int:
    """The code for a pygame key name in any letter case, or ValueError. Needs no display."""
    wanted = name.strip().lower()
    if wanted in _key_codes():
        return _key_codes()[wanted]
    hints = [f'; did you mean "{near}"?' for near in get_close_matches(wanted, _key_codes(), n=1)]
    raise ValueError(f'there is no key called "{name}"' + "".join(hints))


class KeyDriver:
    def __init__(self, keymap: Mapping[str, Control], clock: Clock) -> None:
        self._controls = {key_code(name): control for name, control in keymap.items()}
        self._keys = Switches[int](clock)

    def feed(self, event: pygame.event.Event) -> None:
        """Take any pygame event; those that are not about keys are ignored."""
        if event.type == pygame.KEYDOWN:
            self._keys.press(event.key, self._controls.get(event.key))
        elif event.type == pygame.KEYUP:
            self._keys.release(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            # Their releases will go to another window.
            for key in self._keys.held():
                self._keys.release(key)

    def take_pressed(self) -> str | None:
        """The name of the last key pressed since the previous call, mapped or not."""
        key = self._keys.take_pressed()
        return next((name for name, code in _key_codes().items() if code == key), None)

    def poll(self) -> list[Edge]:
        return self._keys.drain()

    def light(self, lamps: Lamps) -> None:
        """Keys have no lamps."""

    def outages(self) -> Mapping[int, str]:
        return {}

    def close(self) -> None:
        """The keyboard is the window's to let go of."""
