"""This module has the rows about phones in the table's menu, and the polls about them."""

from collections.abc import Callable, Iterator
from functools import partial

from kiosk.controls.prompt import Verb
from kiosk.draw import qr
from kiosk.draw.canvas import Canvas
from kiosk.draw.panel import Card
from kiosk.draw.theme import AMBER
from kiosk.sheets.menu import Menu, Row
from kiosk.sheets.pages import Page, Pages
from kiosk.sheets.questions import Confirm, Poll
from kiosk.table.table import Table

_SWITCH_OFF = Card(
    "Switch phones off?", "Whoever plays by phone will need the keyboard or buttons.", icon="phone"
)


def has_buttons(table: Table, seat: int) -> bool:
    """Whether a seat can be played with no phone. Those that a cabinet adds for phones cannot."""
    cabinet = table.settings.cabinet
    return cabinet.shared_panel or seat in cabinet.seats or seat in table.devices.gamepads


def others_present(table: Table, seat: int) -> list[int]:
    """The other people who could answer a question now."""
    devices = {other: table.devices.plays_with(other) for other in table.evening.people}
    return [s for s, device in devices.items() if s != seat and (not device or device.connected)]


def poll(table: Table, seat: int, card: Card, do: Callable[[], object]) -> Poll:
    """Ask the others about a seat whose phone is away.

    With nobody else there, an empty seat is asked, which the table's own buttons or keyboard work.
    """
    others = others_present(table, seat) or table.free_seats()[:1]
    return Poll(seat, others, card, do, silence_agrees=True)


def rows(table: Table, seat: int) -> Iterator[Row]:
    """Rows for the table's menu."""
    if table.invitation.code:
        page = Page("Join by phone", table.invitation.url, picture=partial(_draw_codes, table))
        codes = partial(Pages, seat, [page], AMBER)
        yield Row(
            "join_code", "Join by phone", None, "Show the code, large.", icon="phone", opens=codes
        )
    yield from _switch_rows(table, seat)
    phones = table.devices.phones
    if seat in phones and phones[seat].kind == "paired phone":
        detail = "Your secrets go back to the table’s screen."
        unpair = partial(phones.pop, seat, None)
        yield Row("unpair", "Unpair my phone", unpair, detail, icon="phone", costly=True)
    away = [s for s, one in phones.items() if not one.connected and has_buttons(table, s)]
    if away:
        title, detail = "Play without a phone", "For someone whose battery has died."
        listed = [_without_a_phone(table, other) for other in away]
        opens = partial(Menu, seat, f"{title}: who?", lambda: listed, centre=True)
        yield Row("drop_phone", title, None, detail, icon="phone", opens=opens)


def _draw_codes(table: Table, canvas: Canvas, start: float) -> None:
    invitation = table.invitation
    if invitation.wifi_code:
        qr.draw(canvas, invitation.wifi_code, -170, 0, 280)
        canvas.paragraph("1. Join the Wi-Fi", -450, 0, 36, width=240)
        canvas.paragraph("2. Scan to play", 450, 0, 36, width=240)
    if invitation.code:
        qr.draw(canvas, invitation.code, 170 if invitation.wifi_code else 0, 0, 280)


def _switch_rows(table: Table, seat: int) -> Iterator[Row]:
    """On a cabinet, only the owner's menu switches phones on and off."""
    row = Row("phones", "Phones", icon="phone", on_phones=False)
    if table.invitation.on_offer:
        switch_on = partial(table.switch_phones, on=True)
        yield row._replace(do=switch_on, note="Off", detail="Let guests scan a code and play.")
    elif table.settings.phones and not (
        table.settings.locked or table.settings.cabinet.phones.enabled
    ):
        switch_off, verb = partial(table.switch_phones, on=False), Verb("phones_off", "Off")
        ask = partial(Confirm, seat, _SWITCH_OFF, verb, switch_off, centre=True)
        yield row._replace(opens=ask, note="On", detail="Guests scan the code on the screen.")


def _without_a_phone(table: Table, seat: int) -> Row:
    name, detail = (
        table.name(seat),
        "Their seat and their secrets move to the table’s own controls.",
    )
    card = Card(f"{name} plays without a phone?", detail, icon="phone")
    ask = partial(poll, table, seat, card, partial(table.devices.phones.pop, seat, None))
    return Row(f"seat:{seat}", name, None, detail, icon="person", opens=ask)
