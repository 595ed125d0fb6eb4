"""Finds out what art a painter would need, without drawing it."""

from collections.abc import Callable
from typing import Any

from pygame import Rect

from kiosk.draw.canvas import Canvas
from kiosk.draw.picture import Picture
from kiosk.draw.svg import STOCK, Drawing
from kiosk.draw.theme import INK, Colour

#: A function that takes a canvas first, and the rest of its arguments, which must be hashable.
DrawCall = tuple[Callable[..., object], *tuple[Any, ...]]


class _PreloadCanvas(Canvas):
    def icon(self, name: str, x: float, y: float, size: float, colour: Colour = INK) -> None:
        STOCK.want(Drawing(name, None, (self._size(size),) * 2))

    def art(
        self, svg: str, units: tuple[float, float], x: float, y: float, width: float | None = None
    ) -> None:
        STOCK.want(Drawing(svg, units, self._fitted(units, width)))


def preload(call: DrawCall, scale: float) -> None:
    """Its icons and art are put on order. Its text and boxes are made at once."""
    draw, *given = call
    draw(_PreloadCanvas(Picture(0, anchors={0: (0, 0)}), [], Rect(), (0, 0), scale), *given)
