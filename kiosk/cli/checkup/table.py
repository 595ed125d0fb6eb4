"""This module checks that the table is running, and reports what it says about itself."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from kiosk.base import folders, status
from kiosk.base.screen_wait import UNSEEN_DRIVERS
from kiosk.base.status import Status
from kiosk.cli.checkup.finding import AS_THE_KIOSKS_USER, Finding

# These are the installer's and the unit's paths, below the root of the file system.
_UNIT = "etc/systemd/system/lastcall.service"
_FILE, _STATE, _RUNTIME = "etc/lastcall/cabinet.toml", "var/lib/lastcall", "run/lastcall"

_RESTART = "`sudo systemctl restart lastcall`"


class Target(NamedTuple):
    """The table that the doctor has been asked about."""

    file: Path
    state: Path
    is_the_service: bool
    #: The folder in which it publishes its status, if it is running.
    runtime: Path


def target(root: Path, file: Path | None, state: Path | None) -> Target:
    """Where the service is installed, it is the target unless another state folder is named."""
    if (root / _UNIT).exists() and (state is None or state.resolve() == (root / _STATE).resolve()):
        return Target(file or root / _FILE, root / _STATE, True, root / _RUNTIME)
    state = folders.state_dir(state)
    return Target(folders.config(file), state, False, state)


def running(table: Target) -> tuple[Status | None, list[Finding]]:
    """Find out whether the table is running. The status returned is None if that is not known."""
    try:
        seen = status.read(table.runtime)
    except PermissionError:
        mend = AS_THE_KIOSKS_USER
        return None, [Finding("FAIL", "This user may not ask the running table.", mend)]
    if seen:
        return seen, list(_troubles(seen)) or [Finding("ok", "It is running.")]
    if table.is_the_service:
        return None, [_why_not_running()]
    return None, [Finding("ok", "None is running, so the doctor tries the devices itself.")]


def seats(seen: Status) -> Iterator[Finding]:
    for sentence in seen.outages:
        yield Finding("FAIL", f"{sentence}.", "The seat comes back by itself once that is mended.")
    if seen.unwired:
        mend = "Follow the wizard on the table's screen."
        yield Finding("FAIL", "The table does not know its buttons yet.", mend)
    elif not seen.outages:
        yield Finding("ok", "Every seat can be read.")


def _troubles(seen: Status) -> Iterator[Finding]:
    if seen.display in UNSEEN_DRIVERS:
        text = f"It is running on SDL's {seen.display} driver, which shows nothing."
        yield Finding("FAIL", text, "Start it without SDL_VIDEODRIVER.")
    if seen.file_fault:
        text = "It is running without its cabinet file, which was faulty when it started."
        yield Finding("FAIL", text, f"Once the file is right, run {_RESTART}.")
    if seen.saves_trouble:
        mend = "See State folder, below. A restart would lose the moves that are not saved."
        yield Finding("FAIL", f"It says: {seen.saves_trouble}", mend)


def _why_not_running() -> Finding:
    try:
        answer = subprocess.run(
            ["systemctl", "show", "--property=ActiveState,StatusText", "lastcall.service"],
            capture_output=True,
            text=True,
            check=True,
            timeout=30,
        )
    except (OSError, subprocess.SubprocessError) as error:
        return Finding("FAIL", f"The service is not running, and systemd cannot be asked: {error}")
    service = dict(line.partition("=")[::2] for line in answer.stdout.splitlines())
    state, log = service.get("ActiveState"), "`journalctl -u lastcall -b`"
    if state == "active":
        return Finding("FAIL", "The service is not answering.", f"Read {log}, then run {_RESTART}.")
    if state == "activating":
        text = f"The service has not finished starting. {service.get('StatusText', '')}".strip()
        return Finding("FAIL", text, f"If this lasts, {log} says why.")
    return Finding("FAIL", "The service is not running.", "Run `sudo systemctl start lastcall`.")
