"""Turns the wizard's finished plan into changes to the cabinet file."""

from collections import Counter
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
    """The changes that save `plan`. `encoders` names every USB encoder that is plugged in."""
    spots = plan.spots
    if not spots and old.shared.buttons:
        # If the table had a shared panel and still has, keep the seats that the old file placed.
        spots = {number: (seat.edge, seat.position) for number, seat in old.seats.items()}
    sections: dict[int, _Section] = {n: {"edge": e, "position": p} for n, (e, p) in spots.items()}
    sections[SHARED] = {}
    table_button: _Section = {}
    # An encoder that was learnt and then unplugged still has to be told from its twin.
    learnt = {socket.address[:2] for socket in plan.controls if socket.kind == "usb"}
    names: list[str] = [name for name, _ in learnt]
    encoders = list((Counter(encoders) | Counter(names)).elements())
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
    """The lamps and cup sensors on GPIO pins that should be saved along with the buttons.

    The wizard cannot learn these from a press. They are taken from the old cabinet file or, failing
    that, from the example cabinet whose buttons are on exactly the same pins.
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
        # If no other encoder has this name, the port is left out, so that the encoder can be moved
        # to any USB port.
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
