"""Smooth-edged shapes, as cached surfaces. Sizes here are real pixels."""

import io
import math

import pygame
from pygame import SRCALPHA, Rect, Surface

import assets
from kiosk.draw.cache import cached
from kiosk.draw.theme import Colour, css

_CLEAR = (0, 0, 0, 0)


def rasterise(shapes: str, units: tuple[float, float], size: tuple[int, int]) -> Surface:
    """SVG shapes, drawn in a box of `units`, scaled to fit `size`."""
    svg = f'<svg width="{units[0]}" height="{units[1]}">{shapes}</svg>'
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size).convert_alpha()


art = cached(rasterise)


@cached
def icon(name: str, size: int, colour: Colour) -> Surface:
    surface = _white_icon(name, size).copy()
    surface.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@cached
def _white_icon(name: str, size: int) -> Surface:
    svg = assets.find("icons", f"{name}.svg").read_bytes()
    return pygame.image.load_sized_svg(io.BytesIO(svg), (size, size)).convert_alpha()


@cached
def box(
    width: int, height: int, radius: int, fill: Colour | None, edge: Colour | None, line: int
) -> Surface:
    """A rounded rectangle. Only its corners need smoothing, so the rest is stretched from them."""
    radius = max(min(radius, width // 2, height // 2), 1)
    side = 2 * radius + 2
    inset = line / 2 if edge else 0
    shape = (
        f'<rect x="{inset}" y="{inset}" width="{side - 2 * inset}" height="{side - 2 * inset}" '
        f'rx="{radius - inset}" {_paint("fill", fill)} {_paint("stroke", edge)} '
        f'stroke-width="{line}"/>'
    )
    return _stretched(art(shape, (side, side), (side, side)), radius, width, height)


@cached
def halo(width: int, height: int, reach: int, colour: Colour) -> Surface:
    """The light round a rounded rectangle, fading out over `reach` on every side."""
    corner = 2 * reach
    seed = Surface((2 * corner + 2, 2 * corner + 2), SRCALPHA)
    seed.fill((*colour[:3], 0))
    solid = seed.get_rect().inflate(-3 * reach // 2, -3 * reach // 2)
    pygame.draw.rect(seed, colour, solid, border_radius=reach)
    seed = pygame.transform.box_blur(pygame.transform.box_blur(seed, reach // 3), reach // 3)
    return _stretched(seed, corner, width + 2 * reach, height + 2 * reach)


@cached
def glow(width: int, height: int, colour: Colour) -> Surface:
    """A soft pool of light."""
    surface = pygame.transform.smoothscale(_pool(), (width, height))
    surface.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@cached
def _pool() -> Surface:
    side = 48
    middle = (side - 1) / 2
    surface = Surface((side, side), SRCALPHA)
    for x in range(side):
        for y in range(side):
            out = min(math.hypot(x - middle, y - middle) / middle, 1)
            surface.set_at((x, y), (255, 255, 255, round(255 * (1 - out * out) ** 3)))
    return surface


@cached
def turned(surface: Surface, turns: int) -> Surface:
    """A surface after so many quarter turns clockwise."""
    return pygame.transform.rotate(surface, -90 * turns)


def _paint(attribute: str, colour: Colour | None) -> str:
    if colour is None:
        return f'{attribute}="none"'
    opacity = colour[3] / 255 if len(colour) > 3 else 1
    return f'{attribute}="{css(colour)}" {attribute}-opacity="{opacity:.3f}"'


def _stretched(seed: Surface, corner: int, width: int, height: int) -> Surface:
    """The corners of `seed` as they are, with its middle row and column drawn out between them."""
    surface = Surface((width, height), SRCALPHA)
    surface.fill(_CLEAR)
    for from_x, from_width, x, to_width in _thirds(seed.width, corner, width):
        for from_y, from_height, y, to_height in _thirds(seed.height, corner, height):
            if to_width <= 0 or to_height <= 0:
                continue
            target = Rect(x, y, to_width, to_height).clip(surface.get_rect())
            if from_width == from_height == 1:
                surface.fill(seed.get_at((from_x, from_y)), target)
            else:
                piece = seed.subsurface(from_x, from_y, from_width, from_height)
                pygame.transform.scale(piece, target.size, surface.subsurface(target))
    return surface


def _thirds(seed: int, corner: int, length: int) -> tuple[tuple[int, int, int, int], ...]:
    return (
        (0, corner, 0, corner),
        (corner, 1, corner, length - 2 * corner),
        (seed - corner, corner, length - corner, corner),
    )
