"""`lastcall drive` runs the kiosk with no display, reading one command from each line of input."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import BinaryIO

import pygame

from hardware.driver import PANEL, SHARED, Button
from hardware.keys import key_code
from kiosk.app.rehearsal import Rehearsal
from kiosk.base.errors import UserError
from kiosk.cli import launch
from kiosk.store import open_store

LONGEST_LINE = 4096
LONGEST_WAIT_MS = 86_400_000


def run(args: Namespace) -> int:
    launch.use_no_display()
    settings = launch.settings(args, args.config)
    shortcut = launch.shortcut(args, settings)
    with _open(args.file) as source:
        store, size = open_store(args.state_dir), args.size or (1920, 1080)
        with closing(Rehearsal(settings, store, seed=launch.seed(args), size=size)) as table:
            if shortcut:
                shortcut.take(table.table, table.machine.flow)
                table.step()
            for number, line in enumerate(_lines(source), 1):
                try:
                    obey(table, line)
                except UserError as error:
                    raise UserError(f"line {number}: {error}") from error
                if table.table.quitting:
                    break
    return 0


def obey(table: Rehearsal, line: str) -> None:
    """Carry out one line. Blank lines, and those that begin with #, do nothing."""
    if len(line) > LONGEST_LINE:
        raise UserError(f"a line may have {LONGEST_LINE} characters at most")
    verb, rest = [*line.strip().split(maxsplit=1), "", ""][:2]
    if not verb or verb.startswith("#"):
        return
    if verb.lower() not in _COMMANDS:
        raise UserError(f"there is no command {verb[:40]!r}; choose from {', '.join(_COMMANDS)}")
    _COMMANDS[verb.lower()](table, rest)


def _open(path: Path | None) -> BinaryIO:
    try:
        return path.open("rb") if path and str(path) != "-" else sys.stdin.buffer
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}") from error


def _lines(source: BinaryIO) -> Iterator[str]:
    for line in iter(partial(source.readline, 4 * LONGEST_LINE + 8), b""):
        yield line.decode("utf-8-sig", "replace").rstrip("\r\n")


def _button(verb: Callable[[Rehearsal, int, str], None], table: Rehearsal, rest: str) -> None:
    words = rest.lower().split()
    if words == [Button.TABLE]:
        verb(table, SHARED, Button.TABLE)
        return
    if len(words) != 2:
        raise UserError("name a seat and a button, as in: press 1 ok")
    seats = {"shared": SHARED, **{str(seat): seat for seat in table.table.seats}}
    buttons = (*PANEL, Button.CUP)
    if words[0] not in seats:
        raise UserError(f"there is no seat {words[0][:40]!r}; choose from {', '.join(seats)}")
    if words[1] not in buttons:
        raise UserError(f"there is no button {words[1][:40]!r}; choose from {', '.join(buttons)}")
    verb(table, seats[words[0]], words[1])


def _key(table: Rehearsal, name: str) -> None:
    name = {"esc": "escape"}.get(name.lower(), name)
    try:
        key_code(name)
    except ValueError as error:
        raise UserError(str(error)) from error
    table.key(name)


def _click(table: Rehearsal, rest: str) -> None:
    if len(words := rest.split()) != 2:
        raise UserError("give a place in pixels, as in: click 960 540")
    width, height = table.machine.size
    table.click(_number(words[0], width - 1), _number(words[1], height - 1))


def _number(word: str, most: int) -> int:
    if word.isascii() and word.isdecimal() and len(word) < 12 and int(word) <= most:
        return int(word)
    raise UserError(f"write a whole number from 0 to {most}, not {word[:40]!r}")


def _shot(table: Rehearsal, name: str) -> None:
    if not name.lower().endswith(".png") or not name.isprintable():
        raise UserError("name a PNG file, as in: shot table.png")
    try:
        table.shot(Path(name))
    except (OSError, pygame.error) as error:
        raise UserError(f"{name}: cannot be written: {error}") from error


def _no_arguments(command: Callable[[Rehearsal], None], table: Rehearsal, rest: str) -> None:
    if rest:
        raise UserError(f"nothing may follow this command, but {rest[:40]!r} does")
    command(table)


def _show(table: Rehearsal) -> None:
    print(json.dumps(table.show()), flush=True)


_COMMANDS: dict[str, Callable[[Rehearsal, str], None]] = {
    "press": partial(_button, Rehearsal.press),
    "down": partial(_button, Rehearsal.down),
    "up": partial(_button, Rehearsal.up),
    "key": _key,
    "type": Rehearsal.type,
    "click": _click,
    "wait": lambda table, ms: table.wait(_number(ms, LONGEST_WAIT_MS) / 1000),
    "settle": partial(_no_arguments, Rehearsal.settle),
    "shot": _shot,
    "show": partial(_no_arguments, _show),
}
