"""This module has the two ways of getting painted pixels onto the display.

Both use the display that `pygame.display.set_mode` opened, so either can take over from the other
at any time. Each offers a `surface` to paint on, and `show`.
"""

import warnings
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from kiosk.app.viewport import Viewport

_BLACK = (0, 0, 0)


class PlainOutput:
    """Shows the picture with `pygame.display.update`, which works on every display.

    On a full screen, SDL then uploads all the pixels to the GPU, however few have changed.
    """

    def __init__(self, display: Surface, viewport: Viewport) -> None:
        self._display, self._viewport = display, viewport
        display.fill(_BLACK)
        turned = bool(viewport.turns)
        self.surface = (
            Surface(viewport.size, 0, display) if turned else display.subsurface(viewport.area)
        )

    def show(self, changed: Sequence[Rect] | None) -> None:
        """Show the areas of `surface` that have changed. None means the whole display."""
        viewport = self._viewport
        areas = [self.surface.get_rect()] if changed is None else changed
        for area in areas if viewport.turns else ():
            part = pygame.transform.rotate(self.surface.subsurface(area), -90 * viewport.turns)
            self._display.blit(part, viewport.to_display(area))
        if changed is None:
            pygame.display.flip()
        else:
            pygame.display.update([viewport.to_display(area) for area in areas])


class TextureOutput:
    """Keeps the picture in a texture on the GPU, and uploads only the areas that have changed.

    It borrows the renderer that pygame makes for a `SCALED` display. pygame marks that API as
    experimental, so whoever uses this class must be ready to fall back on `PlainOutput`.
    """

    def __init__(self, display: Surface, viewport: Viewport) -> None:
        from pygame._sdl2.video import Renderer, Texture

        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            self._window = pygame.Window.from_display_module()
        self._renderer = Renderer.from_window(self._window)
        self._viewport = viewport
        # SDL is never asked to show `display` itself, so that is free to be painted on.
        fits = viewport.size == display.size
        self.surface = display if fits else Surface(viewport.size, 0, display)
        # A texture that is made from the surface has its format, so uploads need no conversion.
        self._texture = Texture.from_surface(self._renderer, self.surface)

    def show(self, changed: Sequence[Rect] | None) -> None:
        """Show the areas of `surface` that have changed. None means the whole display."""
        for area in [self.surface.get_rect()] if changed is None else changed:
            self.upload(area)
        self.present()

    def upload(self, area: Rect) -> None:
        # Given a `Rect` and not a tuple, pygame-ce 2.5.8 may put the pixels in the top left corner.
        self._texture.update(self.surface.subsurface(area), tuple(area))

    def present(self) -> None:
        """Have the GPU draw the texture, the right way up, and put that on the display."""
        area, turns = self._viewport
        self._renderer.draw_color = _BLACK
        self._renderer.clear()
        # The texture is turned about its first corner. Its middle could lie between two pixels,
        # which would blur the picture.
        corner = (area.topleft, area.topright, area.bottomright, area.bottomleft)[turns]
        self._texture.draw(None, Rect(corner, self.surface.size), 90 * turns, (0, 0))
        self._renderer.present()
