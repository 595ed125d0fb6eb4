"""This module checks the pins, serial board and USB encoders that the cabinet file names."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from hardware.board.driver import pico_ports
from hardware.gpio import GpioError, pi_pins
from kiosk.cabinet import Cabinet
from kiosk.cli.checkup.finding import Finding, barred, join


def gpio(root: Path, cabinet: Cabinet) -> Iterator[Finding]:
    pins = {wire.address for wire in cabinet.wires() if wire.on_pi}
    if not pins:
        yield Finding("ok", "No pins are used.")
        return
    yield _chip(root, cabinet.gpio.chip)
    for name, its_pins in _interfaces_on(root):
        if taken := ", ".join(f"GPIO{pin}" for pin in its_pins if pin in pins):
            mend = f"Turn {name} off in `sudo raspi-config`, under Interface Options."
            yield Finding("FAIL", f"{name} is on, and takes {taken}.", mend)


def _chip(root: Path, chip: int | None) -> Finding:
    if barred(root.glob("dev/gpiochip*")):
        return Finding("FAIL", "This user may not open the GPIO chip.", join("gpio"))
    try:
        with _somewhere_writable():
            pi_pins(chip).close()
    except GpioError as error:
        cause, _, mend = str(error).rpartition("; ")
        return Finding("FAIL", _sentence(cause), _sentence(mend))
    return Finding("ok", "The GPIO chip opens.")


@contextmanager
def _somewhere_writable() -> Iterator[None]:
    """Change to a temporary folder, because lgpio creates a pipe in the working directory."""
    before = Path.cwd()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        try:
            yield
        finally:
            # Under `sudo -u`, the original folder may be another user's home, which this user is
            # not allowed to enter again.
            with suppress(PermissionError):
                os.chdir(before)


def _sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def _interfaces_on(root: Path) -> Iterator[tuple[str, range]]:
    if (root / "dev/i2c-1").exists():
        yield "I2C", range(2, 4)
    if (root / "dev/spidev0.0").exists():
        yield "SPI", range(7, 12)
    # A Pi 5's console, ttyAMA10, is left out because it has its own socket and takes no pins.
    cmdline = root / "proc/cmdline"
    if cmdline.exists() and re.search(r"console=(ttyS0|ttyAMA0)\b", cmdline.read_text()):
        yield "Serial Port", range(14, 16)


def ports(root: Path, cabinet: Cabinet) -> Iterator[Finding]:
    kinds = {wire.kind for wire in cabinet.wires()}
    if "board" in kinds:
        yield _board(cabinet.board.port)
    if "usb" in kinds:
        yield _encoders(root, len({w.address[:2] for w in cabinet.wires() if w.kind == "usb"}))
    if not kinds & {"board", "usb"}:
        yield Finding("ok", "No board or USB encoder is used.")


def _board(named: str | None) -> Finding:
    found = [Path(port) for port in ([named] if named else pico_ports()) if Path(port).exists()]
    if not found:
        mend = "Plug the board in with a cable that carries data, or correct port under [board]."
        return Finding("FAIL", f"There is no board on {named or 'any USB port'}.", mend)
    if barred(found[:1]):
        return Finding("FAIL", f"This user may not open {found[0]}.", join("dialout"))
    return Finding("ok", f"The board's port is {found[0]}.")


def _encoders(root: Path, wanted: int) -> Finding:
    found = len(list(root.glob("dev/input/js*")))
    text = f"USB encoders: {found} plugged in, {wanted} in the cabinet file."
    if found < wanted:
        return Finding("FAIL", text, "Plug each encoder into the socket that it was set up in.")
    return Finding("ok", text)
