"""Time as the scenes see it. Nothing is polled: whoever asks about a moment is woken at it."""

import math


class Timing:
    def __init__(self, now: float) -> None:
        self.now = now
        #: When the latest press began, by its source's clock.
        self.pressed_at = now
        #: When the scene next has something to do, if no button is touched.
        self.tick_at = -math.inf
        #: When buttons or lamps next change, which needs nothing of the scene.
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
        """Have the buttons and lamps shown afresh, at once or at a moment to come."""
        self.relight_at = min(self.relight_at, moment)

    def idle_for(self, seconds: float, since: float = -math.inf) -> bool:
        return self.reached(max(self.pressed_at, since) + seconds)

    def wake(self) -> None:
        self.tick_at = -math.inf
