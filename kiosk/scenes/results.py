"""This module has the results scene, which follows the end of a game."""

from collections.abc import Iterator, Sequence
from typing import Any

from hardware.driver import Button
from kiosk.controls.form import Entry, Form, Listing, Text
from kiosk.controls.prompt import DARK, Action, Prompt, Verb
from kiosk.draw import notices, widgets
from kiosk.draw.canvas import Canvas
from kiosk.draw.panel import Panel
from kiosk.draw.theme import AMBER, GREEN, INK
from kiosk.draw.widgets import Chip
from kiosk.evening.match import AnyMatch
from kiosk.evening.standings import ordinal
from kiosk.games.awards import Prize
from kiosk.games.game import Game
from kiosk.games.stage import Stage
from kiosk.menus import people, reading, signing, starting
from kiosk.scenes import recap, welcome
from kiosk.scenes.between_games import CELEBRATION_SECONDS, BetweenGames
from kiosk.scenes.ending import slides
from kiosk.scenes.ending.reckoning import NewRecord, Reckoning
from kiosk.scenes.ending.show import Show
from kiosk.sheets.menu import Row
from kiosk.sheets.pages import History
from kiosk.table.scene import Navigator
from kiosk.table.table import Table

#: Players' buttons do nothing for this long, so that a late press meant for the game that has just
#: ended does not start the next one.
_IGNORE_PRESSES_SECONDS = 1.0


class Results(BetweenGames):
    """Shows the places, awards and records, and lets players choose a rematch or another game.

    The show never holds anyone up: Rematch and Games work all through it.
    """

    name = "results"

    def __init__(
        self,
        table: Table,
        navigator: Navigator,
        game: Game,
        match: AnyMatch,
        stage: Stage[Any],
        earned: Reckoning,
    ) -> None:
        super().__init__(table, navigator)
        self.game, self.world = match.engine.id, game.world
        self._game, self._history, self._unit, self._earned = (
            game,
            match.history,
            stage.unit,
            earned,
        )
        #: The placings of those who are still in their seats.
        self._placings = {p.seat: p for p in earned.placings if p.seat not in match.feats.vacated}
        self._winners = [placing.seat for placing in earned.placings if placing.won]
        notes = {placing.seat: stage.honour(placing.seat) for placing in earned.placings}
        title = game.poster.title
        self._show = Show(table, slides.of_a_game(earned, title, stage.unit, notes, table.evening))

    def tick(self) -> None:
        self._show.tick()
        super().tick()

    def carry_on(self) -> None:
        self._show.carry_on()

    def dismiss(self, seat: int) -> None:
        self._placings.pop(seat, None)

    def prompt(self, seat: int) -> Prompt:
        table = self.table
        if seat not in table.evening.players:
            return welcome.empty_seat(table, seat)
        if table.is_bot(seat):
            return people.for_a_bots_seat(table, seat)
        if not table.time.reached(self.began_at + _IGNORE_PRESSES_SECONDS):
            return DARK
        return Prompt(
            "results",
            left=signing.action(table, seat) if seat in self._signers() else self._finish(seat),
            ok=starting.action(table, self.navigator, self.game, seat, Verb("rematch", "Rematch")),
            right=self._show.action(),
            call=Action("Games", self.navigator.lobby, id="games", costly=True, sound="back"),
            peek=Action("History", lambda: table.open(History(seat, self._history)), id="history"),
            anyone=True,
        )

    def panel(self, seat: int) -> Panel:
        shown = super().panel(seat).but(active=seat in self._winners)
        chips = self.table.panel(seat).chips
        if self._show.told and (placing := self._placings.get(seat)):
            awards = (Chip(p.award.title, AMBER, p.award.icon) for p in self._prizes(seat))
            chips = (*chips, Chip(ordinal(placing.place), INK), *awards)
        return shown.but(chips=chips)

    def situation(self, seat: int) -> Form:
        if not self._show.told:
            return [Text("Watch the big screen", "title")]
        headline = Text(self._show.slides[0].banner.title, "note")
        if (placing := self._placings.get(seat)) is None:
            return [headline]
        entries = [
            Entry(p.award.title, None, f"{p.reason}. {p.line}", icon=p.award.icon, colour=AMBER)
            for p in self._prizes(seat)
        ]
        for fall in (new.fall for new in self._records() if new.seat == seat):
            detail = f"{fall.record.title}: {fall.record.figure} {fall.record.unit}"
            entries.append(Entry(slides.record_news(fall), None, detail, icon="star", colour=GREEN))
        return [
            Text(f"{ordinal(placing.place)} place", "figure"),
            Text(f"{placing.score} {self._unit}"),
            headline,
            *([Listing(entries)] if entries else []),
        ]

    def facing(self) -> int:
        return self._winners[0] if self._winners else 0

    def celebrating(self) -> Sequence[int]:
        if seat := self._show.slide.banner.seat:
            return [seat] if self._show.told > self._show.index else ()
        over = self.table.time.reached(self.began_at + CELEBRATION_SECONDS)
        return () if over else self._winners

    def busy_until(self) -> float:
        return self.began_at + _IGNORE_PRESSES_SECONDS

    def menu(self, seat: int) -> Iterator[Row]:
        yield reading.history(seat, self._history)
        yield from signing.rows(self.table, seat)
        yield from recap.rows(self.table, self.navigator)
        yield from reading.rows(self._game, self.table.terms, seat)

    def footer(self, canvas: Canvas) -> None:
        if not (signers := self._signers()):
            self._show.draw_progress(canvas)
            return
        who = self.table.name(signers[0]) if len(signers) == 1 else "Record holders"
        button = self.table.button_name(signers[0] if len(signers) == 1 else 0, Button.LEFT)
        how = "Sign" if all(map(self.table.devices.plays_by_phone, signers)) else button
        words = f"{who}: press {how} if you want to leave your name on the table"
        widgets.news(canvas, Chip(words, GREEN, "star"), 1090)

    def draw(self, canvas: Canvas) -> None:
        self._show.draw(canvas)
        for seat, placing in self._placings.items():
            title = f"{ordinal(placing.place)} place · {placing.score} {self._unit}"
            own = "".join(f"{p.award.title}: {p.line}" for p in self._prizes(seat)[-1:])
            colour = AMBER if placing.won else INK
            notices.tell(canvas, title, self._news(seat), colour, own={seat: own}, only=[seat])

    def _news(self, seat: int) -> str:
        """What the stage is saying, in a line for those who see it sideways."""
        show, banner = self._show, self._show.slide.banner
        if banner.seat:
            return f"{banner.title} {banner.name}" if show.told > show.index else banner.title
        if show.at_rest or not show.index:
            return banner.title
        tonight = {one.seat: one.place for one in self.table.evening.standings()}
        return f"You are {ordinal(tonight[seat])} tonight" if seat in tonight else banner.line

    def _prizes(self, seat: int) -> list[Prize]:
        """The seat's awards that the show has given so far. They follow its first slide."""
        given = self._earned.prizes[: max(self._show.told - 1, 0)]
        return [prize for prize in given if prize.seat == seat]

    def _records(self) -> list[NewRecord]:
        """The records that the show has announced so far. They follow the awards."""
        return self._earned.records[: max(self._show.told - 1 - len(self._earned.prizes), 0)]

    def _signers(self) -> list[int]:
        holders = dict.fromkeys(new.seat for new in self._records())
        return [seat for seat in holders if signing.unsigned(self.table, seat)]

    def _finish(self, seat: int) -> Action | None:
        """Return the action that calls it a night, unless a shared panel needs blue for signing."""
        table = self.table
        if table.shares_panel(seat) and any(map(table.shares_panel, self._signers())):
            return None
        row = next(recap.rows(table, self.navigator), None)
        return row.verb.action(row.do, costly=True) if row and row.do else None
