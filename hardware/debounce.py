"""Turns one contact's raw changes into clean edges, on time that the caller gives.

A contact chatters for a few milliseconds each time it moves. A press is believed once the contact
has stayed closed for longer than a spike, and is dated from the first change of its burst, so a
bouncy button loses no race to a clean one. A release can afford to wait out the chatter.
"""

from hardware.driver import Control, Edge

#: Seconds that a contact must stay closed. Anything shorter is electrical noise.
SPIKE = 0.002
#: Seconds of quiet that end a burst of chatter, and so confirm a release.
QUIET = 0.010
#: The most, in seconds, by which a press's time can precede the moment that it can be polled.
LONGEST_HOLD_BACK = 0.020

_ROUNDING = 1e-9


class Debouncer:
    def __init__(self, control: Control, *, closed: bool = False) -> None:
        self._control = control
        self._closed = closed
        self._down = closed
        # A button that is down from the start has a glass on it: no press, and so no release.
        self._muted = closed
        self._changed = 0.0
        self._burst_began: float | None = None
        self._doubted: float | None = None

    @property
    def idle(self) -> bool:
        """Up and settled: there is nothing to reread until the contact next changes."""
        return not self._down and self._burst_began is None and self._doubted is None

    def change(self, closed: bool, at: float) -> list[Edge]:
        """Take a change as the hardware reported it."""
        if closed == self._closed:
            return []
        edges = self._settle(at)
        self._note(closed, at)
        return edges

    def reread(self, closed: bool, now: float) -> list[Edge]:
        """Take the level as it is now, which confirms a change or shows that one was lost."""
        if closed != self._closed:
            # The change may only be on its way, with a better time than ours.
            if self._doubted is None:
                self._doubted = now
            if now - self._doubted < QUIET - _ROUNDING:
                return []
            self._note(closed, self._doubted)
        self._doubted = None
        return self._settle(now)

    def _note(self, closed: bool, at: float) -> None:
        self._closed, self._changed, self._doubted = closed, at, None
        if self._burst_began is None:
            self._burst_began = at

    def _settle(self, now: float) -> list[Edge]:
        steady_at = self._changed + (SPIKE if self._closed and not self._down else QUIET)
        if self._burst_began is None or now < steady_at - _ROUNDING:
            return []
        began, self._burst_began = self._burst_began, None
        if self._closed == self._down:
            return []
        self._down = self._closed
        if self._muted:
            self._muted = False
            return []
        return [Edge(self._control, self._down, max(began, steady_at - LONGEST_HOLD_BACK))]
