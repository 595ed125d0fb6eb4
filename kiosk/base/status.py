"""Passes what the running table sees to `lastcall doctor`, through a small file.

The service keeps the file in RAM, in the folder that systemd gives it. Any other table keeps it in
its state folder.
"""

import json
import logging
import math
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, fields
from pathlib import Path

log = logging.getLogger(__name__)

FILE = "status.json"
_LOOK_SECONDS, _TOUCH_SECONDS = 1.0, 5.0
#: A file that has not been touched for this long was left by a table that has died or frozen.
_STALE_SECONDS = 30.0


@dataclass(frozen=True)
class Status:
    """What a running table can and cannot do. Each field has a default, and is plain JSON."""

    #: The name of SDL's video driver.
    display: str = ""
    #: The sound output that is open, if any, and the one that the owner has chosen, if any.
    sound: str = ""
    chosen_sound: str = ""
    #: Whether the table is waiting to be taught its buttons.
    unwired: bool = False
    #: A sentence for each reason that seats are out.
    outages: tuple[str, ...] = ()
    #: Why the Pi's pins will not open.
    pins_trouble: str = ""
    #: What was wrong with the cabinet file when the table read it.
    file_fault: str = ""
    #: Why games are not being saved.
    saves_trouble: str = ""
    #: The host and port that phones are served on, and whether any has got through to it.
    phones_address: str = ""
    phones_reached: bool = False
    #: Why phones cannot be served, although they are switched on.
    phones_trouble: str = ""


class Publisher:
    """Keeps the file up to date while the table runs. A failure to write it is only logged."""

    def __init__(self, state: Path, look: Callable[[], Status]) -> None:
        self._file = Path(os.environ.get("RUNTIME_DIRECTORY") or state, FILE)
        self._look = look
        self._written: Status | None = None
        self._look_at = self._touch_at = -math.inf
        self._failing = False

    def tick(self, now: float) -> None:
        """Call this on every frame, with the monotonic time."""
        if now < self._look_at:
            return
        self._look_at = now + _LOOK_SECONDS
        try:
            self._publish(self._look(), now)
        except OSError as error:
            if not self._failing:
                log.warning("The doctor will not see this table: %s", error)
            self._written, self._failing = None, True

    def close(self) -> None:
        with suppress(OSError):  # The file soon goes stale anyway.
            self._file.unlink()

    def _publish(self, status: Status, now: float) -> None:
        if status != self._written:
            draft = self._file.with_suffix(".new")
            draft.write_text(json.dumps(asdict(status)), encoding="utf-8")
            draft.replace(self._file)
            self._written, self._failing = status, False
        elif now >= self._touch_at:
            self._touch_at = now + _TOUCH_SECONDS
            os.utime(self._file)


def read(folder: Path) -> Status | None:
    """What the table that publishes in this folder sees, or None if no table does.

    Raises PermissionError if the table is another user's.
    """
    file = folder / FILE
    try:
        if abs(time.time() - file.stat().st_mtime) > _STALE_SECONDS:
            return None
        found = json.loads(file.read_text(encoding="utf-8"))
    except (FileNotFoundError, NotADirectoryError, ValueError):  # A power cut can leave it empty.
        return None
    known = {each.name: found[each.name] for each in fields(Status) if each.name in found}
    known["outages"] = tuple(known.get("outages", ()))
    return Status(**known)
