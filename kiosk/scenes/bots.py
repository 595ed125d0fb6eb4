"""Gives each bot its say, after a pause."""

from collections.abc import Callable
from typing import Any

from engines.moves import Move
from kiosk.evening.match import AnyMatch
from kiosk.games.stage import Stage
from kiosk.table import Table


class Bots:
    def __init__(
        self, table: Table, match: AnyMatch, stage: Stage[Any], play: Callable[[Move], None]
    ) -> None:
        self._table, self._match, self._stage, self._play = table, match, stage, play
        self._situation: object = None
        self._due: dict[int, float] = {}

    def tick(self) -> bool:
        """Says whether one of them moved."""
        table, match, stage = self._table, self._match, self._stage
        bots = table.evening.bots
        if (situation := (match.moves, bots, stage.calm_since)) != self._situation:
            self._situation = situation
            asked = (
                [s for s in (*match.waiting, *match.interrupters()) if s in bots] if bots else []
            )
            self._due = {seat: table.time.now + stage.bot_delay(seat) for seat in asked}
        for seat in sorted(self._due, key=self._due.__getitem__):
            if not table.time.reached(self._due[seat]):
                break
            del self._due[seat]
            if move := match.ask(seat, table.evening.players[seat].bot or "easy", table.chance):
                self._play(move)
                return True
        return False
