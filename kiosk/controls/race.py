"""This module decides who pressed first, by when each press happened and not when it was read."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from engines.chance import Chance
from hardware.driver import Control, Edge
from kiosk.controls.prompt import Action

#: How long a racing press waits for an earlier one that is still in a debouncer or on a wire.
WINDOW = 0.025
#: A press that trails the winner by more seconds than this was not part of the race.
_WIDEST_MARGIN = 0.5


class Margin(NamedTuple):
    """A margin says how narrowly a race was won. Zero seconds is a tie, which is settled by lot."""

    winner: int
    runner_up: int
    seconds: float


class Touch(NamedTuple):
    """A tap on a phone. It takes its turn in the queue with the buttons' edges."""

    #: The seat, and the button that does the same, if one does.
    control: Control
    at: float
    races: bool
    #: Called when its turn comes. Returns what the tap does by then, if anything.
    resolve: Callable[[], Action | None]
    down: bool = True


class Race:
    """A race is a queue that takes edges in any order, and gives them out earliest first.

    A press that other seats may be competing with is kept back for `window` seconds, in case an
    earlier one has yet to arrive.
    """

    def __init__(self, chance: Chance, races: Callable[[Control], bool]) -> None:
        self._chance = chance
        self._races = races
        self._queue: list[Edge | Touch] = []
        self._leader: Edge | Touch | None = None
        self._rivals: frozenset[Control] = frozenset()
        #: This is longer than `WINDOW` while a phone is in the race.
        self.window = WINDOW
        #: The latest race's margin, once a second seat has pressed.
        self.margin: Margin | None = None

    def __bool__(self) -> bool:
        return bool(self._queue)

    def add(self, edges: Iterable[Edge | Touch]) -> None:
        self._queue = sorted([*self._queue, *edges], key=lambda edge: edge.at)

    def next(self, now: float) -> Edge | Touch | None:
        """Return the earliest edge, or None if there is none or it must wait for rival presses."""
        if not self._queue:
            return None
        edge = self._queue[0]
        if self._is_racing(edge):
            if now < edge.at + self.window:
                return None
            tied = [e for e in self._queue if e.at == edge.at and self._is_racing(e)]
            edge = self._chance.pick(tied)
        self._queue.remove(edge)
        self._measure_margin(edge)
        return edge

    def won(self, edge: Edge | Touch, rivals: Iterable[Control]) -> None:
        """Record the press that won a race. The first of `rivals` to follow it sets the margin."""
        self._leader, self._rivals, self.margin = edge, frozenset(rivals), None

    def _is_racing(self, edge: Edge | Touch) -> bool:
        return edge.races if isinstance(edge, Touch) else edge.down and self._races(edge.control)

    def _measure_margin(self, edge: Edge | Touch) -> None:
        if self._leader and edge.down and edge.control in self._rivals:
            seconds = edge.at - self._leader.at
            if 0 <= seconds <= _WIDEST_MARGIN:
                self.margin = Margin(self._leader.control.seat, edge.control.seat, seconds)
            self._leader = None
