"""A finished plan, as changes to the cabinet file."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from hardware.driver import SHARED, Button, Control
from kiosk.base import assets
from kiosk.cabinet import Cabinet
from kiosk.cabinet.listening import Socket
from kiosk.cabinet.loading import parse
from kiosk.cabinet.panels import Wire
from kiosk.owner.wizard.plan import TABLE, Plan

_Section = dict[str, Any]


def changes(plan: Plan, old: Cabinet, encoders: Sequence[str]) -> dict[str, Any]:
    """`encoders` are the names of all that are plugged in."""
    spots = plan.spots
    if not spots and old.shared.buttons:
        # Round a shared panel, the seats that were placed by hand stay where they are.
        spots = {number: (seat.edge, seat.position) for number, seat in old.seats.items()}
    sections: dict[int, _Section] = {n: {"edge": e, "position": p} for n, (e, p) in spots.items()}
    sections[SHARED] = {}
    table_button: _Section = {}
    for socket, control in plan.controls.items():
        _add(
            table_button if control == TABLE else sections[control.seat], socket, control, encoders
        )
    for wire in extras(plan, old):
        _add_extra(sections[wire.control.seat], wire)
    shared = sections.pop(SHARED)
    return {
        "table_button": table_button or None,
        "shared": shared or None,
        "seats": sections or None,
    }


def extras(plan: Plan, old: Cabinet) -> list[Wire]:
    """Lamps and cup sensors on pins, which no press can show.

    They are the old file's, or else those of the example whose buttons are just the same.
    """
    pins = {s.address: control for s, control in plan.controls.items() if s.kind == "gpio"}
    for cabinet in (old, *(each for each in _examples() if pins and _buttons(each) == pins)):
        if wires := [wire for wire in cabinet.wires() if _fits(wire, plan, pins)]:
            return wires
    return []


def _fits(wire: Wire, plan: Plan, taken: Iterable[int]) -> bool:
    if not (wire.is_lamp or (wire.on_pi and wire.control.button is Button.CUP)):
        return False
    the_tables_cup = wire.control == Control(SHARED, Button.CUP)
    has_a_place = the_tables_cup or wire.control.seat in (plan.spots or {SHARED})
    return has_a_place and wire.address not in taken


def _examples() -> Iterator[Cabinet]:
    for file in assets.find("cabinets").iterdir():
        yield parse(file.read_text(encoding="utf-8"), Path(file.name))


def _buttons(cabinet: Cabinet) -> dict[int, Control]:
    wires = (wire for wire in cabinet.wires() if wire.control.button is not Button.CUP)
    return {wire.address: wire.control for wire in wires if wire.kind == "gpio"}


def _add(section: _Section, socket: Socket, control: Control, encoders: Sequence[str]) -> None:
    kind, address = socket
    if kind == "board":
        section["board"] = True
        return
    if kind == "usb":
        name, port, address = address
        section["usb_name"] = name
        # One of a kind is found by its name, so it can be moved to any socket.
        if port and encoders.count(name) != 1:
            section["usb_port"] = port
    if control == TABLE:
        section[kind] = address
    else:
        section.setdefault("keys" if kind == "key" else kind, {})[control.button] = address


def _add_extra(section: _Section, wire: Wire) -> None:
    if wire.kind == "seat lamp":
        section["lamp"] = wire.address
    else:
        table = section.setdefault("lamps" if wire.is_lamp else "gpio", {})
        table[wire.control.button] = wire.address
