"""What a check has to say."""

import getpass
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple


class Finding(NamedTuple):
    #: "FAIL" is for what the table needs, and "warn" for what it can play without.
    verdict: Literal["ok", "warn", "FAIL"]
    text: str
    mend: str = ""


def barred(devices: Iterable[Path]) -> bool:
    """Whether this user is shut out of any of them."""
    return not all(os.access(device, os.R_OK | os.W_OK) for device in devices)


def join(group: str) -> str:
    return f"Run `sudo usermod -aG {group} {getpass.getuser()}`, then restart the machine."
