"""This module has every operation that changes the evening of the people and bots at the table."""

from collections.abc import Mapping
from typing import Any

from engines.model import Seat
from kiosk.base.presets import Preset
from kiosk.evening import aside, ledger, names, standings
from kiosk.evening.players import Evening, Player

#: How many games the recap looks back over.
_GAMES_RECAPPED = 6


class Group:
    """A group keeps the current `Evening`, and replaces it whenever something changes.

    An `Evening` is frozen, so the machine can tell that it needs saving by comparing it with the
    one that was saved last. Nothing here writes to the disk.
    """

    def __init__(self, evening: Evening) -> None:
        self._evening = evening

    @property
    def evening(self) -> Evening:
        return self._evening

    def start_over(self, evening: Evening | None = None) -> None:
        """Forget everything, or go back to an evening that was saved."""
        self._evening = evening or Evening.model_construct()

    def seat(self, player: Player) -> None:
        """Put a player in their seat, in place of whoever was there."""
        self._evening = self._evening.having(player)

    def seat_again(self, player: Player) -> None:
        """Seat a player from a saved game, keeping the drink choices of whoever sits there now."""
        self._evening = aside.reseated(self._evening, player)

    def unseat(self, seat: Seat) -> None:
        self._evening = self._evening.without(seat)
        self.withdraw_offer_to_sign(seat)

    def change(self, seat: Seat, **changes: Any) -> None:
        """Change some of a player's fields, unless they have left meanwhile."""
        if player := self._evening.players.get(seat):
            self.seat(player.but(**changes))

    def rename(self, seat: Seat, typed: str) -> None:
        """Give a player the name that they typed, or raise a `UserError` that says why not."""
        self.change(seat, name=names.accepted(typed, self._evening.names(except_at=seat)))

    def count_drink(self, serving: ledger.Serving, running_time: float) -> None:
        """Count a drink against its drinker's pace limit."""
        drinker = self._evening.players[serving.seat]
        self.seat(ledger.after_drinking(drinker, serving, running_time))

    def count_win(self, seat: Seat) -> None:
        if player := self._evening.players.get(seat):
            self.change(seat, wins=player.wins + 1)

    def count_place(self, seat: Seat, place: int) -> None:
        if player := self._evening.players.get(seat):
            self.change(seat, stars=player.stars + standings.stars_for(place))

    def count_game(self, played: standings.Played) -> None:
        latest = (*self._evening.played, played)[-_GAMES_RECAPPED:]
        self._update(games=self._evening.games + 1, played=latest)

    def offer_to_sign(self, seat: Seat, record_id: str) -> None:
        """Let a seat's player leave a name on a record, for as long as they stay."""
        unsigned = self._evening.unsigned
        self._update(unsigned={**unsigned, seat: (*unsigned.get(seat, ()), record_id)})

    def withdraw_offer_to_sign(self, seat: Seat) -> None:
        self._update(unsigned={s: ids for s, ids in self._evening.unsigned.items() if s != seat})

    def choose_game(self, game: str) -> None:
        self._update(game=game)

    def choose_preset(self, preset: Preset) -> None:
        self._update(preset=preset)

    def choose_options(self, game: str, options: Mapping[str, Any]) -> None:
        """Replace what the group has changed in one game's options."""
        self._update(options={**self._evening.options, game: dict(options)})

    def forget_options(self) -> None:
        self._update(options={})

    def mark_warned(self) -> None:
        """Record that the group has seen the adults-only notice, so it is not shown again."""
        self._update(warned=True)

    def mark_taught(self, game: str) -> None:
        """Record that the group has seen this game's lessons, so they are not shown again."""
        self._update(taught=(*self._evening.taught, game))

    def remember(self, game: str, notes: tuple[str, ...]) -> None:
        """Keep a game's notes until the evening ends."""
        if self._evening.notes.get(game) != notes:
            self._update(notes={**self._evening.notes, game: notes})

    def _update(self, **changes: Any) -> None:
        self._evening = self._evening.but(**changes)
