"""The owner's side of a running table: the cabinet file, the PIN's standing and the wiring."""

import logging
import math
import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol

from hardware.driver import Control
from kiosk.base.errors import UserError
from kiosk.cabinet import Cabinet, last_good
from kiosk.cabinet.rig import CabinetRig
from kiosk.draw.panel import Card
from kiosk.draw.theme import AMBER
from kiosk.owner.button_monitor import ButtonMonitor
from kiosk.owner.pin_lockout import PinLockout
from kiosk.sheets.questions import Notice
from kiosk.table.scene import Navigator
from kiosk.table.table import Table

log = logging.getLogger(__name__)

#: A file of this name in the state folder takes the PIN away.
RESET = "reset-pin"
#: Minutes after its start in which a built-in table with no PIN lets one be chosen.
FIRST_PIN_MINUTES = 5

_NOTICE_SECONDS = 60.0


class OpenWizard(Protocol):
    """The wiring wizard, as far as the session needs to know it."""

    def tick(self) -> None: ...
    def close(self) -> None: ...


class OwnerSession:
    def __init__(self, table: Table, navigator: Navigator, rig: CabinetRig) -> None:
        self.table, self.navigator, self.rig = table, navigator, rig
        self.pin_lockout = PinLockout(table.saves)
        self.button_monitor = ButtonMonitor(table.saves.store, self.wired(), table.time.now)
        #: While there is one, it has every button and key.
        self.wizard: OpenWizard | None = None
        self._started_at = table.time.now
        #: The request to reset the PIN, until that has been done.
        self._reset: Path | None = None

    @property
    def pin(self) -> str | None:
        return None if self._reset else self.table.settings.cabinet.owner.pin

    def wired(self) -> list[Control]:
        return [wire.control for wire in self.table.settings.cabinet.wires() if not wire.is_lamp]

    def boot(self) -> None:
        settings = self.table.settings
        if settings.path is None:
            return
        if not settings.blank and not settings.fault:
            self._keep_a_copy()
        if settings.state and os.path.lexists(settings.state / RESET):
            self._reset_pin(settings.state / RESET)
        if not settings.blank:
            self._tell_the_news()

    def save(self, changes: Mapping[str, Any], *, mending: bool = False) -> None:
        """Change the file and the table, or neither. Only `mending` replaces a faulty file."""
        from kiosk.cabinet.writing import update  # Here, as tomlkit is slow to import.

        settings = self.table.settings
        assert settings.path
        faulty = mending and settings.fault and last_good.best(settings.path, None).fault
        instead = last_good.fallback(settings.path, settings.state) if faulty else None
        if self._reset:
            changes = {"owner.pin": None, **changes}
        self._adopt(update(settings.path, changes, instead=instead))
        self._keep_a_copy()
        self._forget_the_reset()

    def change(self, changes: Mapping[str, Any], *, mending: bool = False) -> bool:
        """As `save`, but a failure is shown on the screen."""
        try:
            self.save(changes, mending=mending)
        except UserError as error:
            log.error("%s", error)
            self.notify("Not saved", f"{error}\nNothing has changed.")
            return False
        return True

    def notify(self, title: str, text: str, seconds: float = _NOTICE_SECONDS) -> Notice:
        notice = Notice(Card(title, text, icon="warning", colour=AMBER), timeout=seconds)
        self.table.pause.open(notice)
        return notice

    def close_wizard(self) -> None:
        if self.wizard:
            self.wizard.close()
            self.wizard = None
            self.rig.wire(self.table.settings.cabinet)
            self._tell_of_the_pins()

    def why_barred(self) -> str:
        """Why the owner's menu cannot be opened now, or nothing if it can."""
        settings = self.table.settings
        if settings.path is None:
            return "It needs a cabinet file: start with --config."
        late = self._started_at + 60 * FIRST_PIN_MINUTES
        if settings.locked and not self.pin and self.table.time.reached(late):
            return (
                f"No PIN yet. Restart the table, and choose one within {FIRST_PIN_MINUTES} minutes."
            )
        return ""

    def _adopt(self, cabinet: Cabinet) -> None:
        """The file may also have been changed by hand since it was last read."""
        table, old = self.table, self.table.settings
        blank = old.blank and not cabinet.wires()
        table.configure(replace(old, cabinet=cabinet, fault="", blank=blank))
        if _wiring(cabinet) != _wiring(old.cabinet):
            self.button_monitor.start_again(self.wired())
            table.shared.in_use = cabinet.shared_panel
            table.keyboard = not cabinet.wires()
            if not self.wizard:
                self.rig.wire(cabinet)
        if gone := set(old.seats) - set(table.seats):
            if gone & table.evening.players.keys():
                self.navigator.new_group()
            elif table.pause.top and table.pause.top.seat in gone:
                table.pause.clear()

    def _keep_a_copy(self) -> None:
        settings = self.table.settings
        if settings.locked and settings.path and settings.state and not settings.blank:
            last_good.keep(settings.path, settings.state)

    def _reset_pin(self, request: Path) -> None:
        """If the file cannot be changed now, the request stands until it can."""
        self._reset = request
        self.pin_lockout.clear()
        if self.table.settings.cabinet.owner.pin is None and not self.table.settings.fault:
            self._forget_the_reset()
        elif not self.table.settings.fault:
            self.change({})
        if not self.table.settings.blank:
            text = "Press the table button, go to Owner’s menu and choose a new one"
            soon = f", within {FIRST_PIN_MINUTES} minutes" if self.table.settings.locked else ""
            self.notify("The PIN has been reset", f"{text}{soon}.")

    def _forget_the_reset(self) -> None:
        request, self._reset = self._reset, None
        try:
            if request:
                request.unlink(missing_ok=True)
        except OSError as error:
            log.error("Cannot remove %s: %s", request, error.strerror)
            self.notify("Remove this file", f"{request} will reset the PIN at every start.")

    def _tell_the_news(self) -> None:
        settings = self.table.settings
        if settings.locked and not self.pin:
            self.table.announce("Owner: choose a PIN now, in the table’s menu", "lock")
        if settings.fault:
            text = f"{settings.fault}\nThe last good file is in use."
            self.notify("The cabinet file is faulty", text)
        self._tell_of_the_pins()

    def _tell_of_the_pins(self) -> None:
        if trouble := self.rig.trouble:
            log.error("%s", trouble)
            notice = self.notify("Buttons are out", f"{trouble[0].upper()}{trouble[1:]}.", math.inf)
            notice.alive = lambda: self.rig.trouble


def _wiring(cabinet: Cabinet) -> object:
    return cabinet.wires(), cabinet.gpio, cabinet.board
