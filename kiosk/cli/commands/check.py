"""`lastcall check` prints a cabinet file as it was understood."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Mapping
from pathlib import Path

from engines import registry
from hardware.driver import SHARED, Button
from kiosk.base.errors import printable
from kiosk.cabinet import Cabinet, load
from kiosk.cabinet.model import Game
from kiosk.cabinet.panels import Wire
from kiosk.cabinet.pins import HEADER


def run(args: Namespace) -> None:
    text = "\n".join(_describe(load(Path(args.file))))
    # The terminal may lack letters that the file has.
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding))


def _describe(cabinet: Cabinet) -> Iterator[str]:
    for name in ("screen", "sound", "drinks", "gpio", "board"):
        yield f"{name}: {_settings(getattr(cabinet, name).model_dump())}"
    yield f"owner: {'a' if cabinet.owner.pin else 'no'} PIN is set"
    for name in registry.MODULES:
        yield from _game(name, cabinet.games.get(name, Game()))
    for number, seat in cabinet.seats.items():
        yield f"seat {number}: {seat.edge} edge, at {seat.position:g}"
        yield from _wires(cabinet, number) or ["  no buttons of its own"]
    if shared := _wires(cabinet, SHARED):
        yield "shared by all:"
        yield from shared
    if not any(wire.control.button is Button.TABLE for wire in cabinet.wires()):
        yield "no table button is wired"


def _settings(values: Mapping[str, object]) -> str:
    return ", ".join(f"{name} = {_value(value)}" for name, value in values.items())


def _value(value: object) -> str:
    return "automatic" if value is None else json.dumps(value, ensure_ascii=False, default=str)


def _game(name: str, game: Game) -> Iterator[str]:
    yield f"game {name}: {_settings({'enabled': game.enabled} | game.options)}"
    for deck in game.decks:
        yield f"  deck {deck}" + ("" if deck.is_file() else " (no such file)")
    if game.decks:
        # This is imported only when it is needed, because it imports pygame.
        from kiosk.games import registry as games

        yield from (f"  {printable(message)}" for message in games.load(name).check(game))


def _wires(cabinet: Cabinet, seat: int) -> list[str]:
    wires = [wire for wire in cabinet.wires() if wire.control.seat == seat]
    return [f"  {wire.label:<11}{_socket(wire)}" for wire in wires]


def _socket(wire: Wire) -> str:
    return f"{wire.socket} (header pin {HEADER[wire.address]})" if wire.on_pi else wire.socket
