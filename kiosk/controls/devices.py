"""The devices that players bring to the table: phones and gamepads.

A seat with no device of its own is played from the cabinet's buttons or from the shared panel.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from hardware.driver import Button

#: What hints call the cabinet's buttons.
COLOUR_NAMES = {
    Button.LEFT: "blue",
    Button.OK: "green",
    Button.RIGHT: "amber",
    Button.CALL: "red",
    Button.PEEK: "white",
}


class Device(NamedTuple):
    """What one player holds."""

    #: A "phone" is a whole seat. A "paired phone" is the private screen of a seat with buttons.
    kind: Literal["phone", "paired phone", "gamepad"]
    #: What hints call its five buttons. A phone's show the cabinet's colours.
    button_names: Mapping[Button, str] = COLOUR_NAMES
    #: False while it is asleep, unplugged or out of range. It keeps its seat meanwhile.
    connected: bool = True


class Devices:
    """Each seat's own devices. A seat can have a gamepad and a paired phone at once."""

    def __init__(self) -> None:
        self.phones: dict[int, Device] = {}
        self.gamepads: dict[int, Device] = {}
        #: Whether a gamepad is connected that has no seat, and so could be invited to take one.
        self.spare_gamepad = False

    def plays_with(self, seat: int) -> Device | None:
        """The device that stands in for a seat's five buttons, if one does.

        A gamepad that has dropped out does not, so the table's own buttons can play on for it.
        """
        return self.phones[seat] if self.plays_by_phone(seat) else self.gamepad_in_use(seat)

    def gamepad_in_use(self, seat: int) -> Device | None:
        pad = self.gamepads.get(seat)
        return pad if pad and pad.connected else None

    def has_own(self, seat: int) -> bool:
        """Whether the seat was taken with a device, even one that has since dropped out."""
        return seat in self.gamepads or self.plays_by_phone(seat)

    def is_away(self, seat: int) -> bool:
        """Whether the device that the seat is played with has dropped out."""
        device = self.phones[seat] if self.plays_by_phone(seat) else self.gamepads.get(seat)
        return bool(device and not device.connected)

    def plays_by_phone(self, seat: int) -> bool:
        return seat in self.phones and self.phones[seat].kind == "phone"

    def has_private_screen(self, seat: int) -> bool:
        return seat in self.phones

    def forget(self, seat: int) -> None:
        """The seat's player has left."""
        self.phones.pop(seat, None)
        self.gamepads.pop(seat, None)
