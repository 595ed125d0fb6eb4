"""This module makes the mouse and the touch screen agree with a turned or inset picture."""

import pygame
from pygame import SRCALPHA, Rect, Surface
from pygame.event import Event

from kiosk.app.viewport import Size, Viewport
from kiosk.draw.canvas import turn

_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_FINGER = (pygame.FINGERMOTION, pygame.FINGERDOWN, pygame.FINGERUP)
#: An arrow's outline, from its tip, and how far it reaches.
_ARROW, _REACH = ((0, 0), (0, 24), (6, 18), (11, 28), (15, 26), (10, 17), (18, 17)), 30


def in_picture(event: Event, display: Size, viewport: Viewport) -> Event:
    """Return the event with its position, if it has one, measured in the picture."""
    if event.type in _MOUSE:
        x, y = viewport.to_picture(event.pos[0] + 0.5, event.pos[1] + 0.5)
        return Event(event.type, event.dict | {"pos": (int(x // 1), int(y // 1))})
    if event.type in _FINGER:
        x, y = viewport.to_picture(event.x * display[0], event.y * display[1])
        return Event(
            event.type, event.dict | {"x": x / viewport.size[0], "y": y / viewport.size[1]}
        )
    return event


class FullScreenMouse:
    """Shows the pointer once a mouse moves, and turns its arrow and its movement with the picture.

    The system knows nothing of the rotation. Left to itself, it would move the pointer down a
    picture that is upside down when the mouse is pushed up.
    """

    def __init__(self) -> None:
        pygame.mouse.set_visible(False)
        self._turns = 0
        self._at: tuple[float, float] | None = None

    def moved(self, event: Event, viewport: Viewport) -> None:
        if event.touch or not any(event.rel):
            return
        pygame.mouse.set_visible(True)
        if viewport.turns != self._turns:
            self._turns, self._at = viewport.turns, None
            pygame.mouse.set_cursor(_arrow(viewport.turns))
        if viewport.turns:
            x, y = self._at or (event.pos[0] - event.rel[0], event.pos[1] - event.rel[1])
            dx, dy = turn(event.rel[0], event.rel[1], viewport.turns)
            # Against the display's very edge, a push outwards would not be reported.
            self._at = Rect(x + dx, y + dy, 1, 1).clamp(viewport.area.inflate(-16, -16)).topleft
            pygame.mouse.set_pos(self._at)


def _arrow(turns: int) -> pygame.Cursor:
    surface = Surface((2 * _REACH, 2 * _REACH), SRCALPHA)
    outline = [(_REACH + x, _REACH + y) for x, y in (turn(*point, turns) for point in _ARROW)]
    pygame.draw.polygon(surface, "white", outline)
    pygame.draw.aalines(surface, "black", True, outline)
    return pygame.Cursor((_REACH, _REACH), surface)
