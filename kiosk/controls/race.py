"""Who pressed first: by each press's time at its source, not by the order of reading."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from engines.chance import Chance
from hardware.driver import Control, Edge

#: How long a racing press waits for an earlier one that is still in a debouncer or on a wire.
WINDOW = 0.025
#: A press later than this lost no race: it came after the fact.
_CLOSE = 0.5


class Margin(NamedTuple):
    """How narrowly a race was won. Zero seconds is a dead heat, settled by lot."""

    winner: int
    runner_up: int
    seconds: float


class Race:
    """Edges in, in any order; edges out, earliest first."""

    def __init__(self, chance: Chance, races: Callable[[Control], bool]) -> None:
        self._chance = chance
        self._races = races
        self._queue: list[Edge] = []
        self._leader: Edge | None = None
        self._rivals: frozenset[Control] = frozenset()
        #: The latest race's margin, once a second seat has pressed.
        self.margin: Margin | None = None

    def __bool__(self) -> bool:
        return bool(self._queue)

    def add(self, edges: Iterable[Edge]) -> None:
        self._queue = sorted([*self._queue, *edges], key=lambda edge: edge.at)

    def next(self, now: float) -> Edge | None:
        """The earliest edge, unless it is in a race that is still open."""
        if not self._queue:
            return None
        edge = self._queue[0]
        if edge.down and self._races(edge.control):
            if now < edge.at + WINDOW:
                return None
            tied = [e for e in self._queue if e.at == edge.at and e.down and self._races(e.control)]
            edge = self._chance.pick(tied)
        self._queue.remove(edge)
        self._note(edge)
        return edge

    def won(self, edge: Edge, rivals: Iterable[Control]) -> None:
        """A racing press has counted. The first of `rivals` to follow it sets the margin."""
        self._leader, self._rivals, self.margin = edge, frozenset(rivals), None

    def _note(self, edge: Edge) -> None:
        if self._leader and edge.down and edge.control in self._rivals:
            seconds = edge.at - self._leader.at
            if 0 <= seconds <= _CLOSE:
                self.margin = Margin(self._leader.control.seat, edge.control.seat, seconds)
            self._leader = None
