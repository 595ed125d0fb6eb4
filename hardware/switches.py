"""Turns switches that report no time of their own, keys and USB buttons, into edges."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from hardware.driver import Clock, Control, Edge

Switch = TypeVar("Switch", bound=Hashable)


class Switches(Generic[Switch]):
    """A control is down while any switch that is wired to it is.

    SDL's order within a frame says nothing of who was first, so all that happens between
    two drains is given one time: those presses are ties.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._held: dict[Switch, Control | None] = {}
        self._edges: list[Edge] = []
        self._last_pressed: Switch | None = None

    def held(self) -> list[Switch]:
        return list(self._held)

    def press(self, switch: Switch, control: Control | None) -> None:
        """`control` is None for a switch that is wired to nothing yet."""
        if switch not in self._held:
            self._report(control, down=True)
            self._held[switch] = control
            self._last_pressed = switch

    def release(self, switch: Switch) -> None:
        self._report(self._held.pop(switch, None), down=False)

    def drain(self) -> list[Edge]:
        edges, self._edges = self._edges, []
        return edges

    def take_pressed(self) -> Switch | None:
        switch, self._last_pressed = self._last_pressed, None
        return switch

    def _report(self, control: Control | None, down: bool) -> None:
        if control is not None and control not in self._held.values():
            at = self._edges[0].at if self._edges else self._clock()
            self._edges.append(Edge(control, down, at))
