"""This module rasterises SVG. That is the slowest part of drawing, so it is done ahead of time.

On idle frames, queued drawings are rasterised and their pixels are compressed ("packed") to a small
fraction of their size. Unpacking a drawing is several times as quick as rasterising it.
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
    """A drawing is a piece of SVG art or an icon, at one size in pixels."""

    #: SVG shapes, drawn in a box of `units`. With no units, the name of an icon.
    source: str
    units: tuple[float, float] | None
    #: The pixels that it is scaled to fit.
    size: tuple[int, int]

    def rasterise(self) -> Surface:
        """Render it. The result has the SVG loader's channel order, which is slow to blit."""
        if self.units:
            svg = f'<svg width="{self.units[0]}" height="{self.units[1]}">{self.source}</svg>'
        else:
            svg = assets.find("icons", f"{self.source}.svg").read_text()
        return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), self.size)


class _Packed(NamedTuple):
    pixels: bytes
    size: tuple[int, int]


class Stock:
    """The stock holds packed drawings, and a queue of the drawings that are still to be packed.

    When it goes over its budget in bytes, it drops the least recently used.
    """

    def __init__(self, budget: int = BUDGET) -> None:
        self._bytes_free = budget
        self._packed: OrderedDict[Drawing, _Packed] = OrderedDict()
        self._wanted: dict[Drawing, None] = {}

    def surface(self, drawing: Drawing) -> Surface:
        if packed := self._packed.get(drawing):
            self._packed.move_to_end(drawing)
            pixels = zlib.decompress(packed.pixels, bufsize=4 * packed.size[0] * packed.size[1])
            return pygame.image.frombytes(pixels, packed.size, "BGRA")
        # Queue it, so that it is quick to make again if it drops out of the surface cache.
        self.want(drawing)
        return drawing.rasterise().convert_alpha()

    def want(self, drawing: Drawing) -> None:
        if drawing not in self._packed and len(self._wanted) < _MOST_WAITING:
            self._wanted[drawing] = None

    def pack_next(self) -> int:
        """Pack one queued drawing. Returns its number of pixels, or 0 if the queue was empty."""
        if not self._wanted:
            return 0
        drawing, _ = self._wanted.popitem()
        surface = drawing.rasterise()
        pixels = zlib.compress(pygame.image.tobytes(surface, "BGRA"), 3)
        self._packed[drawing] = _Packed(pixels, surface.size)
        self._bytes_free -= len(pixels) + len(drawing.source)
        while self._bytes_free < 0:
            oldest, packed = self._packed.popitem(last=False)
            self._bytes_free += len(packed.pixels) + len(oldest.source)
        return surface.width * surface.height


STOCK = Stock()
