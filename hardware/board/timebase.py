"""Places the board's ticks on the kiosk's clock.

The kiosk reads only once a frame, so when a line arrived says little. But the board notes the
tick at which each ping reached it, which cannot be before the ping was sent. Every ping thus
gives a bound, and the best one is wrong only by the quickest trip down the cable.
"""

from hardware.board.firmware.protocol import ticks_between

#: How much faster than ours the board's crystal may run. Old bounds are loosened at this rate.
DRIFT = 200e-6


class Timebase:
    def __init__(self, ticks: int, sent: float) -> None:
        self._ticks = ticks
        self._time = sent

    def time_of(self, ticks: int) -> float:
        return self._time + ticks_between(self._ticks, ticks) / 1e6

    def refine(self, ticks: int, sent: float, now: float) -> None:
        """Take in that a ping which left at `sent`, and is answered by `now`, came at `ticks`."""
        expected = self.time_of(ticks)
        loosened = expected - DRIFT * (expected - self._time)
        self._ticks, self._time = ticks, min(max(loosened, sent), now)
