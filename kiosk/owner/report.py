"""The report of stuck, chattering and long-silent buttons."""

from collections.abc import Iterator
from functools import partial

from kiosk.draw.theme import AMBER, DIM, GREEN, RED
from kiosk.owner import house
from kiosk.owner.names import button_name
from kiosk.owner.office import Office
from kiosk.owner.watch import Finding
from kiosk.sheets.menu import Row

#: The worst first.
_KINDS = {
    "stuck": ("It is held down. Look for a glass or a spill, or a lead on NC.", "hand", RED),
    "chattering": ("It has bounced {:,} times. Clean or replace its switch.", "warning", AMBER),
    "silent": ("Not pressed in {:,} presses. Try it in the live test.", "hourglass", DIM),
}


def row(office: Office, seat: int) -> Row:
    count = len(_findings(office))
    return Row(
        "Button report",
        detail="Buttons that stick, chatter or have gone quiet.",
        note=f"{count} to check" if count else "",
        icon="first_aid",
        barred="" if office.wired() else "No buttons are wired.",
        opens=partial(house.menu, seat, "Button report", partial(_rows, office)),
    )


def _findings(office: Office) -> list[Finding]:
    found = office.watch.findings(office.harness.held(), office.table.time.now)
    return sorted(found, key=lambda finding: list(_KINDS).index(finding.kind))


def _rows(office: Office) -> Iterator[Row]:
    findings = _findings(office)
    for control, kind, number in findings:
        advice, icon, colour = _KINDS[kind]
        name = button_name(control).capitalize()
        yield Row(name, None, advice.format(number), kind.capitalize(), icon, colour)
    if not findings:
        detail = f"Nothing sticks, chatters or has gone quiet, in {office.watch.presses:,} presses."
        yield Row("All is well", None, detail, icon="check", colour=GREEN)
    again = partial(office.watch.start_again, office.wired())
    detail = "Do this when you have mended a button."
    yield Row("Start counting again", again, detail, icon="undo", costly=True, then="stay")
