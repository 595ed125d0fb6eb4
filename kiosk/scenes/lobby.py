"""Sitting down, and choosing a game."""

import math
from collections.abc import Iterator
from functools import partial

from hardware.driver import Button
from kiosk.controls.prompt import Action, Prompt
from kiosk.draw import motion, widgets
from kiosk.draw.canvas import Canvas
from kiosk.draw.panel import Card
from kiosk.draw.theme import DIM, FAINT, INK, NIGHT, PANEL, SLATE, Face, mix, sheer
from kiosk.games import registry
from kiosk.games.poster import Poster
from kiosk.menus import options, people, reading, starting
from kiosk.scenes.between import Between
from kiosk.scenes.scene import Ways
from kiosk.sheets.menu import Menu, Row
from kiosk.sheets.questions import Confirm
from kiosk.table import Table

_POSTER_STEP = 490


class Lobby(Between):
    name = "lobby"
    every_seat = True

    def __init__(self, table: Table, ways: Ways) -> None:
        super().__init__(table, ways)
        self._turned = (0, -math.inf)
        self._games = starting.games_on(table)
        self.game = table.evening.game if table.evening.game in self._games else self._games[0]

    def prompt(self, seat: int) -> Prompt:
        table = self.table
        if seat not in table.evening.players:
            return self.invitation(seat)
        if table.is_bot(seat):
            return Prompt(
                "bot",
                ok=Action("Sit here", partial(table.sit, seat), sound="sit"),
                call=Action("Remove", partial(table.leave, seat), costly=True, sound="back"),
            )
        several = len(self._games) > 1
        start = starting.action(table, self.ways, self.game, seat, "Start")
        return Prompt(
            "lobby",
            left=Action("Game", partial(self._turn, -1), sound="tick") if several else None,
            ok=start,
            right=Action("Game", partial(self._turn, +1), sound="tick") if several else None,
            call=self._come_or_go(seat),
            peek=Action("Set-up", partial(self._open_set_up, seat)),
            words="" if start else "This game needs more people",
            anyone=True,
        )

    def menu(self, seat: int) -> Iterator[Row]:
        yield from reading.rows(registry.load(self.game), self.table.terms, seat)
        yield from starting.pick_up_rows(self.table, self.ways)

    def draw(self, canvas: Canvas) -> None:
        at, count = self._games.index(self.game), len(self._games)
        by, turned_at = self._turned
        for side in (-1, 1, 0) if count > 1 else (0,):
            place = canvas.at(side * _POSTER_STEP, -28, zoom=0.8 if side else 1)
            place = place.moving(motion.slide(turned_at, by * 160, seconds=0.25))
            self._draw_poster(place, registry.poster(self._games[(at + side) % count]), not side)
            if side:
                widgets.button(canvas, (Button.LEFT, Button.RIGHT)[side > 0], side * 272, -28, 52)
                canvas.hotspot(side * _POSTER_STEP, -28, 460, 420, partial(self._turn, side))
        ready = starting.action(self.table, self.ways, self.game, 0, "Start")
        words = f"{ready.label}, or wait for more to sit down" if ready else "Waiting for players"
        if ready and not self.table.free_seats():
            words = ready.label
        wide = canvas.text(words, 26, 262, 30, INK if ready else DIM)
        widgets.button(canvas, Button.OK, -wide / 2 - 8, 262, 44, lit=bool(ready))

    def _draw_poster(self, canvas: Canvas, poster: Poster, chosen: bool) -> None:
        colour = poster.colour if chosen else mix(poster.colour, PANEL, 0.45)
        if chosen:
            canvas.halo(0, 0, 460, 490, sheer(colour, 0.7))
        fill = mix(PANEL, colour, 0.14) if chosen else mix(PANEL, NIGHT, 0.4)
        canvas.box(0, 0, 460, 490, fill, colour if chosen else SLATE, radius=32, line=4)
        canvas.glow(0, -110, 380, 260, sheer(colour, 0.3))
        canvas.icon(poster.icon, 0, -110, 190, colour)
        canvas.text(poster.title, 0, 40, 54, INK if chosen else DIM, Face.TITLE, width=420)
        if chosen:
            tagline = self.table.terms.say(poster.tagline)
            canvas.paragraph(tagline, 0, 122, 27, width=400, lines=2)
        wide = canvas.text(poster.players, 20, 202, 28, colour if chosen else FAINT)
        canvas.icon("group", -wide / 2 - 6, 202, 32, colour if chosen else FAINT)

    def _turn(self, by: int) -> None:
        self.game = self._games[(self._games.index(self.game) + by) % len(self._games)]
        self.table.evening = self.table.evening.but(game=self.game)
        self._turned = (by, self.table.time.now)

    def _come_or_go(self, seat: int) -> Action | None:
        table = self.table
        if not (table.shared.in_use and seat == table.evening.people[0]):
            card = Card("Leave the table?", "Your name and wins go with you.", icon="leave")
            ask = Confirm(seat, card, "Leave", partial(table.leave, seat))
            return Action("Leave", partial(table.open, ask), costly=True)
        free = table.free_seats()
        return Action("+ Player", partial(table.sit, free[0]), sound="sit") if free else None

    def _open_set_up(self, seat: int) -> None:
        self.table.open(Menu(seat, "Set-up", partial(self._set_up, seat), centre=True))

    def _set_up(self, seat: int) -> list[Row]:
        table, game = self.table, registry.load(self.game)
        return [
            *people.own_rows(table, seat),
            options.row_for_the_evening(table, game, seat),
            *people.adding_rows(table, seat),
            *self.menu(seat),
        ]
