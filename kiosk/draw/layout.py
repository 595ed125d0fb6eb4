"""This module works out where the panels and the stage go on the screen.

Positions are in the units of a 1920x1080 screen, measured from its middle.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

PANEL_WIDTH, PANEL_HEIGHT = 460, 212
#: The size of the stage, where a scene draws. Under it is one line for the table's status.
STAGE_WIDTH, STAGE_HEIGHT = 1440, 590
STATUS_HEIGHT = 40

_MARGIN = 10
_EDGES = ("bottom", "left", "top", "right")

#: How many seats each edge gets, in the order of `_EDGES`, when no cabinet file says.
_SPREAD = {
    1: (1, 0, 0, 0),
    2: (1, 0, 1, 0),
    3: (2, 0, 1, 0),
    4: (2, 0, 2, 0),
    5: (2, 1, 2, 0),
    6: (2, 1, 2, 1),
    7: (3, 1, 2, 1),
    8: (3, 1, 3, 1),
}

#: A seat's position: an edge, and the fraction of the way along it from the left or the top.
Spot = tuple[str, float]


class Place(NamedTuple):
    x: float
    y: float
    #: Quarter turns clockwise: 0 faces the bottom edge, 1 the left.
    turns: int = 0
    zoom: float = 1


class Layout(NamedTuple):
    """A layout gives the place of each seat's panel, and of the stage."""

    panels: dict[int, Place]
    stage: Place


def scale_for(size: tuple[int, int]) -> float:
    """The number of pixels per unit. A screen that is not 16:9 gets extra units along one axis."""
    return min(size[0] / 1920, size[1] / 1080)


def upright(seats: Sequence[int], width: float, height: float) -> Layout:
    """Lay out an upright screen, on which everything faces the same way.

    Up to four panels go in one row under a larger stage. More go in two rows, clockwise round it.
    """
    edge = height / 2 - _MARGIN - PANEL_HEIGHT / 2
    if len(seats) <= 4:
        lift = (PANEL_HEIGHT + _MARGIN) / 2 if seats else 0
        return Layout(_row(seats, edge, width), Place(0, -lift, zoom=1.3))
    half = len(seats) // 2
    return Layout(_row(seats[:half], -edge, width) | _row(seats[half:][::-1], edge, width), _CENTRE)


def flat(spots: Mapping[int, Spot], facing: int, width: float, height: float) -> Layout:
    """Lay out a screen that lies flat, with each panel at its seat.

    The stage faces whichever long side is nearer to the seat `facing`.
    """
    panels = {seat: _at_edge(*spot, width, height) for seat, spot in spots.items()}
    far = facing in panels and panels[facing].y < -1
    return Layout(panels, Place(0, 0, turns=2 if far else 0))


def spread(seats: Sequence[int]) -> dict[int, Spot]:
    """Seats spaced clockwise round the table, the first at the bottom right."""
    spots = []
    for edge, count in zip(_EDGES, _SPREAD.get(len(seats), (0, 0, 0, 0)), strict=True):
        step = 0.25 if count == 3 else 0.32
        along = [0.5 + step * (index - (count - 1) / 2) for index in range(count)]
        spots += [(edge, at) for at in (along if edge in ("top", "right") else along[::-1])]
    return dict(zip(seats, spots, strict=True))


_CENTRE = Place(0, 0)


def _row(seats: Sequence[int], y: float, width: float) -> dict[int, Place]:
    step = min(width / max(len(seats), 1) - 4, PANEL_WIDTH + 60)
    return {seat: Place((i - (len(seats) - 1) / 2) * step, y) for i, seat in enumerate(seats)}


def _at_edge(edge: str, along: float, width: float, height: float) -> Place:
    turns = _EDGES.index(edge)
    depth = PANEL_HEIGHT + _MARGIN
    length, across = (height, width) if turns % 2 else (width, height)
    # The corners belong to the short edges, so panels on two edges never meet.
    reach = (length - PANEL_WIDTH) / 2 - _MARGIN - (0 if turns % 2 else depth)
    slid = max(-reach, min(reach, (along - 0.5) * length))
    out = (across - PANEL_HEIGHT) / 2 - _MARGIN
    x, y = ((slid, out), (-out, slid), (slid, -out), (out, slid))[turns]
    return Place(x, y, turns)
