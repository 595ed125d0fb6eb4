"""Waits for a screen that is switched on after the Pi, because SDL cannot start without one."""

import logging
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from kiosk.base.systemd import Notifier

log = logging.getLogger(__name__)

#: With no display, SDL silently falls back on one of these video drivers, which show nothing.
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_WAITING = "Waiting for a screen to be connected and switched on"
_POLL_SECONDS = 1.0
#: How long systemd is asked to allow for the rest of start-up, once a screen appears.
_START_SECONDS = 90


def connectors(drm: Path) -> dict[str, bool]:
    """Each video socket by name, such as HDMI-A-1, and whether it has a screen."""
    found: dict[str, bool] = {}
    for status in sorted(drm.glob("card*-*/status")):
        name = status.parent.name.partition("-")[2]
        # A connector can vanish while it is being read. A writeback connector is skipped, because
        # it sends the picture to memory and never has a screen.
        with suppress(OSError):
            if not name.startswith("Writeback"):
                found[name] = status.read_text().strip() == "connected" or found.get(name, False)
    return found


def has_a_desktop(environment: Mapping[str, str]) -> bool:
    """Whether an X11 or Wayland desktop is running."""
    return bool(environment.get("DISPLAY") or environment.get("WAYLAND_DISPLAY"))


def draws_without_a_desktop(environment: Mapping[str, str]) -> bool:
    """Whether SDL will draw straight to a screen, by its KMSDRM driver."""
    drivers = (environment.get("SDL_VIDEODRIVER") or "x11,kmsdrm").lower().split(",")
    return drivers[0] == "kmsdrm" or ("kmsdrm" in drivers and not has_a_desktop(environment))


def wait_for_screen(
    notifier: Notifier,
    drm: Path = Path("/sys/class/drm"),
    sleep: Callable[[float], None] = time.sleep,
) -> None:
    """Block until a screen is connected. A machine with no video sockets does not wait.

    Call this before pygame starts. After that, SIGTERM arrives as a pygame event, which this loop
    does not read, so the service could not be stopped while it waits.
    """
    if not _screen_is_missing(drm):
        return
    log.warning(_WAITING)
    notifier.status(_WAITING)
    while _screen_is_missing(drm):
        notifier.still_starting(_START_SECONDS)
        sleep(_POLL_SECONDS)
    notifier.status("Starting")


def _screen_is_missing(drm: Path) -> bool:
    found = connectors(drm)
    return bool(found) and not any(found.values())
