"""This module makes the bots' moves during a game."""

import math
from typing import Any

from kiosk.evening.group import Group
from kiosk.evening.match import AnyMatch
from kiosk.games.stage import Stage


class Bots:
    """Asks each bot that may act for its move, after a delay that the game's stage chooses."""

    def __init__(self, group: Group, match: AnyMatch, stage: Stage[Any]) -> None:
        self._group, self._match, self._stage = group, match, stage
        self._situation: object = None
        self._due: dict[int, float] = {}

    def tick(self) -> bool:
        """Play the move of the first bot that is due and has one. Return whether a bot moved."""
        evening, match, stage = self._group.evening, self._match, self._stage
        host, bots = stage.host, evening.bots
        if (situation := (match.moves, bots, stage.still_since)) != self._situation:
            self._situation = situation
            asked = (
                [s for s in (*match.waiting, *match.interrupters()) if s in bots] if bots else []
            )
            self._due = dict.fromkeys(asked, math.inf)
        for seat, due in self._due.items():
            if due == math.inf:
                self._due[seat] = host.time.now + stage.bot_delay(seat)
        for seat in sorted(self._due, key=self._due.__getitem__):
            if not host.time.reached(self._due[seat]):
                break
            del self._due[seat]
            if move := match.ask(seat, evening.players[seat].bot or "easy", host.chance):
                host.play(move)
                return True
        return False
