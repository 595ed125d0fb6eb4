"""This module draws the objects on the booth's table: pennies, dice, glasses and cards."""

import math
from functools import lru_cache, partial

from engines.model import TABLE
from kiosk.draw import motion
from kiosk.draw.canvas import Canvas
from kiosk.draw.motion import UNSEEN, Motion, Pose
from kiosk.draw.theme import INK, NIGHT, css, mix

COPPER = (240, 160, 100)
CREAM = (250, 240, 218)
WINE = (104, 24, 48)
BRASS = (226, 178, 96)

ROW_WIDTH = 196
ROLL_SECONDS = 0.8
FLIP_SECONDS = 0.3

_PENNY = (
    '<circle cx="20" cy="20" r="19.5" fill="#5e2c14"/><circle cx="20" cy="20" r="18" '
    'fill="#e39356"/><circle cx="20" cy="20" r="13.5" fill="#c4713a" stroke="#f8c08c" '
    'stroke-width="1.4"/><path d="M16 15l5-3h2v16h-4V17l-3 1z" fill="#ffdcb4"/>'
    '<path d="M5 15A16 16 0 0 1 17 4" fill="none" stroke="#fff0dc" stroke-width="2" '
    'stroke-linecap="round"/>'
)
_GLASS = (
    '<ellipse cx="40" cy="93" rx="34" ry="6" opacity=".35"/>'
    '<path d="M6 10l10 78q24 9 48 0l10-78z" fill="#cfe8ff" fill-opacity=".22"/>'
    '<path d="M14 72q26 8 52 0l-2 16q-24 9-48 0z" fill="#e6f4ff" fill-opacity=".6"/>'
    '<path d="M6 10l10 78q24 9 48 0l10-78" fill="none" stroke="#eaf6ff" stroke-width="3"/>'
    '<ellipse cx="40" cy="10" rx="34" ry="7" fill="#fff" fill-opacity=".15" stroke="#fff" '
    'stroke-width="3"/><path d="M19 26l5 38" stroke="#fff" stroke-width="4" opacity=".6" '
    'stroke-linecap="round"/>'
)
_PIPS = {1: "5", 2: "37", 3: "357", 4: "1379", 5: "13579", 6: "134679"}
_MOST_IN_A_ROW, _PILE, _MOST_PILES = 30, 10, 4
_TUMBLES = (3, 6, 2, 5, 4)
_SWING = 260


def penny(canvas: Canvas, x: float, y: float, size: float) -> None:
    canvas.art(_PENNY, (40, 40), x, y, size)


def glass(canvas: Canvas, x: float, floor: float, width: float) -> None:
    canvas.art(_GLASS, (80, 100), x, floor - width * 0.6, width)


def row(canvas: Canvas, count: int, left: float) -> None:
    """Pennies laid in a line, closer together the more there are."""
    if count:
        canvas.art(_row(min(count, _MOST_IN_A_ROW)), (ROW_WIDTH, 36), left + ROW_WIDTH / 2, 0)


def piles(canvas: Canvas, count: int, x: float, floor: float) -> None:
    """Pennies stacked in tens."""
    if count:
        canvas.art(_piles(min(count, _PILE * _MOST_PILES)), (80, 80), x, floor - 40)


def pay(canvas: Canvas, giver: int, taker: int, count: int, start: float) -> None:
    """Pennies in flight from one panel to another."""
    dx, dy = canvas.between(giver, taker)
    to_x, to_y = canvas.between(giver, TABLE)
    # Their path curves in over the stage, where everyone is looking.
    bow = math.copysign(min(_SWING / max(math.hypot(dx, dy), 1), 0.6), dy * to_x - dx * to_y)
    shown = min(count, _PILE)
    for index in range(shown):
        path = motion.travel(start + index * 0.3 / shown, dx, dy, 0.7, bow)
        penny(canvas.flight(giver, taker, start).moving(path), 0, 0, 56)


def die(canvas: Canvas, face: int, x: float, y: float, size: float) -> None:
    canvas.art(_die(face), (60, 60), x, y, size)


def roll(
    canvas: Canvas, face: int, x: float, y: float, size: float, start: float, way: float = 1
) -> None:
    """A die that bounces in from the left, or from the right if `way` is negative, and settles."""

    def path(step: int, t: float) -> Pose:
        left = 1 - (step + t) / len(_TUMBLES)
        hop = abs(math.sin(3 * math.pi * left)) * left
        return Pose(-way * size * 1.6 * left**2, -size * 1.2 * hop, spin=-way * 500 * left**2)

    each = ROLL_SECONDS / len(_TUMBLES)
    for step, decoy in enumerate(_TUMBLES if way > 0 else _TUMBLES[::-1]):
        tumble = Motion(start + step * each, each, partial(path, step), after=UNSEEN)
        die(canvas.moving(tumble), decoy, x, y, size)
    die(canvas.moving(motion.appear(start + ROLL_SECONDS)), face, x, y, size)


def card_back(canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
    canvas.box(x, y, width, height, WINE, BRASS, radius=height / 10, line=3)
    canvas.icon("lock", x, y, min(width, height) * 0.55, BRASS)


def flip(canvas: Canvas, width: float, height: float, start: float) -> Canvas:
    """A card that turns face up. Returns the canvas to write on it with."""
    steps = ((0.7, WINE), (0.3, WINE), (0.04, BRASS), (0.3, CREAM), (0.7, CREAM))
    each = FLIP_SECONDS / len(steps)
    for step, (share, fill) in enumerate(steps):
        edge_on = canvas.moving(motion.glimpse(start + step * each, each))
        edge_on.box(0, 0, width * share, height, fill, BRASS, radius=height / 10, line=3)
    face = canvas.moving(motion.appear(start + FLIP_SECONDS))
    face.box(0, 0, width, height, CREAM, BRASS, radius=height / 10, line=3)
    return face


@lru_cache(maxsize=_MOST_IN_A_ROW)
def _row(count: int) -> str:
    step = min(17.5, (ROW_WIDTH - 36) / max(count - 1, 1))
    return "".join(
        f'<g transform="translate({index * step:.1f}) scale(.9)">{_PENNY}</g>'
        for index in range(count)
    )


@lru_cache(maxsize=_PILE * _MOST_PILES)
def _piles(count: int) -> str:
    feet = ((40, 72), (19, 64), (61, 64), (40, 56))
    coins = [
        f'<ellipse cx="{x + level * 7 % 3 - 1}" cy="{y - level * 4.6 + down:.1f}" rx="17" ry="6" '
        f'fill="{fill}"/>'
        for pile, (x, y) in reversed(list(enumerate(feet)))
        for level in range(min(count - pile * _PILE, _PILE))
        for down, fill in ((1.5, "#6e3416"), (-0.8, "#eda468"))
    ]
    return "".join(coins)


@lru_cache(maxsize=16)
def _die(face: int) -> str:
    spots = (divmod(int(place) - 1, 3) for place in _PIPS[face])
    return (
        f'<rect x="2" y="3" width="56" height="56" rx="12" fill="{css(mix(INK, NIGHT, 0.4))}"/>'
        f'<rect x="2" y="1" width="56" height="54" rx="12" fill="{css(INK)}"/>'
    ) + "".join(
        f'<circle cx="{16 + 14 * x}" cy="{14 + 14 * y}" r="5.2" fill="#20141c"/>' for y, x in spots
    )
