"""Where a scene says what is in the picture.

A canvas has its own origin, facing and scale, so the same code draws a panel at any edge of any
screen. Things are placed by their middles; a line of text by the middle of its capitals.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from pygame import Rect, Surface

from hardware.driver import Control
from kiosk.draw import lettering, shapes
from kiosk.draw.motion import Motion, travel
from kiosk.draw.picture import Hotspot, Label, Picture, Sprite
from kiosk.draw.theme import INK, SMALLEST, Colour, Face

LEFT, MIDDLE, RIGHT = 0.0, 0.5, 1.0

_LEADING = 1.25


def turn(x: float, y: float, turns: int) -> tuple[float, float]:
    """A vector after so many quarter turns clockwise."""
    return ((x, y), (-y, x), (-x, -y), (y, -x))[turns % 4]


@dataclass(slots=True)
class Canvas:
    picture: Picture
    sprites: list[Sprite]
    #: The pixels that text must stay within.
    room: Rect
    origin: tuple[int, int]
    scale: float
    turns: int = 0
    #: Whose panel this is. Zero for the centre.
    seat: int = 0
    #: For everything drawn here that has no motion of its own.
    motion: Motion | None = None

    @property
    def now(self) -> float:
        return self.picture.now

    def reached(self, moment: float) -> bool:
        """Whether a moment has come. If not, the scene is asked to draw again when it does."""
        if self.now < moment:
            self.picture.expires = min(self.picture.expires, moment)
        return self.now >= moment

    def at(self, x: float, y: float, turns: int = 0, zoom: float = 1) -> "Canvas":
        """A canvas with its origin at this point of ours."""
        dx, dy = turn(round(x * self.scale), round(y * self.scale), self.turns)
        origin = (self.origin[0] + int(dx), self.origin[1] + int(dy))
        return replace(self, origin=origin, turns=(self.turns + turns) % 4, scale=self.scale * zoom)

    def within(self, width: float, height: float, seat: int = 0) -> "Canvas":
        """This canvas, with its text bound to a box round the origin."""
        return replace(self, room=self._area(0, 0, width, height), seat=seat)

    def moving(self, motion: Motion | None) -> "Canvas":
        return replace(self, motion=motion)

    def above(self) -> "Canvas":
        """This canvas, drawing over everything else."""
        return replace(self, sprites=self.picture.flying)

    def flight(self, giver: int, taker: int, start: float, seconds: float = 0.6) -> "Canvas":
        """A canvas that travels from one seat's panel to another's. Seat 0 is the stage."""
        anchors = self.picture.anchors
        (x, y), (to_x, to_y) = anchors.get(giver, anchors[0]), anchors.get(taker, anchors[0])
        dx, dy = turn((to_x - x) / self.scale, (to_y - y) / self.scale, -self.turns)
        return replace(self.above(), origin=(x, y), motion=travel(start, dx, dy, seconds))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Colour = INK,
        face: Face = Face.BOLD,
        *,
        align: float = MIDDLE,
        width: float = 1400,
    ) -> float:
        """One line, made smaller if it is wider than `width`. Returns how wide it is."""
        whole, face = lettering.legible(text, face)
        if not whole.strip() or not lettering.width(whole, face, size):
            return 0
        shown, size = lettering.fitted(whole, face, size, width)
        pixels = max(round(size * self.scale), 1)
        widest = math.ceil(lettering.width(shown, face, size) * self.scale) + 1
        surface = lettering.rendered(shown, face, pixels, colour, widest)
        gap, tall = lettering.capitals(face, pixels)
        left = round(x * self.scale - surface.width * align)
        top = round(y * self.scale - tall / 2)
        self._put(surface, left, top - gap)
        rect = self._pixels(left, top, surface.width, tall)
        cut, size = shown != whole, size * self.scale
        self.picture.labels.append(
            Label(shown, self.seat, rect, self.room, size, cut, self._motion())
        )
        return surface.width / self.scale

    def number(
        self,
        value: int | str,
        x: float,
        y: float,
        size: float,
        colour: Colour = INK,
        *,
        align: float = MIDDLE,
        width: float = 1400,
    ) -> float:
        """A number, underlined where it would read as another from across the table."""
        text = str(value).replace("-", "−")
        wide = self.text(text, x, y, size, colour, Face.NUMBER, align=align, width=width)
        if self.picture.flat and set(text) <= set("01689") and set(text) & set("69"):
            middle, thick = x + wide * (MIDDLE - align), max(size / 26, 3)
            self.box(middle, y + size * 0.37 + 1.5 * thick, wide * 0.85, thick, colour)
        return wide

    def paragraph(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Colour = INK,
        face: Face = Face.TEXT,
        *,
        width: float,
        lines: int = 3,
        align: float = MIDDLE,
        rise: float = MIDDLE,
    ) -> float:
        """Wrapped text, made smaller until it fits in so many lines. Returns how tall it is.

        With `rise` 0, `y` is the first line; with 1, the last.
        """
        while len(rows := lettering.wrapped(text, face, size, width)) > lines and size > SMALLEST:
            size = max(size - 2, SMALLEST)
        if len(rows) > lines:
            rows = (*rows[: lines - 1], " ".join(rows[lines - 1 :]))
        step = size * _LEADING
        for index, row in enumerate(rows):
            down = y + (index - (len(rows) - 1) * rise) * step
            self.text(row, x, down, size, colour, face, align=align, width=width)
        return len(rows) * step

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: Colour | None,
        edge: Colour | None = None,
        *,
        radius: float = 999,
        line: float = 2,
    ) -> None:
        """A rounded rectangle: a pill or a disc, unless the radius is less."""
        size = self._size(width), self._size(height)
        self.image(shapes.box(*size, self._size(radius), fill, edge, self._size(line)), x, y)

    def halo(self, x: float, y: float, width: float, height: float, colour: Colour) -> None:
        self.image(shapes.halo(self._size(width), self._size(height), self._size(24), colour), x, y)

    def glow(self, x: float, y: float, width: float, height: float, colour: Colour) -> None:
        self.image(shapes.glow(self._size(width), self._size(height), colour), x, y)

    def icon(self, name: str, x: float, y: float, size: float, colour: Colour = INK) -> None:
        self.image(shapes.icon(name, self._size(size), colour), x, y)

    def art(
        self, svg: str, units: tuple[float, float], x: float, y: float, width: float | None = None
    ) -> None:
        """SVG shapes, drawn in a box of `units`, scaled to `width`."""
        width = width or units[0]
        size = self._size(width), self._size(width * units[1] / units[0])
        self.image(shapes.art(svg, units, size), x, y)

    def image(self, surface: Surface, x: float, y: float) -> None:
        left = round(x * self.scale - surface.width / 2)
        self._put(surface, left, round(y * self.scale - surface.height / 2))

    def hotspot(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        target: Control | Callable[[], object],
    ) -> None:
        self.picture.hotspots.append(Hotspot(self._area(x, y, width, height), target))

    def _put(self, surface: Surface, left: int, top: int) -> None:
        motion = self._motion()
        if motion and motion.end <= self.now and not motion.after.opacity:
            return
        rect = self._pixels(left, top, *surface.size)
        if self.turns:
            surface = shapes.turned(surface, self.turns)
        self.sprites.append(Sprite(surface, rect, motion, self.turns, self.scale))

    def _motion(self) -> Motion | None:
        return self.motion.calmed() if self.motion and self.picture.reduced_motion else self.motion

    def _size(self, units: float) -> int:
        return max(round(units * self.scale), 1)

    def _area(self, x: float, y: float, width: float, height: float) -> Rect:
        left, top = round((x - width / 2) * self.scale), round((y - height / 2) * self.scale)
        return self._pixels(left, top, self._size(width), self._size(height))

    def _pixels(self, left: int, top: int, width: int, height: int) -> Rect:
        """Where on the screen a rectangle of this canvas's own pixels lies."""
        x, y = self.origin
        if self.turns == 0:
            return Rect(x + left, y + top, width, height)
        if self.turns == 1:
            return Rect(x - top - height, y + left, height, width)
        if self.turns == 2:
            return Rect(x - left - width, y - top - height, width, height)
        return Rect(x + top, y - left - width, height, width)


Painter = Callable[[Canvas], None]
