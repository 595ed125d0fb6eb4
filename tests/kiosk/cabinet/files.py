"""Cabinet files for tests."""

from pathlib import Path

import pytest

from kiosk.base import assets
from kiosk.base.errors import UserError
from kiosk.cabinet.loading import parse

EXAMPLES = {path.stem: path for path in sorted(assets.find("cabinets").glob("*.toml"))}
FIVE_SEATS = EXAMPLES["gpio-5-seats"].read_text()
FILE = Path("/etc/bar/cabinet.toml").absolute()
PINS = "gpio = { left = 5, ok = 6, right = 7, call = 8, peek = 9 }"
USB = "usb = { left = 0, ok = 1, right = 2, call = 3, peek = 4 }"


def cabinet(text):
    return parse(text, FILE)


def complaint(text):
    with pytest.raises(UserError) as raised:
        cabinet(text)
    return str(raised.value).removeprefix(f"{FILE}, ")
