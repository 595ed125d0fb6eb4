"""This module has the lobby scene, which comes before a game."""

import math
from collections.abc import Iterator
from functools import partial

from kiosk.controls.prompt import Action, Prompt, Verb
from kiosk.draw.canvas import Canvas
from kiosk.draw.panel import Card
from kiosk.games import registry
from kiosk.menus import options, people, reading, starting
from kiosk.scenes import posters, sign, welcome
from kiosk.scenes.between_games import BetweenGames
from kiosk.sheets.menu import Menu, Row
from kiosk.sheets.questions import Confirm
from kiosk.table.scene import Navigator
from kiosk.table.table import Table


class Lobby(BetweenGames):
    """Lets people sit down, change their settings, and choose and start a game."""

    name = "lobby"
    every_seat = True
    world = sign.WALL

    def __init__(self, table: Table, navigator: Navigator) -> None:
        super().__init__(table, navigator)
        self._turned = (0, -math.inf)
        self.carry_on()

    def carry_on(self) -> None:
        """Read the list of games again, because the owner may have switched one on or off."""
        self._games, chosen = registry.enabled(self.table.settings), self.table.evening.game
        self.game = chosen if chosen in self._games else self._games[0]

    def prompt(self, seat: int) -> Prompt:
        table = self.table
        if seat not in table.evening.players:
            return welcome.empty_seat(table, seat)
        if table.is_bot(seat):
            return Prompt(
                "bot",
                ok=Action("Sit here", partial(table.sit, seat), id="take_seat", sound="sit"),
                call=Action(
                    "Remove", partial(table.leave, seat), id="remove", costly=True, sound="back"
                ),
            )
        several = len(self._games) > 1
        start = starting.action(table, self.navigator, self.game, seat, Verb("start", "Start"))
        return Prompt(
            "lobby",
            left=Action("Game", partial(self._turn, -1), id="previous_game", sound="tick")
            if several
            else None,
            ok=start,
            right=Action("Game", partial(self._turn, +1), id="next_game", sound="tick")
            if several
            else None,
            call=self._leave_or_add_player(seat),
            peek=Action("Set-up", partial(self._open_set_up, seat), id="set_up"),
            words="" if start else "This game needs more people",
            anyone=True,
        )

    def menu(self, seat: int) -> Iterator[Row]:
        yield from reading.rows(registry.load(self.game), self.table.terms, seat)
        yield from starting.pick_up_rows(self.table, self.navigator)

    def facing(self) -> int:
        return next(iter(self.table.evening.people), self.table.seats[0])

    def draw(self, canvas: Canvas) -> None:
        table, at, count = self.table, self._games.index(self.game), len(self._games)
        shelf = canvas.at(0, -20)
        for side in (-1, 1) if count > 1 else ():
            poster = registry.poster(self._games[(at + side) % count])
            posters.draw_neighbour(shelf, poster, side, self._turned, partial(self._turn, side))
        posters.draw_chosen(shelf, registry.poster(self.game), table.terms, self._turned)
        posters.draw_guide(
            canvas.at(0, 256),
            self.prompt(self.facing()),
            shared=table.shared.in_use,
            keyboard=table.keyboard,
            room_to_join=bool(table.free_seats()),
        )

    def _turn(self, by: int) -> None:
        self.game = self._games[(self._games.index(self.game) + by) % len(self._games)]
        self.table.group.choose_game(self.game)
        self._turned = (by, self.table.time.now)

    def _leave_or_add_player(self, seat: int) -> Action | None:
        table = self.table
        if not (table.shared.in_use and seat == table.evening.people[0]):
            card = Card("Leave the table?", "Your name and wins go with you.", icon="leave")
            ask = Confirm(seat, card, Verb("leave", "Leave"), partial(table.leave, seat))
            return Action("Leave", partial(table.open, ask), id="leave", costly=True)
        free = table.free_seats()
        return (
            Action("+ Player", partial(table.sit, free[0]), id="add_player", sound="sit")
            if free
            else None
        )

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
