"""This module plays beats, the short animations that show what a move did."""

import math
from collections import deque
from collections.abc import Callable, Iterable

from kiosk.base.timing import Timing
from kiosk.draw.canvas import Canvas
from kiosk.games.stage import Act, Beat

_OVERLAY_SECONDS, _MOST_OVERLAYS = 3.0, 6
#: A beat that is hurried by presses still shows for this many seconds, so the stage never strobes.
_SHORTEST = 0.35
#: The most beats that can wait. Moves can be made from menus while beats play, so the oldest beats
#: are dropped to keep the picture from falling further behind.
_LONGEST_QUEUE = 40


class BeatQueue:
    """Plays beats one after another. It is true while a beat is playing or waiting to play."""

    def __init__(self, time: Timing, sound: Callable[[str], None]) -> None:
        self._time, self._sound = time, sound
        self.beat: Beat | None = None
        self.started_at = self.ends_at = -math.inf
        self._queue: deque[Beat] = deque(maxlen=_LONGEST_QUEUE)
        self._overlays: deque[tuple[Act, float]] = deque(maxlen=_MOST_OVERLAYS)

    def __bool__(self) -> bool:
        return bool(self.beat or self._queue)

    def add(self, beats: Iterable[Beat]) -> None:
        self._queue.extend(beats)

    def advance(self) -> None:
        while self.beat is None or self._time.reached(self.ends_at):
            self.beat = self._queue.popleft() if self._queue else None
            if self.beat is None:
                return
            self.restart()
            if self.beat.sound:
                self._sound(self.beat.sound)
            if self.beat.over:
                self._overlays.append((self.beat.over, self._time.now))

    def restart(self) -> None:
        if self.beat:
            self.started_at, self.ends_at = self._time.now, self._time.now + self.beat.seconds

    def hurry(self) -> None:
        self.ends_at = min(self.ends_at, self.started_at + _SHORTEST)

    def skip(self) -> None:
        verb, self.beat = self.beat.skip if self.beat else None, None
        while verb and self._queue and self._queue[0].skip == verb:
            self._queue.popleft()

    def clear(self) -> None:
        self.beat = None
        self._queue.clear()

    def draw_overlays(self, canvas: Canvas) -> None:
        for draw, start in self._overlays:
            if canvas.now < start + _OVERLAY_SECONDS:
                draw(canvas, start)
