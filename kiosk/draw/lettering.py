"""Text: choosing a font that has the letters, measuring, wrapping and rendering."""

import math
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import pygame.font
import pygame.freetype
from pygame import Surface

from kiosk.base import assets
from kiosk.draw.cache import cached
from kiosk.draw.theme import SMALLEST, Colour, Face

#: Text is measured once, at this size, so that it breaks alike on every screen.
_RULER = 100
#: Hinting makes small text a little wider than its share of the ruler.
_SLACK = 1.02


class Line(NamedTuple):
    """A line of text, ready to be rendered."""

    text: str
    face: Face
    size: float
    cut: bool
    #: These are in pixels: its size, the most that it may be wide, and as `capitals` gives them.
    pixels: int
    widest: int
    gap: int
    tall: int


# Each takes about 180 kB.
@lru_cache(maxsize=48)
def font(face: Face, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(str(assets.find("fonts", face)), pixels)


@lru_cache(maxsize=1024)
def legible(text: str, face: Face) -> tuple[str, Face]:
    """The text and face to draw. Inter stands in for a face that lacks a letter."""
    if text.isascii() and text.isprintable():
        return text, face
    text = unicodedata.normalize("NFC", text)
    if all(_has(face, letter) for letter in text):
        return text, face
    face = Face.TEXT if face is Face.TEXT else Face.BOLD
    return "".join(letter if _has(face, letter) else _stand_in(letter) for letter in text), face


def width(text: str, face: Face, size: float) -> float:
    return _ruled(text, face) * size


def fitted(text: str, face: Face, size: float, room: float) -> tuple[str, float]:
    """The text and size that fit in `room`: smaller if that is enough, else cut short."""
    if width(text, face, size) <= room:
        return text, size
    size = max(int(room / _ruled(text, face)), SMALLEST)
    while len(text) > 1 and width(text, face, size) > room:
        text = text.removesuffix("…")[:-1] + "…"
    return text, size


@lru_cache(maxsize=512)
def typeset(text: str, face: Face, size: float, room: float, scale: float) -> Line | None:
    """None if there is nothing to see."""
    whole, face = legible(text, face)
    if not whole.strip() or not width(whole, face, size):
        return None
    shown, size = fitted(whole, face, size, room)
    pixels, widest = max(round(size * scale), 1), math.ceil(width(shown, face, size) * scale) + 1
    return Line(shown, face, size, shown != whole, pixels, widest, *capitals(face, pixels))


@lru_cache(maxsize=256)
def block(
    text: str, face: Face, size: float, room: float, most: int
) -> tuple[tuple[str, ...], float]:
    """The rows and size at which text fits in so many lines, with no word split if that can be."""
    longest = max((_ruled(word, face) for word in text.split()), default=0)
    while size > SMALLEST and (
        longest * size > room or len(wrapped(text, face, size, room)) > most
    ):
        size = max(size - 2, SMALLEST)
    rows = wrapped(text, face, size, room)
    if len(rows) > most:
        rows = (*rows[: most - 1], " ".join(rows[most - 1 :]))
    return rows, size


@lru_cache(maxsize=256)
def wrapped(text: str, face: Face, size: float, room: float) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            if line and width(f"{line} {word}", face, size) > room:
                lines.append(line)
                line = ""
            line = f"{line} {word}".lstrip()
            while width(line, face, size) > room and len(line) > 1:
                fits = max(1, *(n for n in range(len(line)) if width(line[:n], face, size) <= room))
                lines.append(line[:fits])
                line = line[fits:]
        lines.append(line)
    return tuple(lines)


@cached
def rendered(text: str, face: Face, pixels: int, colour: Colour, widest: int) -> Surface:
    """Small letters are rounded to whole pixels, which can add up to more than was measured."""
    surface = font(face, pixels).render(text, True, colour)
    if surface.width <= widest:
        return surface
    return pygame.transform.smoothscale(surface, (widest, surface.height))


@lru_cache(maxsize=256)
def capitals(face: Face, pixels: int) -> tuple[int, int]:
    """How far down a rendered line its capitals begin, and how tall they are."""
    typeface = font(face, pixels)
    metrics = typeface.metrics("H")[0]
    assert metrics
    tall = metrics[3]
    return typeface.get_ascent() - tall, tall


@lru_cache(maxsize=2048)
def _ruled(text: str, face: Face) -> float:
    text, face = legible(text, face)
    return _ruler(face).size(text)[0] / _RULER * _SLACK


@cache
def _ruler(face: Face) -> pygame.font.Font:
    return font(face, _RULER)


def _stand_in(letter: str) -> str:
    """For a letter that no font has: its plain form if it has one, and never an empty box."""
    plain = unicodedata.normalize("NFKD", letter)[0]
    return plain if _has(Face.BOLD, plain) else "?"


@lru_cache(maxsize=2048)
def _has(face: Face, letter: str) -> bool:
    return letter.isprintable() and _glyphs(face).get_metrics(letter)[0] is not None


@cache
def _glyphs(face: Face) -> pygame.freetype.Font:
    # pygame.font reports the empty box's own metrics for a missing letter; freetype says None.
    pygame.freetype.init()
    return pygame.freetype.Font(str(assets.find("fonts", face)), 12)
