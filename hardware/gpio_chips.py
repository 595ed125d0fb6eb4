"""Asks Linux about its GPIO chips. Asking claims no pin, and disturbs no program that has one."""

import os
import struct
import sys
from collections.abc import Iterable
from pathlib import Path

#: What the kernel calls the chip behind the 40-pin header: on a Pi 5, a Pi 4, and earlier Pis.
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")

# The requests and their records are those of <linux/gpio.h>.
_CHIP_REQUEST, _CHIP = 0x8044B401, struct.Struct("32x32s4x")
_LINE_REQUEST, _LINE = 0xC100B405, struct.Struct("32x32sI4xQ176x")
_LINE_IS_USED = 1


def labels(dev: Path = Path("/dev")) -> dict[int, str | None]:
    """Each chip's label, by its number. The label is None if the chip will not open."""
    found: dict[int, str | None] = {}
    for node in dev.glob("gpiochip[0-9]*"):
        # Raspberry Pi OS has a link named gpiochip4, for programs that expect that number.
        if not node.is_symlink():
            number = int(node.name.removeprefix("gpiochip"))
            try:
                found[number] = _text(*_CHIP.unpack(_ask(node, _CHIP_REQUEST, _CHIP.pack(b""))))
            except OSError:
                found[number] = None
    return dict(sorted(found.items()))


def holders(chip: int, pins: Iterable[int], dev: Path = Path("/dev")) -> dict[int, str]:
    """Those of the pins that a program or driver has claimed, each with the name that it gave."""
    found = {}
    for pin in pins:
        answer = _ask(dev / f"gpiochip{chip}", _LINE_REQUEST, _LINE.pack(b"", pin, 0))
        holder, _, flags = _LINE.unpack(answer)
        if flags & _LINE_IS_USED:
            found[pin] = _text(holder) or "the kernel"
    return found


def _ask(node: Path, request: int, record: bytes) -> bytes:
    if sys.platform != "linux":
        raise OSError("only Linux has GPIO chips")
    import fcntl

    chip = os.open(node, os.O_RDONLY)
    try:
        return fcntl.ioctl(chip, request, record)
    finally:
        os.close(chip)


def _text(field: bytes) -> str:
    return field.partition(b"\0")[0].decode(errors="replace")
