"""Puts pictures on a surface, repainting only what differs from the frame before."""

import pygame
from pygame import Rect, Surface

from kiosk.draw import backdrop
from kiosk.draw.canvas import turn
from kiosk.draw.motion import AT_REST
from kiosk.draw.picture import Picture, Sprite

#: A sprite in one frame: what, where its corner is, and how opaque.
_Placed = tuple[Surface, int, int, int]

_NOWHERE = Rect(0, 0, 0, 0)


class Screen:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.size = surface.size
        self._backdrop = Surface(surface.size, 0, surface)
        self._world: backdrop.World | None = None
        self.picture: Picture | None = None
        self._placed: list[_Placed] = []
        self._rects: list[Rect] = []
        self._moving: list[tuple[int, Sprite]] = []

    def show(self, picture: Picture, now: float) -> list[Rect]:
        """Bring the surface up to date. Returns the areas that changed."""
        if picture is self.picture:
            changed = self._move(now) if self._moving else []
        else:
            changed = self._replace(picture, now)
        areas = _merged(changed)
        for area in areas:
            self._repaint(area)
        return areas

    def _replace(self, picture: Picture, now: float) -> list[Rect]:
        sprites = picture.sprites + picture.flying
        before = self._placed
        self.picture = picture
        self._placed = [_place(sprite, now) for sprite in sprites]
        self._rects = [_bounds(placed) for placed in self._placed]
        self._moving = [(i, s) for i, s in enumerate(sprites) if s.motion and s.motion.end > now]
        if picture.world != self._world:
            self._world = picture.world
            backdrop.paint(picture.world, self._backdrop)
            return [self.surface.get_rect()]
        return [_bounds(placed) for placed in set(before).symmetric_difference(self._placed)]

    def _move(self, now: float) -> list[Rect]:
        changed = []
        for index, sprite in self._moving:
            placed = _place(sprite, now)
            if placed != self._placed[index]:
                changed += [self._rects[index], _bounds(placed)]
                self._placed[index], self._rects[index] = placed, changed[-1]
        self._moving = [(i, s) for i, s in self._moving if s.motion and s.motion.end > now]
        return changed

    def _repaint(self, area: Rect) -> None:
        target = self.surface
        target.set_clip(area)
        target.blit(self._backdrop, area, area)
        for index in area.collidelistall(self._rects):
            surface, x, y, alpha = self._placed[index]
            if alpha == 255:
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
    if pose is AT_REST:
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
    return Rect(x, y, *surface.size) if alpha else _NOWHERE


def _merged(rects: list[Rect]) -> list[Rect]:
    """Areas that cover the same pixels and do not overlap, so that none is painted twice."""
    areas: list[Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(areas)) >= 0:
            rect = rect.union(areas.pop(index))
        areas.append(rect)
    return areas
