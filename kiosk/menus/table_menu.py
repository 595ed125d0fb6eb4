"""This module builds the table's menu, which pauses the scene.

The menu opens for every seat at once, and then belongs to the first seat that presses a button.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from hardware.driver import PANEL
from kiosk.controls.form import Form
from kiosk.controls.prompt import Action, Prompt, Verb
from kiosk.draw.panel import Card
from kiosk.draw.theme import RED
from kiosk.menus import people, phones
from kiosk.sheets.menu import Menu, Row
from kiosk.sheets.questions import Confirm
from kiosk.sheets.sheet import Sheet
from kiosk.table.scene import Navigator
from kiosk.table.table import Table

#: Builds the menu's last row for a seat. That row leads to the owner's menu.
LastRow = Callable[[int], Row]

_TIMEOUT = 120.0
_NEW_GROUP = Card(
    "New group?", "Names and wins are cleared. A game in play is put aside.", icon="group"
)
_QUIT = Card("Quit Last Call?", "A game in play is kept for next time.", icon="power", colour=RED)


def toggle(table: Table, navigator: Navigator, last: LastRow) -> None:
    if table.pause.top:
        table.pause.clear()
    else:
        table.pause.open(_Unclaimed(table, navigator, last))


def open_for(table: Table, navigator: Navigator, last: LastRow, seat: int) -> None:
    """Open the menu for a seat that is known to have asked for it, as a phone's is."""
    table.pause.open(_menu(table, navigator, last, seat))


class _Unclaimed(Sheet):
    """The table's menu before any seat has pressed. The first press opens that seat's own menu."""

    timeout = _TIMEOUT

    def __init__(self, table: Table, navigator: Navigator, last: LastRow) -> None:
        super().__init__(0)
        self._table = table
        self._menus = {seat: _menu(table, navigator, last, seat) for seat in table.seats}

    def prompt(self) -> Prompt:
        """The prompt that the stage shows, which is a player's if anyone is seated."""
        table, acting = self._table, self._table.shared.acting_for
        seats = table.evening.people or table.seats
        return self.prompt_for(acting if acting and acting in seats else seats[0])

    def prompt_for(self, seat: int) -> Prompt:
        menu = self._menus[seat]
        menu.stack = self.stack
        prompt = menu.prompt()
        actions = {button.value: prompt.action(button) for button in PANEL}
        claiming = {name: self._claiming(menu, a) for name, a in actions.items() if a}

        def form() -> Form:
            return menu.form(menu.rows(), partial(self._claiming, menu))

        return prompt.but(**claiming, anyone=True, form=form)

    def _claiming(self, menu: Menu, action: Action) -> Action:
        def do() -> None:
            self.close()
            self.stack.open(menu)
            action.do()

        return replace(action, do=do)


def _menu(table: Table, navigator: Navigator, last: LastRow, seat: int) -> Menu:
    menu = Menu(seat, "Paused", lambda: [*_rows(table, navigator, seat), last(seat)], centre=True)
    menu.timeout = _TIMEOUT
    return menu


def _rows(table: Table, navigator: Navigator, seat: int) -> list[Row]:
    def asking(title: str, card: Card, verb: Verb, do: Callable[[], None]) -> Row:
        ask = partial(Confirm, seat, card, verb, do, centre=True)
        return Row(verb.id, title, None, card.detail, icon=card.icon, opens=ask)

    rows = [
        Row(
            "carry_on",
            "Carry on",
            table.pause.clear,
            "Back to where you were.",
            icon="play",
            verb=Verb("carry_on", "Carry on"),
        ),
        # This is near the top, so that switching to soft drinks is easy to find.
        *people.drink_rows(table, seat),
        *table.scene.menu(seat),
        *people.name_rows(table, seat),
        *people.limit_rows(table, seat),
        *people.adding_rows(table, seat),
        *people.going_rows(table, seat),
        *phones.rows(table, seat),
    ]
    if table.evening.players:
        rows.append(
            asking("New group", _NEW_GROUP, Verb("new_group", "Clear"), navigator.new_group)
        )
    if not table.settings.locked:
        rows.append(
            asking("Quit", _QUIT, Verb("quit", "Quit"), table.quit)._replace(on_phones=False)
        )
    # "Someone is unwell" goes second, so that it can be seen without scrolling.
    rows[1:1] = people.unwell_rows(table, seat)
    return rows
