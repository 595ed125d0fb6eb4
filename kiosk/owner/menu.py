"""The owner's menu."""

from collections.abc import Callable, Iterator
from functools import partial

from kiosk.cabinet.writing import set_aside
from kiosk.draw.panel import Card
from kiosk.draw.theme import AMBER, RED
from kiosk.errors import UserError
from kiosk.owner import house, pad, report
from kiosk.owner.live_test import LiveTest
from kiosk.owner.office import Office
from kiosk.owner.plays import Plays
from kiosk.sheets.menu import Menu, Row
from kiosk.sheets.questions import Confirm
from kiosk.sheets.sheet import Sheet

_KEPT = "A game in play is kept for next time."
_RESTART = Card("Restart the table?", _KEPT, icon="undo", colour=AMBER)
_SHUT_DOWN = Card(
    "Shut down?", "Wait for the screen to go dark before you pull the plug.", "", "power", RED
)


def owners_menu(office: Office, seat: int) -> Sheet:
    return house.menu(seat, "Owner’s menu", partial(_rows, office, seat))


def _rows(office: Office, seat: int) -> Iterator[Row]:
    def leading(title: str, detail: str, icon: str, to: Callable[[Office, int], Sheet]) -> Row:
        return Row(title, None, detail, icon=icon, opens=partial(to, office, seat))

    settings = office.table.settings
    if settings.fault:
        mend = leading(
            "Mend the cabinet file", "It is faulty, so nothing can be saved.", "warning", _mend
        )
        yield mend._replace(colour=AMBER)
    yield house.volume(office, seat)
    yield leading("Games", "Which are on, and how each starts out.", "dice", house.games)
    yield leading(
        "Drinks", "Dry mode, the hourly limit, and a line for guests.", "sip", house.drinks
    )
    yield leading("Screen", "Layout, resolution and motion.", "screen", house.screen)
    yield leading("Plays", "How often each game is played, day by day.", "chart", Plays)
    yield leading("Live test", "Try every button and lamp, and the sound.", "hand", LiveTest)
    yield report.row(office, seat)
    detail = "Teach the table its buttons, and where each seat is."
    yield leading("Wiring wizard", detail, "plug", _wizard)
    yield leading("Change the PIN", "Enter a new one, twice.", "lock", pad.new_pin)
    if settings.locked:
        yield leading("Restart", _KEPT, "undo", partial(_power, restart=True))
        yield leading("Shut down", "Do this before you pull the plug.", "power", _power)


def _wizard(office: Office, seat: int) -> Sheet:
    return office.new_wizard(seat, trusted=True)


def _mend(office: Office, seat: int) -> Sheet:
    settings = office.table.settings
    assert settings.path
    detail = f"The faulty one is kept beside it, as {set_aside(settings.path).name}."
    restore = partial(office.change, {}, mending=True)
    show = partial(office.notify, "The cabinet file is faulty", settings.fault)
    rows = [
        Row("Show the fault", show, "What is wrong, and on which line.", icon="eye", then="stay"),
        Row("Use the last good file", restore, detail, icon="undo", costly=True, then="back"),
    ]
    return Menu(seat, "Mend the cabinet file", lambda: rows, centre=True)


def _power(office: Office, seat: int, *, restart: bool = False) -> Sheet:
    def do() -> None:
        try:
            office.harness.switch_off(restart=restart)
        except UserError as error:
            office.notify("The table is still on", str(error))
        else:
            office.table.announce("Restarting" if restart else "Shutting down", "power")

    card, verb = (_RESTART, "Restart") if restart else (_SHUT_DOWN, "Shut down")
    return Confirm(seat, card, verb, do, centre=True)
