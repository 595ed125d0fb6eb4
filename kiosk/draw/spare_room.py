"""This module finds room on a flat table for things that the cabinet file does not place.

Those are the small panels of guests who play from a phone, and the code that they scan to join.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from pygame import FRect

from kiosk.draw import layout
from kiosk.draw.layout import CORNER_SIZE, MARGIN, Layout, Place, Size

_STEP, _GAP = 20, 6


def filled(
    placed: Layout, guests: Sequence[int], width: float, height: float, *, corner: bool
) -> Layout:
    """Return the layout with a small panel for each guest, and with a free corner if asked for."""
    if not (guests or corner):
        return placed
    square, found, size = _find_room(
        tuple(placed.panels.values()), len(guests), width, height, corner
    )
    panels = dict(zip(guests, found, strict=False))
    sizes = dict.fromkeys(panels, size)
    return placed._replace(panels=placed.panels | panels, sizes=sizes, corner=square)


@lru_cache(maxsize=4)
def _find_room(
    panels: tuple[Place, ...], guests: int, width: float, height: float, corner: bool
) -> tuple[Place | None, list[Place], Size]:
    """Return the corner's place, the guests' places, and the largest size at which they all fit."""
    stage = layout.STAGE_WIDTH, layout.STAGE_HEIGHT + layout.STATUS_HEIGHT - 2 * _GAP
    taken = [_area(Place(0, 0), stage), *(_area(place, layout.FULL) for place in panels)]

    def take(size: Size) -> Place | None:
        for place in _along_the_edges(size, width, height):
            if (area := _area(place, size)).inflate(_GAP, _GAP).collidelist(taken) < 0:
                taken.append(area)
                return place
        return None

    square = take((CORNER_SIZE, CORNER_SIZE)) if corner else None
    reserved = len(taken)
    for size in (layout.SMALL, layout.TAG):
        del taken[reserved:]
        found = [place for _ in range(guests) if (place := take(size))]
        if len(found) == guests:
            break
    return square, found, size


def _along_the_edges(size: Size, width: float, height: float) -> Iterator[Place]:
    """Yield places that face the edges, going round the table, and then further from its rim."""
    for depth in range(MARGIN, int(layout.PANEL_HEIGHT + 2 * MARGIN - size[1]), int(size[1]) + 8):
        for turns in range(4):
            length, across = (height, width) if turns % 2 else (width, height)
            reach, out = int((length - size[0]) / 2 - MARGIN), (across - size[1]) / 2 - depth
            for slid in range(reach, -reach - 1, -_STEP):
                x, y = ((slid, out), (-out, slid), (-slid, -out), (out, -slid))[turns]
                yield Place(x, y, turns)


def _area(place: Place, size: Size) -> FRect:
    wide, tall = size[::-1] if place.turns % 2 else size
    return FRect(place.x - wide / 2, place.y - tall / 2, wide, tall)
