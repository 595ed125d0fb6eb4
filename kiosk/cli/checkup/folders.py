"""This module checks the cabinet file and the state folder."""

import getpass
import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from kiosk.base.errors import UserError
from kiosk.cabinet import Cabinet, load
from kiosk.cli.checkup.finding import AS_THE_KIOSKS_USER, Finding
from kiosk.store import past_games

_MEGABYTE = 1_000_000
#: The free space to ask for, which is enough for the store at its largest.
_SPACE_WANTED = 100 * _MEGABYTE


def cabinet_file(path: Path) -> tuple[Cabinet | None, list[Finding]]:
    """Load and check the cabinet file. The cabinet returned is None if the file is faulty."""
    unwritable = list(_writable(path.parent))
    if not os.path.lexists(path):
        text = f"There is no {path} yet. A cabinet's wizard will write it."
        return Cabinet(), [Finding("ok", text), *unwritable]
    try:
        return load(path), [Finding("ok", f"{path} is understood."), *unwritable]
    except UserError as error:
        mend = "Correct the file, or delete it to run the wizard again."
        if not os.access(path, os.R_OK):
            mend = AS_THE_KIOSKS_USER
        return None, [Finding("FAIL", str(error), mend), *unwritable]


def state_folder(root: Path, folder: Path) -> Iterator[Finding]:
    yield from _writable(folder)
    yield _free_space(_nearest(folder))
    if os.access(_nearest(folder), os.R_OK | os.X_OK):
        yield from _saves(folder)
    cmdline = root / "proc/cmdline"
    if cmdline.exists() and re.search("overlayroot=tmpfs|boot=overlay", cmdline.read_text()):
        mend = "Turn it off in `sudo raspi-config`, under Performance Options."
        yield Finding("FAIL", "The overlay file system forgets saves at each restart.", mend)
    elif _file_system(root, folder) in ("tmpfs", "ramfs"):
        mend = "Take that RAM disk out of /etc/fstab, or keep the saves in another folder."
        yield Finding("FAIL", f"{folder} is on a RAM disk, so a restart forgets the saves.", mend)


def _file_system(root: Path, folder: Path) -> str:
    """The type of file system that a folder is on, where Linux says."""
    mounts = root / "proc/mounts"
    lines = mounts.read_text("utf-8", "replace").splitlines() if mounts.exists() else []
    # A later mount hides an earlier one in the same place.
    types = {Path(line.split()[1].replace("\\040", " ")): line.split()[2] for line in lines}
    real = _nearest(folder).resolve()
    return next((types[path] for path in (real, *real.parents) if path in types), "")


def _nearest(folder: Path) -> Path:
    """The folder if it exists, and otherwise its nearest ancestor that does."""
    return next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))


def _writable(wanted: Path) -> Iterator[Finding]:
    folder = _nearest(wanted)
    if not folder.is_dir():
        yield Finding("FAIL", f"{folder} is not a folder.", "Move it out of the way.")
    elif sys.platform != "win32" and os.statvfs(folder).f_flag & os.ST_RDONLY:
        mend = "Restart. If it stays read-only, the card is worn out: replace it."
        yield Finding("FAIL", f"{folder} is on a read-only disk.", mend)
    elif not os.access(folder, os.R_OK | os.W_OK | os.X_OK):
        mend = f"Run this as the kiosk's user. If that is {getpass.getuser()}, make it the owner."
        yield Finding("FAIL", f"This user may not write to {wanted}.", mend)


def _free_space(folder: Path) -> Finding:
    free = shutil.disk_usage(folder if folder.is_dir() else folder.parent).free
    text = f"{free // _MEGABYTE:,} MB are free."
    if free >= _SPACE_WANTED:
        return Finding("ok", text)
    mend = "Make room, with `sudo apt clean` and `sudo journalctl --vacuum-size=20M`."
    mend = mend if sys.platform == "linux" else "Make room on that disk."
    return Finding("FAIL" if free < _MEGABYTE else "warn", text, mend)


def _saves(folder: Path) -> Iterator[Finding]:
    try:
        yield Finding("ok", f"Games saved in {folder}: {sum(1 for _ in past_games(folder))}.")
    except UserError as error:
        mend = "The kiosk sets a damaged file aside as it starts. For a newer file, upgrade."
        yield Finding("FAIL", str(error), mend)
    if damaged := sorted(path.name for path in folder.glob("damaged-*")):
        mend = "If this happens again, replace the card. The folders can be deleted."
        yield Finding("warn", f"Damaged saves were set aside in {', '.join(damaged)}.", mend)
