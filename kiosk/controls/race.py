"""This module decides who pressed first, by when each press happened and not when it was read."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from engines.chance import Chance
from hardware.driver import Control, Edge

#: How long a racing press waits for an earlier one that is still in a debouncer or on a wire.
WINDOW = 0.025
#: A press that trails the winner by more seconds than this was not part of the race.
_WIDEST_MARGIN = 0.5


class Margin(NamedTuple):
    """A margin says how narrowly a race was won. Zero seconds is a tie, which is settled by lot."""

    winner: int
    runner_up: int
    seconds: float


class Race:
    """A race is a queue that takes edges in any order, and gives them out earliest first.

    A press that other seats may be competing with is kept back for `WINDOW` seconds, in case an
    earlier one has yet to arrive.
    """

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
        """Return the earliest edge, or None if there is none or it must wait for rival presses."""
        if not self._queue:
            return None
        edge = self._queue[0]
        if edge.down and self._races(edge.control):
            if now < edge.at + WINDOW:
                return None
            tied = [e for e in self._queue if e.at == edge.at and e.down and self._races(e.control)]
            edge = self._chance.pick(tied)
        self._queue.remove(edge)
        self._measure_margin(edge)
        return edge

    def won(self, edge: Edge, rivals: Iterable[Control]) -> None:
        """Record the press that won a race. The first of `rivals` to follow it sets the margin."""
        self._leader, self._rivals, self.margin = edge, frozenset(rivals), None

    def _measure_margin(self, edge: Edge) -> None:
        if self._leader and edge.down and edge.control in self._rivals:
            seconds = edge.at - self._leader.at
            if 0 <= seconds <= _WIDEST_MARGIN:
                self.margin = Margin(self._leader.control.seat, edge.control.seat, seconds)
            self._leader = None
