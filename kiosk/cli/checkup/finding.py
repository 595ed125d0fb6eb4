"""This module defines `Finding`, and the helpers that checks use to report on permissions."""

import getpass
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

AS_THE_KIOSKS_USER = "Run this as the kiosk's user, as in `sudo -u lastcall lastcall doctor`."


class Finding(NamedTuple):
    """A finding is one result of a check: a verdict, what was found, and how to mend it."""

    #: "FAIL" is for what the table needs, and "warn" for what it can play without.
    verdict: Literal["ok", "warn", "FAIL"]
    text: str
    mend: str = ""


def barred(devices: Iterable[Path]) -> bool:
    """Whether this user lacks permission to read or write any one of the devices."""
    return not all(os.access(device, os.R_OK | os.W_OK) for device in devices)


def join(group: str) -> str:
    return f"Run `sudo usermod -aG {group} {getpass.getuser()}`, then restart the machine."
