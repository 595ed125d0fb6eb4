"""The dwarves' table: oak, brass and felt. All their work has its corners cut."""

import math
from functools import cache

from kiosk.draw.backdrop import World
from kiosk.draw.canvas import Canvas
from kiosk.draw.theme import Colour, css

BRASS = (232, 184, 92)
BONE = (244, 234, 212)
SOOT = (30, 22, 16)
#: Quiet words, on felt.
SAGE = (170, 200, 178)

#: Fills for `shine`'s and `grain`'s gradients, which each piece of art defines for itself.
_BRASSES = ("#f8e0a0", "#c8923c", "#f0cc78", "#8a5a20")
_OAKS = ("#4a2c16", "#2a170b", "#42260f", "#24130a")
#: Strokes in a box of 20 by 32. They spell nothing.
_RUNES = (
    "M4 0v32M4 8l12-8M4 18l12-8",
    "M4 32V0l12 8-12 8 12 16",
    "M10 0v32M0 10l10-10 10 10",
    "M2 32V0l16 14V0v32M2 14l16-14",
    "M10 0l9 10L1 32M10 0 1 10l18 22",
    "M4 0v32M4 7l12 9-12 9",
    "M10 0v32M0 2l10 12L20 2",
)


def gradient(name: str, width: float, height: float, *colours: str) -> str:
    """Defines `url(#name)`: even steps from the origin to this point."""
    stops = "".join(
        f'<stop offset="{place / (len(colours) - 1):.2f}" stop-color="{colour}"/>'
        for place, colour in enumerate(colours)
    )
    return (
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" y1="0" '
        f'x2="{width}" y2="{height}">{stops}</linearGradient></defs>'
    )


def materials(width: float, height: float) -> str:
    """Defines `url(#brass)` and `url(#oak)`, for a piece of art of this size."""
    return gradient("brass", width, height, *_BRASSES) + gradient("oak", width, height, *_OAKS)


def octagon(width: float, height: float, inset: float, cut: float) -> str:
    """A path round the inside of a box, with its corners cut."""
    cut -= inset * 0.586
    across, down = width - 2 * (inset + cut), height - 2 * (inset + cut)
    return (
        f"M{inset + cut} {inset}h{across}l{cut} {cut}v{down}l{-cut} {cut}"
        f"h{-across}l{-cut} {-cut}v{-down}z"
    )


def rivet(x: float, y: float, radius: float = 5) -> str:
    return (
        f'<circle cx="{x}" cy="{y + radius / 4}" r="{radius * 1.2}" fill="#000" opacity=".5"/>'
        f'<circle cx="{x}" cy="{y}" r="{radius}" fill="#c8923c"/>'
        f'<circle cx="{x - radius / 4}" cy="{y - radius / 4}" r="{radius / 2}" fill="#fbe8b4"/>'
    )


def rune(which: int, x: float, y: float, colour: str, angle: float = 0, zoom: float = 1) -> str:
    return (
        f'<path transform="translate({x:.1f} {y:.1f}) rotate({angle:.1f}) scale({zoom}) '
        f'translate(-10 -16)" d="{_RUNES[which % len(_RUNES)]}" fill="none" stroke="{colour}" '
        'stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def draw_tray(
    canvas: Canvas, x: float, y: float, width: int, height: int, trim: Colour = BRASS
) -> None:
    """A sunken tray with a brass rim."""
    canvas.art(_tray(width, height, trim), (width, height), x, y)


@cache
def _tray(width: int, height: int, trim: Colour) -> str:
    cut = min(54, height // 4)
    studs = (rivet(x, y, 4.5) for x in (cut + 6, width - cut - 6) for y in (9.5, height - 9.5))
    return (
        materials(width, height)
        + f'<path d="{octagon(width, height, 9, cut)}" fill="#04140e" fill-opacity=".72" '
        'stroke="#2e1a0c" stroke-width="16"/>'
        f'<path d="{octagon(width, height, 2, cut)}" fill="none" stroke="url(#brass)" '
        'stroke-width="3"/>'
        f'<path d="{octagon(width, height, 18, cut)}" fill="none" stroke="{css(trim)}" '
        'stroke-width="3"/>' + "".join(studs)
    )


def _rim() -> str:
    felt, shade = octagon(1920, 1080, 22, 150), 'fill="none" stroke="#000"'
    studs = [rivet(x, y) for x in range(180, 1800, 120) for y in (10, 1070)]
    studs += [rivet(x, y) for x in (10, 1910) for y in range(180, 960, 120)]
    return (
        f'<path d="{felt}" {shade} stroke-width="56" opacity=".14"/>'
        f'<path d="{felt}" {shade} stroke-width="26" opacity=".25"/>'
        f'<path d="M0 0h1920v1080H0z{felt}" fill-rule="evenodd" fill="url(#oak)"/>'
        f'<path d="{felt}" fill="none" stroke="url(#brass)" stroke-width="5"/>'
        f'<path d="{octagon(1920, 1080, 38, 150)}" fill="none" stroke="#e8b85c" '
        'stroke-width="2" stroke-dasharray="12 9" opacity=".22"/>' + "".join(studs)
    )


def _corners() -> str:
    """A brass boss in each corner of the rim, with a rune struck in it."""
    return "".join(
        f'<g transform="translate({x} {y})"><path d="M0-39 39 2 0 43-39 2z" opacity=".5"/>'
        '<path d="M0-38 38 0 0 38-38 0z" fill="#b9852f"/><path d="M0-38 38 0H-38z" fill="#e6bd66"/>'
        f'<path d="M0-29 29 0 0 29-29 0z" fill="#2a170b"/>'
        f"{rune(which, 0, 0, '#f0cc78', 0, 0.8)}</g>"
        for which, (x, y) in enumerate(((46, 46), (1874, 46), (1874, 1034), (46, 1034)), 1)
    )


def _inlay() -> str:
    """A ring of runes pressed into the felt, between two knots."""
    ring = "".join(
        rune(step * 3, 960 + 432 * math.sin(angle), 540 - 432 * math.cos(angle), "#e8b85c", turn)
        for step in range(48)
        for turn in [step * 7.5]
        for angle in [math.radians(turn)]
    )
    lines = "".join(f'<circle cx="960" cy="540" r="{radius}"/>' for radius in (398, 466))
    lines += "".join(
        f'<path d="M{x} {540 - reach}l{reach} {reach} {-reach} {reach} {-reach} {-reach}z"/>'
        for x in (0, 1920)
        for reach in (300, 330, 440)
    )
    return f'<g opacity=".07" fill="none" stroke="#e8b85c" stroke-width="4">{lines}{ring}</g>'


WORLD = World((26, 112, 74), (6, 30, 22), materials(1920, 1080) + _inlay() + _rim() + _corners())
