"""This module writes and reads a game's summary, which is what the history keeps of it."""

import json

from pydantic import ConfigDict

from engines.model import Model, Seat
from kiosk.evening.match import AnyMatch
from kiosk.store import PastGame, SavedGame, parsed


class Summary(Model):
    """A summary is public. It lists seats, because names last only for the evening."""

    # A game's own `Outcome` may have more fields.
    model_config = ConfigDict(extra="allow")

    seats: tuple[Seat, ...]
    #: None if the game did not reach its end.
    winners: tuple[Seat, ...] | None = None
    scores: dict[Seat, int] | None = None

    @property
    def players(self) -> int:
        """How many played. `seats` has only those still in, but the knocked out may have scores."""
        return len(self.scores or self.seats)


def write(match: AnyMatch) -> str:
    outcome = match.outcome.model_dump() if match.outcome else {}
    return json.dumps({"seats": match.players, **outcome})


def read(game: SavedGame | PastGame) -> Summary | None:
    """Return a stored game's summary, or None if it is damaged."""
    return parsed(game.summary, Summary, f"The summary of game {game.id}")
