"""Gives the names by which the owner's screens refer to buttons."""

from hardware.driver import SHARED, Button, Control

COLOURS = {
    Button.LEFT: "blue",
    Button.OK: "green",
    Button.RIGHT: "amber",
    Button.CALL: "red",
    Button.PEEK: "white",
}


def button_name(control: Control) -> str:
    """A name for a button or cup sensor, such as "seat 2’s red button"."""
    seat, button = control
    whose = "the" if seat == SHARED else f"seat {seat}’s"
    thing = "cup sensor" if button is Button.CUP else f"{COLOURS.get(button, 'table')} button"
    return f"{whose} {thing}"
