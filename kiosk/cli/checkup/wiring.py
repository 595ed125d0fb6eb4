"""This module checks the pins, serial board and USB encoders that the cabinet file names."""

import os
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame
from serial.tools.list_ports import comports

from hardware.board.driver import pico_ports
from hardware.gpio import GpioError, header_chip, pi_pins
from hardware.gpio_chips import holders
from kiosk.base.status import Status
from kiosk.cabinet import Cabinet
from kiosk.cli.checkup.finding import Finding, barred, join


def gpio(root: Path, cabinet: Cabinet, seen: Status | None) -> Iterator[Finding]:
    pins = {wire.address for wire in cabinet.wires() if wire.on_pi}
    if not pins:
        yield Finding("ok", "No pins are used.")
        return
    if sys.platform != "linux":
        mend = "Run the doctor on the Pi. To play here, leave out this cabinet file."
        yield Finding("warn", "This computer has no GPIO pins, so they are not checked.", mend)
        return
    if seen and not seen.pins_trouble:
        yield Finding("ok", "The running table has its pins.")
    elif findings := list(_chip_faults(root, cabinet.gpio.chip, pins)):
        yield from findings
    elif seen:
        yield _failure(seen.pins_trouble)
    else:
        yield Finding("ok", "The GPIO chip opens, and the pins are free.")
    for name, its_pins in _interfaces_on(root):
        if taken := ", ".join(f"GPIO{pin}" for pin in its_pins if pin in pins):
            mend = f"Turn {name} off in `sudo raspi-config`, under Interface Options."
            yield Finding("FAIL", f"{name} is on, and takes {taken}.", mend)


def _chip_faults(root: Path, chip: int | None, pins: set[int]) -> Iterator[Finding]:
    if barred(root.glob("dev/gpiochip*")):
        yield Finding("FAIL", "This user may not open the GPIO chip.", join("gpio"))
        return
    try:
        with _somewhere_writable():
            pi_pins(chip).close()
        held = holders(header_chip() if chip is None else chip, sorted(pins))
    except GpioError as error:
        yield _failure(str(error))
    except OSError as error:
        yield _failure(f"the GPIO chip lacks a pin ({error.strerror}); correct chip under [gpio]")
    else:
        for pin, holder in held.items():
            mend = "Stop the program or turn off the interface that has it, or use another pin."
            yield Finding("FAIL", f"GPIO{pin} is held by {holder}.", mend)


def _failure(message: str) -> Finding:
    """Split a message of the form "cause; what to do"."""
    cause, _, mend = message.rpartition("; ")
    return Finding("FAIL", _sentence(cause), _sentence(mend))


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
    cmdline = root / "proc/cmdline"
    if cmdline.exists() and _has_serial_console(cmdline.read_text()):
        yield "Serial Port", range(14, 16)


def _has_serial_console(cmdline: str) -> bool:
    # A stock Pi 4 names ttyS0 as a console, and then gives that driver no ports. A Pi 5's console,
    # ttyAMA10, has its own socket and takes no pins.
    has_ports = re.findall(r"\b8250\.nr_uarts=(\d+)", cmdline)[-1:] != ["0"]
    consoles = re.findall(r"\bconsole=(\w+)", cmdline)
    return "ttyAMA0" in consoles or ("ttyS0" in consoles and has_ports)


def ports(root: Path, cabinet: Cabinet) -> Iterator[Finding]:
    kinds = {wire.kind for wire in cabinet.wires()}
    if "board" in kinds:
        yield _board(cabinet.board.port)
    if "usb" in kinds:
        yield _encoders(root, len({w.address[:2] for w in cabinet.wires() if w.kind == "usb"}))
    if not kinds & {"board", "usb"}:
        yield Finding("ok", "No board or USB encoder is used.")


def _board(named: str | None) -> Finding:
    found = [port for port in ([named] if named else pico_ports()) if _is_there(port)]
    if not found:
        mend = "Plug the board in with a cable that carries data, or correct port under [board]."
        return Finding("FAIL", f"There is no board on {named or 'any USB port'}.", mend)
    if sys.platform == "linux" and barred([Path(found[0])]):
        return Finding("FAIL", f"This user may not open {found[0]}.", join("dialout"))
    return Finding("ok", f"The board's port is {found[0]}.")


def _is_there(port: str) -> bool:
    if sys.platform == "win32":  # A name such as COM3 is not a file.
        return port.upper() in (each.device.upper() for each in comports())
    return Path(port).exists()


def _count_encoders(root: Path) -> int:
    if sys.platform == "linux":
        return len(list(root.glob("dev/input/js*")))
    pygame.joystick.init()
    return pygame.joystick.get_count()


def _encoders(root: Path, wanted: int) -> Finding:
    found = _count_encoders(root)
    text = f"USB encoders: {found} plugged in, {wanted} in the cabinet file."
    if found < wanted:
        return Finding("FAIL", text, "Plug each encoder into the socket that it was set up in.")
    return Finding("ok", text)
