"""This module works out how large to draw the picture, and where it lies on the display."""

from typing import NamedTuple

from pygame import Rect

from kiosk.draw.canvas import turn

Size = tuple[int, int]

#: The most pixels along a display's shorter side, for each value of `screen.resolution` but
#: "native".
_MOST_LINES = {"720p": 720, "1080p": 1080}


def drawn_size(desktop: Size, resolution: str) -> Size:
    """The size at which to draw for a full screen. The GPU enlarges that to fill `desktop`."""
    shrink = max(min(desktop) / _MOST_LINES.get(resolution, min(desktop)), 1)
    return round(desktop[0] / shrink), round(desktop[1] / shrink)


class Viewport(NamedTuple):
    """A viewport is the part of the display that shows the picture, and which way up that is.

    The picture is always drawn upright, at `size`, and is turned only on its way to the display.
    """

    area: Rect
    #: Quarter turns, clockwise.
    turns: int = 0

    @classmethod
    def of(cls, display: Size, rotation: int, margin: int) -> "Viewport":
        """`rotation` is in degrees clockwise. `margin` is the percentage to leave at each edge."""
        x, y = (side * margin // 100 for side in display)
        return cls(Rect(x, y, display[0] - 2 * x, display[1] - 2 * y), rotation // 90)

    @property
    def size(self) -> Size:
        return (self.area.h, self.area.w) if self.turns % 2 else self.area.size

    def to_display(self, rect: Rect) -> Rect:
        """Where a rectangle of the picture lies on the display."""
        width, height = self.size
        x, y = turn(rect.x + (rect.w - width) / 2, rect.y + (rect.h - height) / 2, self.turns)
        w, h = (rect.h, rect.w) if self.turns % 2 else rect.size
        area = self.area
        return Rect(area.x + x + (area.w - w) / 2, area.y + y + (area.h - h) / 2, w, h)

    def to_picture(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of the display lies in the picture. In the margin, it lies outside."""
        area, (width, height) = self.area, self.size
        x, y = turn(x - area.x - area.w / 2, y - area.y - area.h / 2, -self.turns)
        return x + width / 2, y + height / 2
