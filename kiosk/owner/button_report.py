"""Builds the owner's report of stuck, chattering and long-silent buttons."""

from collections.abc import Iterator
from functools import partial

from kiosk.draw.theme import AMBER, DIM, GREEN, RED
from kiosk.owner import settings_menus
from kiosk.owner.button_monitor import Finding
from kiosk.owner.names import button_name
from kiosk.owner.session import OwnerSession
from kiosk.sheets.menu import Row

#: The advice, icon and colour for each kind of finding, with the most serious kind first.
_KINDS = {
    "stuck": ("It is held down. Look for a glass or a spill, or a lead on NC.", "hand", RED),
    "chattering": ("It has bounced {:,} times. Clean or replace its switch.", "warning", AMBER),
    "silent": ("Not pressed in {:,} presses. Try it in the live test.", "hourglass", DIM),
}


def row(owner: OwnerSession, seat: int) -> Row:
    count = len(_findings(owner))
    return Row(
        "button_report",
        "Button report",
        detail="Buttons that stick, chatter or have gone quiet.",
        note=f"{count} to check" if count else "",
        icon="first_aid",
        barred="" if owner.wired() else "No buttons are wired.",
        opens=partial(settings_menus.menu, seat, "Button report", partial(_rows, owner)),
    )


def _findings(owner: OwnerSession) -> list[Finding]:
    found = owner.button_monitor.findings(owner.rig.held(), owner.table.time.now)
    return sorted(found, key=lambda finding: list(_KINDS).index(finding.kind))


def _rows(owner: OwnerSession) -> Iterator[Row]:
    findings = _findings(owner)
    for control, kind, number in findings:
        advice, icon, colour = _KINDS[kind]
        name = button_name(control).capitalize()
        yield Row(
            f"button:{control.seat}:{control.button}",
            name,
            None,
            advice.format(number),
            kind.capitalize(),
            icon,
            colour,
        )
    if not findings:
        presses = owner.button_monitor.presses
        detail = f"Nothing sticks, chatters or has gone quiet, in {presses:,} presses."
        yield Row("all_is_well", "All is well", None, detail, icon="check", colour=GREEN)
    again = partial(owner.button_monitor.start_again, owner.wired())
    detail = "Do this when you have mended a button."
    yield Row(
        "reset_counts", "Start counting again", again, detail, icon="undo", costly=True, then="stay"
    )
