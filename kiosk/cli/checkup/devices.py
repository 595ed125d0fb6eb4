"""This module checks the screen, the speaker and this user's permission to use them."""

import os
import sys
from collections.abc import Iterator
from ctypes.util import find_library
from pathlib import Path

import pygame

from kiosk.base.screen_wait import connectors
from kiosk.cli.checkup.finding import Finding, barred, join

#: What SDL loads to draw without a desktop, and the package that has each.
_LIBRARIES = {"drm": "libdrm2", "gbm": "libgbm1", "EGL": "libegl1", "udev": "libudev1"}
_GROUPS = {"video": "dri/card*", "render": "dri/renderD*", "input": "input/event*"}


def _on_a_desktop() -> bool:
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def display(root: Path) -> Iterator[Finding]:
    if _on_a_desktop():
        yield Finding("ok", "A desktop is running.")
        return
    yield _screen(connectors(root / "sys/class/drm"))
    if not getattr(pygame, "IS_CE", False):
        mend = "Uninstall both pygame and pygame-ce, then install pygame-ce alone."
        yield Finding("FAIL", "This pygame cannot draw without a desktop.", mend)
    if missing := [package for name, package in _LIBRARIES.items() if not find_library(name)]:
        mend = f"Run `sudo apt install {' '.join(missing)}`."
        yield Finding("FAIL", "Libraries that SDL needs are missing.", mend)


def _screen(sockets: dict[str, bool]) -> Finding:
    if not sockets:
        mend = "On a Pi, put dtoverlay=vc4-kms-v3d in /boot/firmware/config.txt and restart."
        return Finding("FAIL", "There is no desktop and no graphics driver.", mend)
    if lit := [name for name, connected in sockets.items() if connected]:
        return Finding("ok", f"A screen is on {', '.join(lit)}.")
    mend = "Switch the screen on, and check its cable."
    return Finding("FAIL", f"There is no screen on {' or '.join(sockets)}.", mend)


def sound(root: Path) -> Iterator[Finding]:
    try:
        pygame.mixer.init()
    except pygame.error as error:
        mend = _mend_sound(list(root.glob("dev/snd/pcm*p")))
        yield Finding("warn", f"No sound, so the table plays in silence ({error}).", mend)
    else:
        pygame.mixer.quit()
        yield Finding("ok", "The sound device opens.")


def _mend_sound(outputs: list[Path]) -> str:
    if not outputs:
        return "Plug in a USB sound adapter, or use a screen with speakers."
    if barred(outputs):
        return join("audio")
    return "A running kiosk may hold it. If not, name a card from `aplay -l` in /etc/asound.conf."


def permissions(root: Path) -> Iterator[Finding]:
    if _on_a_desktop():
        yield Finding("ok", "The desktop grants the screen and the keyboard.")
    elif os.geteuid() == 0:
        mend = "On a cabinet, run this as the service's user, with `sudo -u lastcall`."
        yield Finding("warn", "Root may open anything, so this proves nothing.", mend)
    else:
        yield from _groups(root / "dev")


def _groups(dev: Path) -> Iterator[Finding]:
    missing = [group for group, devices in _GROUPS.items() if barred(dev.glob(devices))]
    for group in missing:
        yield Finding("FAIL", f"This user may not open /dev/{_GROUPS[group]}.", join(group))
    if not missing:
        yield Finding("ok", "This user may open the screen and the keyboards.")
