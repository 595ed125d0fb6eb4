"""A copy of the last good cabinet file, for a built-in table to fall back on."""

import logging
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kiosk.base.errors import UserError
from kiosk.base.typed_toml import read_text
from kiosk.cabinet.loading import load, parse
from kiosk.cabinet.model import Cabinet, Owner

log = logging.getLogger(__name__)

LAST_GOOD = "last-good-cabinet.toml"
_PIN = re.compile(r"^[^#\n]*?(scrypt:[0-9a-f:]{16,})", re.MULTILINE)


class Found(NamedTuple):
    cabinet: Cabinet
    fault: str = ""
    #: Nothing says how the table is wired.
    blank: bool = False


def best(path: Path, state: Path | None) -> Found:
    try:
        cabinet = load(path) if os.path.lexists(path) else Cabinet()
    except UserError as error:
        log.error("%s", error)
        cabinet = parse(text := fallback(path, state), path)
        return Found(cabinet if text else _only_the_pin(path), str(error), blank=not text)
    return Found(cabinet, blank=not cabinet.model_fields_set)


def fallback(path: Path, state: Path | None) -> str:
    """The text of the last good file, or none."""
    if state and os.path.lexists(state / LAST_GOOD):
        try:
            parse(text := read_text(state / LAST_GOOD), path)
        except UserError as error:
            log.error("The last good cabinet file is no use either: %s", error)
        else:
            return text
    return ""


def keep(path: Path, state: Path) -> None:
    """Copy the file, if it has changed. The table does not need the copy to go on."""
    copy = state / LAST_GOOD
    try:
        text = read_text(path)
        if not copy.exists() or copy.read_bytes() != text.encode():
            from kiosk.cabinet.writing import replace  # Here, as tomlkit is slow to import.

            parse(text, path)
            replace(copy, text)
    except (OSError, UserError) as error:
        log.warning("Cannot keep a copy of the cabinet file: %s", error)


def _only_the_pin(path: Path) -> Cabinet:
    """A slip in the file must not hand the table to the next guest."""
    with suppress(UserError):  # Then it is the very fault that is being reported.
        if found := _PIN.search(read_text(path)):
            return Cabinet(owner=Owner(pin=found[1]))
    return Cabinet()
