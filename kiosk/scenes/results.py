"""This module has the results scene, which follows the end of a game."""

from collections.abc import Iterator, Sequence
from typing import Any

from kiosk.controls.prompt import DARK, Action, Prompt, Verb
from kiosk.draw import motion, widgets
from kiosk.draw.canvas import Canvas
from kiosk.draw.panel import Panel
from kiosk.draw.theme import AMBER, DIM, INK, PANEL, Face, mix, seat_colour, translucent
from kiosk.evening.match import AnyMatch
from kiosk.games.game import Game
from kiosk.games.stage import Stage
from kiosk.menus import people, reading, starting
from kiosk.scenes import welcome
from kiosk.scenes.between_games import BetweenGames
from kiosk.sheets.menu import Row
from kiosk.sheets.pages import History
from kiosk.table.scene import Navigator
from kiosk.table.table import Table

_CELEBRATION_SECONDS = 6.0
#: Players' buttons do nothing for this long, so that a late press meant for the game that has just
#: ended does not start the next one.
_IGNORE_PRESSES_SECONDS = 1.0
_COLUMN_BOTTOM = 195


class Results(BetweenGames):
    """Shows the winners and the scores, and lets players choose a rematch or another game."""

    name = "results"

    def __init__(
        self, table: Table, navigator: Navigator, game: Game, match: AnyMatch, stage: Stage[Any]
    ) -> None:
        super().__init__(table, navigator)
        assert match.outcome
        self.game, self.world = match.engine.id, game.world
        self._game, self._history, self._unit = game, match.history, stage.unit
        self._winners, self._scores = match.outcome.winners, match.outcome.scores
        self._names = {seat: stage.player_name(seat) for seat in (*self._scores, *self._winners)}
        self._honours = {seat: stage.honour(seat) for seat in self._scores}
        table.speaker.play("win" if self._winners else "round")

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
            ok=starting.action(table, self.navigator, self.game, seat, Verb("rematch", "Rematch")),
            call=Action("Games", self.navigator.lobby, id="games", costly=True, sound="back"),
            peek=Action("History", lambda: table.open(History(seat, self._history)), id="history"),
            anyone=True,
        )

    def panel(self, seat: int) -> Panel:
        return super().panel(seat).but(active=seat in self._winners)

    def facing(self) -> int:
        return self._winners[0] if self._winners else 0

    def celebrating(self) -> Sequence[int]:
        over = self.table.time.reached(self.began_at + _CELEBRATION_SECONDS)
        return () if over else self._winners

    def busy_until(self) -> float:
        return self.began_at + _IGNORE_PRESSES_SECONDS

    def menu(self, seat: int) -> Iterator[Row]:
        yield reading.history(seat, self._history)
        yield from reading.rows(self._game, self.table.terms, seat)

    def draw(self, canvas: Canvas) -> None:
        start, winners = self.began_at, self._winners
        colour = seat_colour(winners[0]) if len(winners) == 1 else INK
        canvas.glow(0, -230, 1000, 200, translucent(colour, 0.25))
        headline = canvas.moving(motion.pop(start + 0.2, 0.45))
        headline.text(self._headline(), 0, -232, 92, colour, Face.TITLE, width=1000)
        ranked = sorted(self._scores, key=lambda seat: (seat not in winners, -self._scores[seat]))
        step = min(1430 / max(len(ranked), 1), 260)
        for place, seat in enumerate(ranked):
            column = canvas.at((place - (len(ranked) - 1) / 2) * step, 0)
            rise = motion.arrive(start + 0.08 * (len(ranked) - place), y=60, seconds=0.4)
            self._draw_column(column.moving(rise), seat, step - 10)
        if winners:
            widgets.confetti(canvas, start + 0.2)
            if far := widgets.far_side(canvas, -610):
                far.icon("trophy", 40, 0, 64, AMBER)
                widgets.badge(far, winners[0], -36, 0, 60)

    def _headline(self) -> str:
        names = [self._names[seat] for seat in self._winners]
        if len(names) == 1:
            return f"{names[0]} wins!"
        if len(names) == 2:
            return f"{names[0]} and {names[1]} win!"
        return f"{len(names)} share the win!" if names else "That’s the game"

    def _draw_column(self, canvas: Canvas, seat: int, width: float) -> None:
        colour, score, won = seat_colour(seat), self._scores[seat], seat in self._winners
        least, most = min(self._scores.values()), max(self._scores.values())
        tall = 160 + 100 * (score - least) / max(most - least, 1)
        fill = mix(PANEL, colour, 0.3 if won else 0.1)
        canvas.box(
            0, _COLUMN_BOTTOM - tall / 2, width - 8, tall, fill, colour, radius=20, line=2 + 2 * won
        )
        top = _COLUMN_BOTTOM - tall
        if won:
            canvas.icon("crown", 0, top - 46, 76, AMBER)
        canvas.number(score, 0, top + 48, 76, width=width - 30)
        canvas.text(self._unit, 0, top + 102, 22, DIM, Face.TEXT)
        widgets.badge(canvas, seat, 0, _COLUMN_BOTTOM - 8, 40)
        name = self._names[seat]
        if not widgets.fits(name, width):
            name = ""  # The seat's badge and colour still identify the player.
        canvas.text(name, 0, _COLUMN_BOTTOM + 38, 32, colour, width=width)
        canvas.text(self._honours[seat], 0, _COLUMN_BOTTOM + 76, 22, DIM, Face.TEXT, width=width)
