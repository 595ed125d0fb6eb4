"""This module opens the real display and shows pictures on it."""

import logging
import os
import sys

import pygame

from kiosk.base.errors import UserError
from kiosk.draw import shapes
from kiosk.draw.picture import Picture
from kiosk.draw.screen import Screen
from kiosk.draw.theme import AMBER

log = logging.getLogger(__name__)

_USUAL_WINDOW = (1280, 720)
_NO_DISPLAY = "there is no display; `lastcall doctor` says why, and `lastcall drive` needs none"


class Window:
    """The pygame display, either full screen or in a window."""

    def __init__(self, size: tuple[int, int] | None, *, windowed: bool, small: bool) -> None:
        """Open the display. With `small`, draw at 720p and let the GPU scale that to the screen."""
        _start_video()
        pygame.display.set_caption("Last Call")
        if windowed:
            surface = pygame.display.set_mode(size or _USUAL_WINDOW, pygame.RESIZABLE)
        else:
            width, height = pygame.display.get_desktop_sizes()[0]
            shrink = max(min(width, height) / 720, 1) if small else 1
            surface = _fullscreen(size or (round(width / shrink), round(height / shrink)))
            # The pointer stays hidden until a mouse moves, which never happens on a cabinet.
            pygame.mouse.set_visible(False)
        self._screen = Screen(surface)
        self.size = surface.size
        self._exposed = False
        if windowed:
            pygame.display.set_icon(shapes.icon("logo", 64, AMBER))

    def feed(self, event: pygame.event.Event) -> None:
        if event.type == pygame.MOUSEMOTION and any(event.rel) and not event.touch:
            pygame.mouse.set_visible(True)
        elif event.type == pygame.WINDOWEXPOSED:
            self._exposed = True
        elif event.type == pygame.WINDOWSIZECHANGED and (surface := pygame.display.get_surface()):
            self._screen, self.size = Screen(surface), surface.size

    def show(self, picture: Picture, now: float) -> bool:
        """Show the picture. Return whether it is a new one, or anything in it moved."""
        new = picture is not self._screen.picture
        if not (new or self._screen.moving or self._exposed):
            return False
        changed = self._screen.show(picture, now)
        if self._exposed:
            pygame.display.flip()
        elif changed:
            pygame.display.update(changed)
        self._exposed = False
        return new or bool(changed)


def _start_video() -> None:
    os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    if sys.platform == "linux" and not os.environ.keys() & {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"}:
        # Wayland cannot run without these variables, and trying it would print an error message.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise UserError(f"{_NO_DISPLAY} ({error})") from error
    # With no display, SDL silently falls back on one of these drivers, which show nothing.
    unseen = pygame.display.get_driver() in ("offscreen", "dummy", "evdev")
    if unseen and not os.environ.get("SDL_VIDEODRIVER"):
        raise UserError(_NO_DISPLAY)


def _fullscreen(size: tuple[int, int]) -> pygame.Surface:
    # Without linear scaling, SDL would stretch 720p by doubling every other pixel.
    os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
    flags = pygame.FULLSCREEN | pygame.SCALED
    try:
        # Without vsync, a Pi 5 has been known to show garbage.
        return pygame.display.set_mode(size, flags, vsync=1)
    except pygame.error as error:
        log.warning("The screen refused vsync: %s", error)
    try:
        return pygame.display.set_mode(size, flags)
    except pygame.error as error:
        raise UserError(f"the screen cannot be opened: {error}") from error
