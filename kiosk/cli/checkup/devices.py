"""This module checks the screen, the speaker and this user's permission to use them."""

import os
import sys
from collections.abc import Iterator
from ctypes.util import find_library
from functools import partial
from pathlib import Path

import pygame

from kiosk.base import sound_outputs
from kiosk.base.screen_wait import connectors, has_a_desktop
from kiosk.base.sound import Speaker
from kiosk.base.status import Status
from kiosk.cabinet import Cabinet
from kiosk.cli.checkup.finding import Finding, barred, join

#: What SDL loads to draw without a desktop, and the package that has each.
_LIBRARIES = {"drm": "libdrm2", "gbm": "libgbm1", "EGL": "libegl1", "udev": "libudev1"}
_GROUPS = {"video": "dri/card*", "render": "dri/renderD*", "input": "input/event*"}


def _on_a_desktop() -> bool:
    return sys.platform != "linux" or has_a_desktop(os.environ)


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


def sound(root: Path, cabinet: Cabinet | None, seen: Status | None) -> Iterator[Finding]:
    chosen = seen.chosen_sound if seen else cabinet and cabinet.sound.output
    speaker = Speaker(0, partial(sound_outputs.find, root))
    speaker.output = chosen or None
    in_use = seen.sound if seen else speaker.playing_on if speaker.working else ""
    speaker.close()
    others = ", ".join(output.name for output in speaker.outputs() if output.name != in_use)
    if not in_use:
        why = f" ({speaker.trouble})" if speaker.trouble else ""
        yield Finding("warn", f"No sound, so the table plays in silence{why}.", _mend_sound(root))
    elif chosen and not speaker.is_chosen(in_use):
        mend = "Connect it, or choose another under Speaker in the owner's menu."
        yield Finding("warn", f"Sound goes to {in_use}, because {chosen} cannot be used.", mend)
    else:
        yield Finding(
            "ok", f"Sound goes to {in_use}." + (f" Also here: {others}." if others else "")
        )


def _mend_sound(root: Path) -> str:
    if sys.platform != "linux":
        return "Choose an output in the system's sound settings."
    outputs = list(root.glob("dev/snd/pcm*p"))
    if barred(outputs):
        return join("audio")
    plug_in = "Plug in a USB sound adapter, or use a screen with speakers."
    return f"Close any program that holds the card. {plug_in}" if outputs else plug_in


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
