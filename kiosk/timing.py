"""Time as the scenes see it. Nothing is polled: whoever asks about a moment is woken at it."""

import math


class Timing:
    def __init__(self, now: float) -> None:
        self.now = now
        #: When the latest press began, by its source's clock.
        self.pressed_at = now
        #: When someone next has something to do, if no button is touched.
        self.wake_at = -math.inf

    def reached(self, moment: float) -> bool:
        """Whether a moment has come. If not, the scene is ticked and drawn when it does."""
        if self.now < moment:
            self.wake_at = min(self.wake_at, moment)
        return self.now >= moment

    def idle_for(self, seconds: float, since: float = -math.inf) -> bool:
        return self.reached(max(self.pressed_at, since) + seconds)

    def wake(self) -> None:
        self.wake_at = -math.inf
