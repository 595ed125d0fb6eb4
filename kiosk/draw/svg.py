"""Rasterising SVG, which is the slowest thing that drawing does, and so is best done ahead.

Pixels are packed on still frames, into a small part of the room. Unpacking is several times as
quick as rasterising.
"""

import io
import zlib
from collections import OrderedDict
from typing import NamedTuple

import pygame
from pygame import Surface

from kiosk.base import assets

BUDGET = 2 * 2**20
_MOST_WAITING = 1000


class Drawing(NamedTuple):
    #: SVG shapes, drawn in a box of `units`. With no units, the name of an icon.
    source: str
    units: tuple[float, float] | None
    #: The pixels that it is scaled to fit.
    size: tuple[int, int]

    def rasterise(self) -> Surface:
        """In SVG's own order of colours, which is slow to blit."""
        if self.units:
            svg = f'<svg width="{self.units[0]}" height="{self.units[1]}">{self.source}</svg>'
        else:
            svg = assets.find("icons", f"{self.source}.svg").read_text()
        return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), self.size)


class _Packed(NamedTuple):
    pixels: bytes
    size: tuple[int, int]


class Stock:
    """Holds packed drawings, up to a budget in bytes. The least recently used go first."""

    def __init__(self, budget: int = BUDGET) -> None:
        self._room = budget
        self._packed: OrderedDict[Drawing, _Packed] = OrderedDict()
        self._wanted: dict[Drawing, None] = {}

    def surface(self, drawing: Drawing) -> Surface:
        if packed := self._packed.get(drawing):
            self._packed.move_to_end(drawing)
            pixels = zlib.decompress(packed.pixels, bufsize=4 * packed.size[0] * packed.size[1])
            return pygame.image.frombytes(pixels, packed.size, "BGRA")
        self.want(drawing)  # For when it has dropped out of the cache of surfaces.
        return drawing.rasterise().convert_alpha()

    def want(self, drawing: Drawing) -> None:
        if drawing not in self._packed and len(self._wanted) < _MOST_WAITING:
            self._wanted[drawing] = None

    def pack_next(self) -> int:
        """Pack one that is wanted. Returns how many pixels it had, or 0 if there was none."""
        if not self._wanted:
            return 0
        drawing, _ = self._wanted.popitem()
        surface = drawing.rasterise()
        pixels = zlib.compress(pygame.image.tobytes(surface, "BGRA"), 3)
        self._packed[drawing] = _Packed(pixels, surface.size)
        self._room -= len(pixels) + len(drawing.source)
        while self._room < 0:
            oldest, packed = self._packed.popitem(last=False)
            self._room += len(packed.pixels) + len(oldest.source)
        return surface.width * surface.height


STOCK = Stock()
