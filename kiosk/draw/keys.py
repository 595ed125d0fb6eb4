"""This module draws a seat's five buttons on its panel, with their labels."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hardware.driver import PANEL as BUTTONS
from hardware.driver import Button, Control
from kiosk.draw import lettering, widgets
from kiosk.draw.canvas import Canvas
from kiosk.draw.layout import PANEL_HEIGHT, PANEL_WIDTH
from kiosk.draw.theme import FAINT, INK, NIGHT, SLATE, SMALLEST, Face, mix

_BUTTONS, _LABELS, _PITCH = 34, 80, 88
_SLIM, _SLIM_HEIGHT = 82, 30


class Key(NamedTuple):
    """A key is one button as it is shown. It may have a label before it can be pressed (`live`)."""

    label: str = ""
    live: bool = False
    down: bool = False
    #: The name of the keyboard key that works this button, when a keyboard is in use.
    cap: str = ""


def draw_round(canvas: Canvas, keys: Mapping[Button, Key]) -> None:
    """Draw the buttons as they look on the cabinet, each with its label under it."""
    for which, key in keys.items():
        _key(canvas, which, key, _place(which))
        canvas.hotspot(_place(which), _BUTTONS + 20, _PITCH, 104, Control(canvas.seat, which))
    _record(canvas, keys)
    labelled = _labelled(keys)
    for x, (_, key) in zip(_spaced(labelled, 8), labelled, strict=True):
        _captions(canvas).text(key.label, x, _LABELS, SMALLEST, INK if key.live else FAINT)


def draw_slim(canvas: Canvas, keys: Mapping[Button, Key]) -> None:
    """Draw each label on its button's colour, in one low row that leaves room for words above."""
    _record(canvas, keys)
    labelled = _labelled(keys)
    spare = PANEL_WIDTH - 16 - sum(_width(key.label) for _, key in labelled)
    padding = max(min(spare / max(len(labelled), 1) - 3, 24), 3)
    for x, (which, key) in zip(_spaced(labelled, padding + 3), labelled, strict=True):
        colour = mix(SLATE, widgets.BUTTON_COLOURS[which], 1 if key.live else 0.3)
        wide = _width(key.label) + padding
        canvas.box(x, _SLIM, wide, _SLIM_HEIGHT, colour, INK if key.down else None, radius=12)
        _captions(canvas).text(key.label, x, _SLIM, SMALLEST, NIGHT)
        canvas.hotspot(x, _SLIM - 10, wide, 68, Control(canvas.seat, which))


def _record(canvas: Canvas, keys: Mapping[Button, Key]) -> None:
    for which, key in keys.items():
        if key.live:
            canvas.picture.buttons[Control(canvas.seat, which)] = key.label


def _captions(canvas: Canvas) -> Canvas:
    """A canvas whose text is not recorded as the seat's, as `picture.buttons` has it already."""
    return canvas.within(PANEL_WIDTH, PANEL_HEIGHT, seat=-1)


def _labelled(keys: Mapping[Button, Key]) -> list[tuple[Button, Key]]:
    """The keys that have labels. If all five say the same, only the middle one says it."""
    labelled = [(which, key) for which, key in keys.items() if key.label]
    if len(labelled) == len(BUTTONS) and len({key.label for _, key in labelled}) == 1:
        return [labelled[2]]
    return labelled


def _place(which: Button) -> int:
    return (BUTTONS.index(which) - 2) * _PITCH


def _width(label: str) -> float:
    return lettering.width(label, Face.BOLD, SMALLEST)


def _key(canvas: Canvas, which: Button, key: Key, x: float) -> None:
    lit = 1 if key.live else 0.3 if key.label else 0
    colour = mix(SLATE, widgets.BUTTON_COLOURS[which], lit)
    y = _BUTTONS + (3 if key.down else 0)
    wide = 82 if len(key.cap) > 1 else 46
    if key.down:
        canvas.box(x, y - 1, wide + 10, 56, None, INK, radius=16 if key.cap else 99, line=3)
    if key.cap:
        canvas.box(x, y, wide, 42, colour, radius=11)
        _captions(canvas).text(key.cap, x, y, SMALLEST, NIGHT)
    else:
        widgets.button(canvas, which, x, y, lit=lit)


def _spaced(labelled: Sequence[tuple[Button, Key]], gap: float) -> list[float]:
    """The x of each label: under its button, but shifted where a long label needs the room."""
    halves = [(_width(key.label) + gap) / 2 for _, key in labelled]
    places = [float(_place(which)) for which, _ in labelled]
    limit = 4 - PANEL_WIDTH / 2
    for index, half in enumerate(halves):
        places[index] = max(places[index], limit + half)
        limit = places[index] + half
    limit = PANEL_WIDTH / 2 - 4
    for index, half in reversed(list(enumerate(halves))):
        places[index] = min(places[index], limit - half)
        limit = places[index] - half
    return places
