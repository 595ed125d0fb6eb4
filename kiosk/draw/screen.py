"""This module paints pictures on a surface, repainting only what changed since the last frame."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from kiosk.draw import backdrop
from kiosk.draw.canvas import turn
from kiosk.draw.motion import AT_REST
from kiosk.draw.picture import Picture, Sprite
from kiosk.draw.shapes import Slab

#: A sprite as it appears in one frame: its surface, the x and y of its corner, and its opacity.
_Placed = tuple[Surface | Slab, int, int, int]

_NOWHERE = Rect(0, 0, 0, 0)
#: The fixed cost of repainting one more area, as the number of pixels that take as long to paint.
_AREA_OVERHEAD = 10_000


class _Mover(NamedTuple):
    start: float
    end: float
    #: The sprite's index in the picture.
    place: int
    sprite: Sprite


class Screen:
    """A screen keeps one surface up to date with the current picture.

    It remembers where each sprite was in the last frame. Wherever one has appeared, moved or gone,
    it repaints the backdrop and then the sprites that overlap that area.
    """

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.size = surface.size
        self._backdrop = Surface(surface.size, 0, surface)
        self._world: backdrop.World | None = None
        self.picture: Picture | None = None
        self._placed: list[_Placed] = []
        self._rects: list[Rect] = []
        #: The sprites that have yet to come to rest.
        self.moving: list[_Mover] = []

    def show(self, picture: Picture, now: float) -> list[Rect]:
        """Bring the surface up to date. Returns the areas that changed."""
        changed = self._move(now) if picture is self.picture else self._replace(picture, now)
        whole = self.surface.get_rect()
        areas = _merged([rect.clip(whole) for rect in changed])
        for area in areas:
            self._repaint(area)
        return areas

    def _replace(self, picture: Picture, now: float) -> list[Rect]:
        sprites = picture.sprites + picture.flying
        before = self._placed
        self.picture = picture
        # Few sprites have a motion, so place them all at rest and then correct those that do.
        self._placed = [(surface, rect.x, rect.y, 255) for surface, rect, _, _, _ in sprites]
        self._rects = [sprite.rect for sprite in sprites]
        self.moving = []
        for index, sprite in enumerate(sprites):
            if motion := sprite.motion:
                self._placed[index] = placed = _place(sprite, now)
                self._rects[index] = _bounds(placed)
                if motion.end > now:
                    self.moving.append(_Mover(motion.start, motion.end, index, sprite))
        if picture.world != self._world:
            self._world = picture.world
            backdrop.paint(picture.world, self._backdrop)
            return [self.surface.get_rect()]
        return [_bounds(placed) for placed in set(before).symmetric_difference(self._placed)]

    def _move(self, now: float) -> list[Rect]:
        changed = []
        for start, _, index, sprite in self.moving:
            if now < start:  # A throw of dice has hundreds of sprites that have not started yet.
                continue
            placed = _place(sprite, now)
            if placed != self._placed[index]:
                changed += [self._rects[index], _bounds(placed)]
                self._placed[index], self._rects[index] = placed, changed[-1]
        self.moving = [mover for mover in self.moving if mover.end > now]
        return changed

    def _repaint(self, area: Rect) -> None:
        target = self.surface
        target.set_clip(area)
        target.blit(self._backdrop, area, area)
        for index in area.collidelistall(self._rects):
            surface, x, y, alpha = self._placed[index]
            if isinstance(surface, Slab):
                target.fill(surface.colour, self._rects[index].clip(area))
            elif alpha == 255:
                target.blit(surface, (x, y))
            else:
                # The surface is cached and shared, so it must be left as it was found.
                surface.set_alpha(alpha)
                target.blit(surface, (x, y))
                surface.set_alpha(255)
        target.set_clip(None)


def _place(sprite: Sprite, now: float) -> _Placed:
    surface, rect, motion, turns, scale = sprite
    pose = motion.pose(now) if motion else AT_REST
    if pose is AT_REST or isinstance(surface, Slab):
        return surface, rect.x, rect.y, 255
    if pose.opacity <= 0:
        return surface, 0, 0, 0
    if pose.spin:
        surface = pygame.transform.rotozoom(surface, -pose.spin, pose.scale)
    elif pose.scale != 1:
        surface = pygame.transform.scale_by(surface, pose.scale)
    dx, dy = turn(pose.x * scale, pose.y * scale, turns)
    x = rect.x + round(dx + (rect.width - surface.width) / 2)
    y = rect.y + round(dy + (rect.height - surface.height) / 2)
    return surface, x, y, round(255 * pose.opacity)


def _bounds(placed: _Placed) -> Rect:
    surface, x, y, alpha = placed
    return Rect(x, y, surface.width, surface.height) if alpha else _NOWHERE


def _merged(rects: list[Rect]) -> list[Rect]:
    """Merge rectangles into fewer areas that cover at least the same pixels.

    Two that overlap stay separate if their bounding box would take longer to paint than both.
    """
    areas: list[Rect] = []
    for rect in sorted(filter(None, rects), key=lambda rect: -rect.w * rect.h):
        for index in reversed(rect.collidelistall(areas)):
            other = areas[index]
            both = rect.union(other)
            if both.w * both.h <= rect.w * rect.h + other.w * other.h + _AREA_OVERHEAD:
                rect = both
                del areas[index]
        areas.append(rect)
    return areas
