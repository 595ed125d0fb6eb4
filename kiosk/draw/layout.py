"""This module works out where the panels and the stage go on the screen.

Positions are in the units of a 1920x1080 screen, measured from its middle.
"""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

Size = tuple[float, float]

PANEL_WIDTH, PANEL_HEIGHT = 460, 212
#: The sizes of panel. A seat with no buttons has a small one, or a tag where that will not fit.
FULL, SMALL_WITH_KEYS, SMALL, TAG = (PANEL_WIDTH, PANEL_HEIGHT), (460, 140), (460, 100), (290, 60)
#: The size of the stage, where a scene draws. Under it is one line for the table's status.
STAGE_WIDTH, STAGE_HEIGHT = 1440, 590
STATUS_HEIGHT = 40
#: The sofa's bar, which shows the buttons of whoever is choosing.
BAR_HEIGHT = 116
#: The sizes of the two areas that can be kept free for the code that phones scan.
CORNER_SIZE, SIDE_SIZE = 176, (300, 360)
MARGIN = 10
#: The most panels that fit side by side on an upright screen.
IN_A_ROW = 4

_GAP, _LARGEST_ZOOM, _SIDE_ZOOM = 6, 1.3, 1.1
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
    #: The size of each panel that is not `FULL`.
    sizes: Mapping[int, Size] = MappingProxyType({})
    corner: Place | None = None
    bar: Place | None = None
    bar_width: float = 0
    side: Place | None = None


def scale_for(size: tuple[int, int]) -> float:
    """The number of pixels per unit. A screen that is not 16:9 gets extra units along one axis."""
    return min(size[0] / 1920, size[1] / 1080)


def upright(seats: Sequence[int], width: float, height: float, *, corner: bool = False) -> Layout:
    """Lay out an upright screen, on which everything faces the same way.

    Up to four panels go in one row under a larger stage. More go in two rows, clockwise round it.
    """
    edge = height / 2 - MARGIN - PANEL_HEIGHT / 2
    beside = Place((width - CORNER_SIZE) / 2 - MARGIN, 0) if corner else None
    if len(seats) > IN_A_ROW:
        half = len(seats) // 2
        rows = _row(seats[:half], -edge, width) | _row(seats[half:][::-1], edge, width)
        return Layout(rows, _CENTRE, corner=beside)
    lift = (PANEL_HEIGHT + MARGIN) / 2 if seats else 0
    if beside and len(seats) == IN_A_ROW:
        return Layout(_row(seats, edge, width), Place(0, -lift, zoom=1.06), corner=beside)
    under = Place(beside.x, (height - CORNER_SIZE) / 2 - MARGIN) if beside else None
    return Layout(_row(seats, edge, width), Place(0, -lift, zoom=_LARGEST_ZOOM), corner=under)


def sofa(
    seats: Sequence[int], size: Size, width: float, height: float, *, bar: bool, corner: bool
) -> Layout:
    """Lay out a screen that is watched from across a room.

    From the bottom up, it has one or two rows of small panels, the bar, and the stage, which gets
    all the room that is left.
    """
    half = (len(seats) + 1) // 2
    rows = [seats[half:], seats[:half]] if len(seats) > IN_A_ROW else [seats] if seats else []
    floor, panels = height / 2 - MARGIN, dict[int, Place]()
    for row in rows:
        panels = _row(row, floor - size[1] / 2, width, PANEL_WIDTH + 16) | panels
        floor -= size[1] + _GAP
    taken = CORNER_SIZE + _GAP if corner else 0
    square = Place((width - CORNER_SIZE) / 2 - MARGIN, floor - CORNER_SIZE / 2) if corner else None
    wide = Place(-taken / 2, floor - BAR_HEIGHT / 2) if bar else None
    # The corner stands beside the bar and the status line, which does not reach that far.
    floor -= BAR_HEIGHT + 2 * _GAP if bar or corner else 0
    room = (floor + height / 2 - MARGIN) / (STAGE_HEIGHT + STATUS_HEIGHT)
    stage = Place(0, (floor - height / 2 + MARGIN) / 2, zoom=min(_rounded(room), _LARGEST_ZOOM))
    return Layout(
        panels, stage, dict.fromkeys(seats, size), square, wide, width - 2 * MARGIN - taken
    )


def with_side(places: Layout, width: float) -> Layout:
    """Move an upright layout's stage to the left, to make room for an area of `SIDE_SIZE`."""
    taken = SIDE_SIZE[0] * _SIDE_ZOOM + 2 * MARGIN
    zoom = min(places.stage.zoom, _rounded((width - taken - 2 * MARGIN) / STAGE_WIDTH))
    stage = places.stage._replace(x=-taken / 2, zoom=zoom)
    x = (STAGE_WIDTH * zoom + MARGIN) / 2
    return places._replace(stage=stage, side=Place(x, stage.y - STATUS_HEIGHT, zoom=_SIDE_ZOOM))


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


def _rounded(zoom: float) -> float:
    """Round a zoom down, so that layouts which differ a little share their cached sprites."""
    return int(zoom * 50) / 50


def _row(
    seats: Sequence[int], y: float, width: float, widest_step: float = PANEL_WIDTH + 60
) -> dict[int, Place]:
    step = min(width / max(len(seats), 1) - 4, widest_step)
    return {seat: Place((i - (len(seats) - 1) / 2) * step, y) for i, seat in enumerate(seats)}


def _at_edge(edge: str, along: float, width: float, height: float) -> Place:
    turns = _EDGES.index(edge)
    depth = PANEL_HEIGHT + MARGIN
    length, across = (height, width) if turns % 2 else (width, height)
    # The corners belong to the short edges, so panels on two edges never meet.
    reach = (length - PANEL_WIDTH) / 2 - MARGIN - (0 if turns % 2 else depth)
    slid = max(-reach, min(reach, (along - 0.5) * length))
    out = (across - PANEL_HEIGHT) / 2 - MARGIN
    x, y = ((slid, out), (-out, slid), (slid, -out), (out, slid))[turns]
    return Place(x, y, turns)
