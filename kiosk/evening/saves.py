"""Puts the evening and its games into the store, and gets them out again."""

import json
import logging
from collections.abc import Sequence

from engines import registry
from engines.model import Fact, Model
from hardware.driver import Clock
from kiosk.base.errors import UserError
from kiosk.evening.match import AnyMatch, Line, Match
from kiosk.evening.players import Evening, Player
from kiosk.store import AddFacts, PutDocument, PutGame, SavedGame, Status, Store

log = logging.getLogger(__name__)

#: How long an outcome waits for the card before it shows anyway.
TIMEOUT = 0.25


class _Kept(Model):
    running_time: float = 0
    evening: Evening = Evening.model_construct()


class _Snapshot(Model):
    #: The engine's state, as its own JSON.
    state: str
    players: tuple[Player, ...]
    history: tuple[Line, ...]


class Saves:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.store = store
        self._clock = clock
        kept = self._read_evening()
        #: The evening as last written.
        self.evening = kept.evening
        self._time_zero = clock() - kept.running_time
        #: How many times a game has been kept.
        self.moves = 0
        self._ticket = 0
        self._behind_since = 0.0

    def running_time(self) -> float:
        """Seconds that the table has been on, ever. A Pi's wall clock jumps; this never does."""
        return self._clock() - self._time_zero

    @property
    def behind(self) -> bool:
        """Whether a move has yet to reach the disk."""
        return self.store.saved < self._ticket

    def worth_waiting_for(self, now: float) -> bool:
        """Whether the latest move is still worth waiting for, before it is shown."""
        return self.behind and now < self._behind_since + TIMEOUT and not self.store.trouble

    def overdue(self, now: float) -> bool:
        """Whether play has gone on without it."""
        return self.behind and not self.worth_waiting_for(now) and not self.store.trouble

    def save_evening(self, evening: Evening) -> None:
        if evening is not self.evening:
            self.store.write(self._put_evening(evening))

    def save_running_time(self) -> None:
        """It is otherwise saved only along with a change to the evening or a game."""
        self.store.write(self._put_evening(self.evening))

    def save_game(self, match: AnyMatch, evening: Evening, facts: Sequence[Fact] = ()) -> None:
        status: Status = "finished" if match.outcome else "running"
        self.moves += 1
        snapshot = _Snapshot.model_construct(
            state=match.state_json(),
            players=tuple(evening.players.values()),
            history=tuple(match.history),
        )
        told = AddFacts(match.id, match.facts_told, tuple(f.model_dump_json() for f in facts))
        match.facts_told += len(facts)
        if not self.behind:
            self._behind_since = self._clock()
        put = PutGame(
            match.id, match.engine.id, status, _summary(match), snapshot.model_dump_json()
        )
        self._ticket = self.store.write(put, told, self._put_evening(evening))

    def running(self) -> SavedGame | None:
        return next((game for game in self.store.unfinished() if game.status == "running"), None)

    def aside(self) -> list[SavedGame]:
        return [game for game in self.store.unfinished() if game.status == "aside"]

    def put_aside(self) -> None:
        """Put the running game aside as it was last saved, without reading it."""
        if game := self.running():
            self.store.write(PutGame(game.id, game.game, "aside", game.summary, game.snapshot))

    def restore(self, saved: SavedGame) -> tuple[AnyMatch, tuple[Player, ...]]:
        """The game, and who was at the table. It is the stored state that is read, not a replay."""
        try:
            snapshot = _Snapshot.model_validate_json(saved.snapshot or "")
            engine = registry.load(saved.game)
            state = engine.state_type.model_validate_json(snapshot.state)
        except (KeyError, ValueError) as error:
            # The error's own text would quote the game's secrets.
            log.error("Saved game %d cannot be read: %s", saved.id, type(error).__name__)
            raise UserError("That saved game cannot be read. It has been kept.") from None
        return Match(saved.id, engine, state, snapshot.history, saved.next_seq), snapshot.players

    def _put_evening(self, evening: Evening) -> PutDocument:
        self.evening = evening
        kept = _Kept.model_construct(running_time=self.running_time(), evening=evening)
        return PutDocument("evening", kept.model_dump_json())

    def _read_evening(self) -> _Kept:
        if (document := self.store.document("evening")) is None:
            return _Kept.model_construct()
        try:
            return _Kept.model_validate_json(document)
        except ValueError:
            log.exception("The saved evening cannot be read, so a new one begins")
            self.store.write(PutDocument("unreadable evening", document))
            return _Kept.model_construct()


def _summary(match: AnyMatch) -> str:
    """By seat, since names end with the evening."""
    outcome = match.outcome.model_dump() if match.outcome else {}
    return json.dumps({"seats": match.players, **outcome})
