"""The world behind a scene, painted once."""

import math
from typing import NamedTuple

import pygame
from pygame import Surface

from engines.chance import Chance
from kiosk.draw.shapes import rasterise
from kiosk.draw.svg import Drawing
from kiosk.draw.theme import NIGHT, Colour, mix

TILE = (640, 240)

_GRID = (48, 27)
_GRAIN = 64
_STRIP = 60


class World(NamedTuple):
    """A pool of light on a dark ground, under SVG scenery drawn for 1920x1080."""

    light: Colour
    dark: Colour = NIGHT
    scenery: str = ""
    #: SVG shapes drawn for `TILE`, and repeated under the scenery. Far quicker to paint than that.
    tile: str = ""


LOUNGE = World((58, 28, 72))
#: For a table that nobody has touched for a long time.
BLACK = World((0, 0, 0), (0, 0, 0))


def paint(world: World, onto: Surface) -> None:
    pygame.transform.smoothscale(_gradient(world, onto), onto.size, onto)
    cover = max(onto.width / 1920, onto.height / 1080)
    if world.tile:
        size = (math.ceil(TILE[0] * cover), math.ceil(TILE[1] * cover))
        _repeat(rasterise(world.tile, TILE, size), onto)
    if world.scenery:
        size = (math.ceil(1920 * cover), math.ceil(1080 * cover))
        _lay(Drawing(world.scenery, (1920, 1080), size).rasterise(), onto)
    if world != BLACK:
        _add_grain(onto)


def _lay(scenery: Surface, onto: Surface) -> None:
    """In strips, since a converted copy of the whole would be the table's peak in memory."""
    whole = scenery.get_rect(center=onto.get_rect().center)
    for top in range(0, whole.height, _STRIP):
        strip = scenery.subsurface(0, top, whole.width, min(_STRIP, whole.height - top))
        onto.blit(strip.convert_alpha(), whole.move(0, top))


def _gradient(world: World, like: Surface) -> Surface:
    across, down = _GRID
    shades = [mix(world.dark, world.light, (step / 63) ** 1.7) for step in range(64)]
    surface = Surface(_GRID, 0, like)
    for x in range(across):
        for y in range(down):
            out = math.hypot(2 * x / (across - 1) - 1, 2 * y / (down - 1) - 1) / 1.25
            surface.set_at((x, y), shades[round(63 * max(0, 1 - out))])
    return surface


def _add_grain(onto: Surface) -> None:
    """A dark gradient has so few shades that it shows as rings. A faint grain breaks them up."""
    chance = Chance(0)
    draws = (chance.below(2**64).to_bytes(8) for _ in range(_GRAIN * _GRAIN // 8))
    levels = b"".join(draws).translate(bytes(level % 4 for level in range(256)))
    tile = pygame.image.frombytes(levels, (_GRAIN, _GRAIN), "P")
    tile.set_palette([(level, level, level) for level in range(4)])
    _repeat(tile.convert(onto), onto, pygame.BLEND_RGB_ADD)


def _repeat(tile: Surface, onto: Surface, flags: int = 0) -> None:
    across, down = range(0, onto.width, tile.width), range(0, onto.height, tile.height)
    onto.fblits([(tile, (x, y)) for x in across for y in down], flags)
