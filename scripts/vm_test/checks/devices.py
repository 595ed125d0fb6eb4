"""Checks of devices that come late, go away and return."""

from pathlib import Path

from scripts.vm_test.cabinet import DEVICES, Cabinet
from scripts.vm_test.qemu import PATIENCE, expect, until

_SCREEN = "/sys/class/drm/card0-Virtual-1/status"
_WAV_HEADER = 44


def encoders(cabinet: Cabinet) -> None:
    """Two identical encoders keep their seats when they are plugged back in the other order."""
    cabinet.wired()
    cabinet.plug(*DEVICES.values())
    cabinet.wait("every seat", lambda screen: not screen.out)
    cabinet.unplug(DEVICES[3])
    cabinet.wait_for_text("Seat 3 is out: the USB encoder is unplugged")
    _expect_heard(cabinet, 4)
    cabinet.unplug(DEVICES[4])
    cabinet.wait("both seats to be out", lambda screen: {3, 4} <= set(screen.out))
    for seat in (4, 3):
        cabinet.plug(DEVICES[seat])
        _expect_heard(cabinet, seat)
    _expect_heard(cabinet, 4)


def board(cabinet: Cabinet) -> None:
    """The serial board's seat goes out when it is unplugged, and returns with its lamps."""
    cabinet.wired()
    cabinet.plug(*DEVICES.values())
    _expect_heard(cabinet, 5)
    cabinet.unplug("board")
    cabinet.wait_for_text("Seat 5 is out: the board is unplugged")
    cabinet.plug("board")
    until("the board's lamps", lambda: "5 " in cabinet.guest.read("/run/pico/lamps"))
    _expect_heard(cabinet, 5)


def sound(cabinet: Cabinet) -> None:
    """A USB sound card that comes late, goes and returns is played on each time."""
    cabinet.wired()
    guest = cabinet.guest

    def hear_a_press() -> bool:
        cabinet.press(0, "table")
        return _has_sound(guest.recording)

    for _ in range(2):
        until("the kiosk to have no sound", lambda: cabinet.status().get("sound") == "")
        guest.recording.unlink(missing_ok=True)
        guest.monitor("device_add", driver="usb-audio", id="card", audiodev="speaker")
        until("the kiosk to open the card", lambda: "QEMU" in cabinet.status()["sound"])
        until("a sound from the card", hear_a_press)
        guest.monitor("device_del", id="card")


def screen_off(cabinet: Cabinet) -> None:
    """With the screen off at boot, the service waits without restarting, and then draws."""
    cabinet.wired()
    cabinet.switch_off()
    cabinet.switch_on("video=Virtual-1:d")

    def waiting() -> bool:
        return "Waiting for a screen" in cabinet.service("StatusText")

    until("the service to wait", waiting, 2 * PATIENCE)
    pid = cabinet.service("MainPID")
    cabinet.guest.write(_SCREEN, b"on")
    expect(cabinet.wait_for_kiosk().pid == int(pid), "the service restarted")


def _expect_heard(cabinet: Cabinet, seat: int) -> None:
    cabinet.wait(f"seat {seat} to be in", lambda screen: seat not in screen.out)
    heard = cabinet.press(seat, "left").last_press
    expect(heard == [seat, "left"], f"seat {seat}'s blue was taken for {heard}")


def _has_sound(recording: Path) -> bool:
    return recording.exists() and any(recording.read_bytes()[_WAV_HEADER:])
