"""This module finds out which icons and art a painter will need, so they can be prepared early."""

from collections.abc import Callable
from typing import Any

from pygame import Rect

from kiosk.draw.canvas import Canvas
from kiosk.draw.picture import Picture
from kiosk.draw.svg import STOCK, Drawing
from kiosk.draw.theme import INK, Colour

#: A drawing function, followed by its arguments after the canvas. They must be hashable.
DrawCall = tuple[Callable[..., object], *tuple[Any, ...]]


class _PreloadCanvas(Canvas):
    """A canvas that queues icons and art to be rasterised later, instead of drawing them."""

    def icon(self, name: str, x: float, y: float, size: float, colour: Colour = INK) -> None:
        STOCK.want(Drawing(name, None, (self._size(size),) * 2))

    def art(
        self, svg: str, units: tuple[float, float], x: float, y: float, width: float | None = None
    ) -> None:
        STOCK.want(Drawing(svg, units, self._fitted(units, width)))


def preload(call: DrawCall, scale: float) -> None:
    """Queue the call's icons and art to be rasterised on idle frames.

    Its text and boxes are rendered and cached straight away.
    """
    draw, *given = call
    draw(_PreloadCanvas(Picture(0, anchors={0: (0, 0)}), [], Rect(), (0, 0), scale), *given)
