"""A finished picture: its sprites, and an account of what they say and what can be clicked."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Rect, Surface

from hardware.driver import Control
from kiosk.draw.backdrop import LOUNGE, World
from kiosk.draw.motion import Motion
from kiosk.draw.shapes import Slab


class Sprite(NamedTuple):
    surface: Surface | Slab
    rect: Rect
    motion: Motion | None = None
    #: Its canvas's quarter turns and pixels to the unit, which its motion follows.
    turns: int = 0
    scale: float = 1


class Label(NamedTuple):
    """A line of text as drawn. `rect` bounds its capitals, and `room` is where it may be."""

    text: str
    seat: int
    rect: Rect
    room: Rect
    #: In pixels.
    size: float
    cut: bool
    motion: Motion | None

    def shows(self, now: float) -> bool:
        return self.motion is None or self.motion.pose(now).opacity > 0


class Hotspot(NamedTuple):
    """A place to click: a button, or a row of a list."""

    rect: Rect
    target: Control | Callable[[], object]


class Part(NamedTuple):
    """What a painter drew, and what it was given to draw it from."""

    given: tuple[object, ...]
    drawn: "Picture"


@dataclass(slots=True)
class Picture:
    now: float
    world: World = LOUNGE
    reduced_motion: bool = False
    #: People sit all round it, so a 6 must not be taken for a 9.
    flat: bool = False
    #: The middle of each seat's panel, in pixels, and of the stage for seat 0.
    anchors: dict[int, tuple[int, int]] = field(default_factory=dict)
    sprites: list[Sprite] = field(default_factory=list)
    #: Drawn over all else: things in flight.
    flying: list[Sprite] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    #: The labels of the buttons that are drawn lit.
    buttons: dict[Control, str] = field(default_factory=dict)
    hotspots: list[Hotspot] = field(default_factory=list)
    #: When the scene would describe it differently, if nothing else happens first.
    expires: float = math.inf
    #: What `Canvas.reuse` drew here, and in the picture before, by painter and place.
    parts: dict[Hashable, Part] = field(default_factory=dict)
    earlier: dict[Hashable, Part] = field(default_factory=dict)

    def blank(self) -> "Picture":
        """An empty picture of the same moment, to draw a part in."""
        looks = self.world, self.reduced_motion, self.flat
        return Picture(self.now, *looks, self.anchors, earlier=self.earlier)

    def add(self, part: "Picture", sprites: list[Sprite]) -> None:
        """Take in all that a part holds. `sprites` is the layer for those that do not fly."""
        sprites += part.sprites
        self.flying += part.flying
        self.labels += part.labels
        self.hotspots += part.hotspots
        self.buttons |= part.buttons
        self.parts |= part.parts
        self.expires = min(self.expires, part.expires)

    def still_from(self) -> float:
        """When the last motion that ever ends does."""
        motions = (sprite.motion for sprite in self.sprites + self.flying)
        return max((m.end for m in motions if m and not m.loops), default=self.now)
