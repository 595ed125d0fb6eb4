"""This module gives a meaning to the keys that people expect to work, beyond the five buttons'.

Each stands in for one of those five keys, chosen by what the buttons do now. So Up goes to the
previous row of a list, but to the larger number of a bid.
"""

import pygame

from hardware.driver import Button
from kiosk.controls.prompt import Prompt

_KEY_OF = {
    Button.LEFT: pygame.K_LEFT,
    Button.RIGHT: pygame.K_RIGHT,
    Button.CALL: pygame.K_BACKSPACE,
}
#: The ids of the actions that each key can choose.
_ACTIONS = {
    pygame.K_UP: ("previous", "newer", "more", "higher"),
    pygame.K_DOWN: ("next", "older", "less", "lower"),
    pygame.K_PAGEUP: ("previous", "newer"),
    pygame.K_PAGEDOWN: ("next", "older"),
    pygame.K_y: ("yes",),
    pygame.K_n: ("no",),
}


def stand_in(key: int, prompt: Prompt, *, paused: bool) -> int | None:
    """Return the button's key that this key stands in for, if any, given the shared prompt."""
    if key == pygame.K_ESCAPE:
        # Esc backs out of a player's own menu. Anywhere else it is the table button.
        leaves = not paused and prompt.call and prompt.call.id == "back"
        return _KEY_OF[Button.CALL] if leaves else None
    button = button_for(key, prompt)
    return _KEY_OF[button] if button else None


def button_for(key: int, prompt: Prompt) -> Button | None:
    """Return the button that a key such as Up means, given a seat's prompt."""
    for button in (Button.LEFT, Button.RIGHT):
        if (action := prompt.action(button)) and action.id in _ACTIONS.get(key, ()):
            return button
    return None
