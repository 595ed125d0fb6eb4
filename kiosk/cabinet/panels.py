"""How a panel's buttons and lamps are wired."""

from typing import Annotated, Any

from pydantic import BeforeValidator

from hardware.driver import PANEL, Button
from kiosk.cabinet.pins import Pin
from kiosk.cabinet.section import Section, fold_keys


def _by_button(*buttons: Button) -> BeforeValidator:
    def check(table: Any) -> Any:
        return fold_keys(table, buttons, "button")

    return BeforeValidator(check)


class Panel(Section):
    gpio: Annotated[dict[Button, Pin], _by_button(*PANEL, Button.CUP)] = {}

    @property
    def wired(self) -> bool:
        return bool(self.gpio)


class TableButton(Section):
    gpio: Pin | None = None
