"""Keeps the time for the scenes, and works out when the main loop next has to wake.

Scenes are not polled. When code asks whether a moment has been reached and it has not, that moment
is remembered, and the scene is ticked again when it comes.
"""

import math


class Timing:
    """Holds the current time, and the next moments at which the scene and lamps need updating."""

    def __init__(self, now: float) -> None:
        self.now = now
        #: When the latest press began, by the clock of the device that reported it.
        self.pressed_at = now
        #: When the scene next has something to do, if no button is touched.
        self.tick_at = -math.inf
        #: When the drawn buttons or the lamps next change. The scene need not be ticked for that.
        self.relight_at = math.inf

    @property
    def wake_at(self) -> float:
        return min(self.tick_at, self.relight_at)

    def reached(self, moment: float) -> bool:
        """Whether a moment has come. If not, the scene is ticked and drawn when it does."""
        if self.now < moment < self.tick_at:
            self.tick_at = moment
        return self.now >= moment

    def relight(self, moment: float = -math.inf) -> None:
        """Ask for the buttons and lamps to be updated, at once or at the given moment."""
        self.relight_at = min(self.relight_at, moment)

    def idle_for(self, seconds: float, since: float = -math.inf) -> bool:
        return self.reached(max(self.pressed_at, since) + seconds)

    def wake(self) -> None:
        self.tick_at = -math.inf
