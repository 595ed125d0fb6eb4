"""Waiting for a screen that is switched on after the Pi. SDL cannot start without one."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from kiosk.base.systemd import Notifier

log = logging.getLogger(__name__)

_WAITING = "Waiting for a screen to be connected and switched on"
_POLL_SECONDS = 1.0
#: What is left for the start itself, once a screen appears.
_START_SECONDS = 90


def connectors(drm: Path) -> dict[str, bool]:
    """Each video socket by name, such as HDMI-A-1, and whether it has a screen."""
    found: dict[str, bool] = {}
    for status in sorted(drm.glob("card*-*/status")):
        name = status.parent.name.partition("-")[2]
        # A connector can vanish as it is read, and a writeback one leads only to memory.
        with suppress(OSError):
            if not name.startswith("Writeback"):
                found[name] = status.read_text().strip() == "connected" or found.get(name, False)
    return found


def wait_for_screen(
    notifier: Notifier,
    drm: Path = Path("/sys/class/drm"),
    sleep: Callable[[float], None] = time.sleep,
) -> None:
    """Call it before pygame starts: from then on SIGTERM is an event, which this does not read."""
    if not _dark(drm):
        return
    log.warning(_WAITING)
    notifier.status(_WAITING)
    while _dark(drm):
        notifier.still_starting(_START_SECONDS)
        sleep(_POLL_SECONDS)
    notifier.status("Starting")


def _dark(drm: Path) -> bool:
    found = connectors(drm)
    return bool(found) and not any(found.values())
