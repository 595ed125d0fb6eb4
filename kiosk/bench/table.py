"""This module runs the real kiosk for the benchmark, with mock pins and simulated time."""

import math
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from engines.chance import Chance
from hardware.driver import Control
from hardware.mock import ManualClock, MockButtons
from hardware.rig import Rig
from kiosk.app import guests
from kiosk.app.machine import Machine
from kiosk.app.preview import SelfPlayingGame
from kiosk.app.window import Window
from kiosk.base.sound import Speaker
from kiosk.base.systemd import Notifier
from kiosk.cabinet.settings import Settings
from kiosk.cli.commands import run
from kiosk.cli.launch import Shortcut
from kiosk.store import Store

SIZE = (1920, 1080)
Layout = Literal["table", "upright"]


class GamePlan(NamedTuple):
    game: str
    players: int
    options: dict[str, Any]


class BenchTable:
    """A bench table is the kiosk with its real window, sound and frames, played by a script."""

    def __init__(self, layout: Layout, store: Store, *, fullscreen: bool = False) -> None:
        self.clock = ManualClock()
        self._pins, self._chance = MockButtons(self.clock), Chance(1)
        settings = Settings(layout=layout)
        self.window = Window(SIZE, settings.cabinet.screen, windowed=not fullscreen)
        rig, speaker = Rig([self._pins.driver]), Speaker(settings.cabinet.sound.volume)
        self.machine = Machine(settings, rig, store, speaker, self.clock, 1, SelfPlayingGame)
        self.table = self.machine.table
        self.table.strict = True
        #: When a button was last pressed down.
        self.touched_at = self.clock()
        run.begin(self.machine, self.window, Notifier())

    def frame(self) -> bool:
        """Draw one frame. Says whether there was a new picture, or anything moved."""
        return run.frame(self.machine, self.window)

    def play(self, plan: GamePlan, frame_seconds: float) -> Iterator[None]:
        """Guests play a game to its results. Yields whenever it is time for a frame."""
        seats = self.table.seats[: plan.players]
        Shortcut(plan.game, seats, plan.options).take(self.table, self.machine.flow)
        presses = guests.ScriptedPresses(guests.play(self.machine, self._chance), self._touch)
        while self.table.scene.name == "play" or presses.due < math.inf:
            presses.tick(self.clock())
            self.clock.advance(frame_seconds)
            yield

    def wait(self, seconds: float, frame_seconds: float) -> Iterator[None]:
        for _ in range(round(seconds / frame_seconds)):
            self.clock.advance(frame_seconds)
            yield

    def _touch(self, control: Control, down: bool) -> None:
        self._pins.set(control, down)
        if down:
            self.touched_at = self.clock()
