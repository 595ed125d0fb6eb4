"""Gives the names by which the owner's screens refer to buttons."""

from hardware.driver import SHARED, Button, Control
from kiosk.controls.devices import COLOUR_NAMES


def button_name(control: Control) -> str:
    """A name for a button or cup sensor, such as "seat 2’s red button"."""
    seat, button = control
    whose = "the" if seat == SHARED else f"seat {seat}’s"
    thing = "cup sensor" if button is Button.CUP else f"{COLOUR_NAMES.get(button, 'table')} button"
    return f"{whose} {thing}"
