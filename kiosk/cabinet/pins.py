"""Reads a GPIO pin as people write it, and knows where it is on the Pi's 40-pin header."""

import re
from typing import Annotated

from pydantic import BeforeValidator

#: The header position of each usable pin, by BCM number.
HEADER = {
    2: 3, 3: 5, 4: 7, 5: 29, 6: 31, 7: 26, 8: 24, 9: 21, 10: 19, 11: 23, 12: 32, 13: 33, 14: 8,
    15: 10, 16: 36, 17: 11, 18: 12, 19: 35, 20: 38, 21: 40, 22: 15, 23: 16, 24: 18, 25: 22,
    26: 37, 27: 13,
}  # fmt: skip
#: What is at the other positions.
NOT_GPIO = {
    **dict.fromkeys((1, 17), "3.3 V"),
    **dict.fromkeys((2, 4), "5 V"),
    **dict.fromkeys((6, 9, 14, 20, 25, 30, 34, 39), "ground"),
    **dict.fromkeys((27, 28), "reserved"),
}
BCM_AT = {position: number for number, position in HEADER.items()}
#: These have pull-up resistors on the Pi, which would light a lamp whenever nothing drives it.
PULLED_UP = (2, 3)


def _bcm_number(value: object) -> int:
    found = re.fullmatch(r"(GPIO|BCM|BOARD|)[ _-]?([0-9]{1,4})", str(value).strip().upper())
    if not found:
        raise ValueError(f'"{value}" is not a pin; write it as 17, "GPIO17" or "BOARD11"')
    number = int(found[2])
    if found[1] == "BOARD":
        return _on_header(number)
    if number not in HEADER:
        hint = f'; for header pin {number}, write "BOARD{number}"' if number in BCM_AT else ""
        raise ValueError(f"GPIO{number} is not a usable pin: they run from 2 to 27{hint}")
    return number


def _on_header(position: int) -> int:
    if position in NOT_GPIO:
        raise ValueError(f"BOARD{position} is {NOT_GPIO[position]}; choose a GPIO pin")
    if position not in BCM_AT:
        raise ValueError(f"there is no BOARD{position}: the header's pins run from 1 to 40")
    return BCM_AT[position]


Pin = Annotated[int, BeforeValidator(_bcm_number)]
