"""This module draws a QR code so that a camera can read it."""

import pygame
from pygame import Surface

from kiosk.draw.cache import cached
from kiosk.draw.canvas import Canvas

#: A code's rows, in which each byte is 1 for a dark square.
QrCode = tuple[bytes, ...]

#: The light border that a scanner needs, in squares.
_BORDER = 2
_LIGHT, _DARK = (255, 255, 255), (0, 0, 0)


def draw(canvas: Canvas, code: QrCode, x: float, y: float, size: float) -> None:
    """Draw a code on a light tile. Each square is a whole number of pixels, to keep it sharp."""
    square = max(int(size * canvas.scale / (len(code) + 2 * _BORDER)), 1)
    canvas.box(x, y, size, size, _LIGHT, radius=size / 24)
    canvas.image(_squares(code, square), x, y)


@cached
def _squares(code: QrCode, square: int) -> Surface:
    small = pygame.image.frombytes(b"".join(code), (len(code), len(code)), "P")
    small.set_palette([_LIGHT, _DARK])
    return pygame.transform.scale_by(small, square).convert_alpha()
