"""This module draws a seat's panel: the player, their status, and what their five buttons do."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from hardware.driver import PANEL as BUTTONS
from hardware.driver import Button, Control
from kiosk.draw import lettering, motion, widgets
from kiosk.draw.canvas import LEFT, RIGHT, Canvas, Painter
from kiosk.draw.layout import PANEL_HEIGHT, PANEL_WIDTH
from kiosk.draw.theme import (
    DIM,
    FAINT,
    INK,
    NIGHT,
    PANEL,
    SLATE,
    SMALLEST,
    Colour,
    Face,
    mix,
    seat_colour,
    translucent,
)
from kiosk.draw.widgets import Chip

#: The width of the strip under the name, where a game shows its dice or coins. It is 44 high.
BODY_WIDTH = 428
#: The side of the patch, a square that shows a secret and is small enough for one hand to cover.
PATCH_SIZE = 200

_EDGE = BODY_WIDTH / 2
_HEAD, _BODY, _BUTTONS, _LABELS = -72, -23, 34, 80
_PITCH = 88


class Card(NamedTuple):
    """A card describes what a player is choosing, and is shown in place of their name.

    `detail` has room for about 70 letters.
    """

    title: str
    detail: str = ""
    note: str = ""
    icon: str = ""
    colour: Colour = INK


class Panel(NamedTuple):
    """A panel describes what to show at one seat, apart from the buttons."""

    name: str = ""
    score: str = ""
    unit: str = ""
    chips: tuple[Chip, ...] = ()
    #: Draws in place of the chips. Its canvas has its origin in the middle of the strip.
    body: Painter | None = None
    #: Draws a secret. Its canvas has its origin in the middle of the patch at the seat's edge.
    patch: Painter | None = None
    #: Whether the game is waiting for this seat.
    active: bool = False
    #: An empty seat, or a player who is out.
    faded: bool = False
    icon: str = ""

    def but(self, **changes: Any) -> "Panel":
        return self._replace(**changes)

    @property
    def buttons(self) -> tuple[Button, ...]:
        """The buttons that are visible. A patch covers the first three."""
        return BUTTONS[3:] if self.patch else BUTTONS


class Key(NamedTuple):
    """A key is one button as it is shown. It may have a label before it can be pressed (`live`)."""

    label: str = ""
    live: bool = False
    down: bool = False
    #: The name of the keyboard key that works this button, when a keyboard is in use.
    cap: str = ""


def draw(canvas: Canvas, panel: Panel, words: Card | str, scored_at: float) -> None:
    """Draw all of a panel except its buttons.

    `words` is a card, or a hint to show in the strip. `scored_at` is when the score last changed.
    """
    canvas.reuse(draw_ground, seat_colour(canvas.seat), panel.active, panel.faded)
    if panel.patch:
        patch = canvas.at(-92, 0)
        patch.box(0, 0, PATCH_SIZE, PATCH_SIZE, NIGHT, SLATE, radius=22)
        panel.patch(patch.within(PATCH_SIZE, PATCH_SIZE, canvas.seat))
        canvas.paragraph("Cover it with your hand", 120, -50, SMALLEST, DIM, width=180)
    elif isinstance(words, Card):
        canvas.reuse(_card, words)
    else:
        head = Panel(panel.name, panel.score, panel.unit, faded=panel.faded, icon=panel.icon)
        canvas.reuse(_head, head, scored_at)
        _body(canvas.at(0, _BODY), panel, words)


def draw_ground(canvas: Canvas, colour: Colour, active: bool, faded: bool = False) -> None:
    size = PANEL_WIDTH, PANEL_HEIGHT
    if active:
        canvas.halo(0, 0, *size, translucent(colour, 0.9))
        canvas.box(0, 0, *size, mix(PANEL, colour, 0.13), colour, radius=24, line=4)
    elif faded:
        canvas.box(0, 0, *size, mix(PANEL, NIGHT, 0.55), mix(NIGHT, SLATE, 0.8), radius=24)
    else:
        canvas.box(0, 0, *size, PANEL, mix(PANEL, colour, 0.45), radius=24)


def _head(canvas: Canvas, panel: Panel, scored_at: float) -> None:
    colour = FAINT if panel.faded else seat_colour(canvas.seat)
    widgets.badge(canvas, canvas.seat, 21 - _EDGE, _HEAD)
    left, right = 52 - _EDGE, _EDGE
    score = min(lettering.width(panel.score, Face.NUMBER, 56), 92)
    spare = right - left - score - lettering.width(panel.name, Face.TITLE, 30) - 20
    unit = lettering.width(panel.unit, Face.TEXT, SMALLEST) + 6
    if panel.unit and unit < spare:
        canvas.text(panel.unit, right, _HEAD + 11, SMALLEST, DIM, Face.TEXT, align=RIGHT)
        right, spare = right - unit, spare - unit
    scored = canvas.moving(motion.bump(scored_at))
    scored.number(panel.score, right, _HEAD, 56, align=RIGHT, width=92)
    room = right - left - score - (44 if panel.icon and spare > 40 else 6)
    name = canvas.text(panel.name, left, _HEAD, 36, colour, Face.TITLE, align=LEFT, width=room)
    if panel.icon and spare > 40:
        canvas.icon(panel.icon, left + name + 22, _HEAD, 28, DIM)


def _body(canvas: Canvas, panel: Panel, hint: str) -> None:
    if hint:
        canvas.text(hint, -_EDGE, 0, 24, align=LEFT, width=BODY_WIDTH)
    elif panel.body:
        panel.body(canvas)
    else:
        canvas.reuse(widgets.chips, panel.chips, -_EDGE, 0, BODY_WIDTH, LEFT)


def _card(canvas: Canvas, card: Card) -> None:
    top = _HEAD - 6
    if card.icon:
        canvas.icon(card.icon, 18 - _EDGE, top, 36, card.colour)
    left = (44 if card.icon else 0) - _EDGE
    spare = _EDGE - left - lettering.width(card.title, Face.BOLD, SMALLEST) - 14
    words = card.note if widgets.fits(card.note, spare) else ""
    note = canvas.text(words, _EDGE, top, 24, DIM, align=RIGHT, width=spare)
    room = _EDGE - left - (note + 10 if note else 0)
    canvas.text(card.title, left, top, 28, card.colour, align=LEFT, width=room)
    canvas.paragraph(card.detail, -_EDGE, -28, SMALLEST, width=BODY_WIDTH, lines=2, align=LEFT)


def draw_keys(canvas: Canvas, keys: Mapping[Button, Key]) -> None:
    places = {which: (BUTTONS.index(which) - 2) * _PITCH for which in keys}
    for which, key in keys.items():
        _key(canvas, which, key, places[which])
        canvas.hotspot(places[which], _BUTTONS + 20, _PITCH, 104, Control(canvas.seat, which))
        if key.live:
            canvas.picture.buttons[Control(canvas.seat, which)] = key.label
    labelled = [(places[which], key) for which, key in keys.items() if key.label]
    if len(labelled) == len(BUTTONS) and len({key.label for _, key in labelled}) == 1:
        labelled = [labelled[2]]
    # The labels are already recorded in `picture.buttons`. Seat -1 keeps them from also being
    # recorded as this seat's text.
    captions = canvas.within(PANEL_WIDTH, PANEL_HEIGHT, seat=-1)
    for x, (_, key) in zip(_spaced(labelled), labelled, strict=True):
        captions.text(key.label, x, _LABELS, SMALLEST, INK if key.live else FAINT)


def _key(canvas: Canvas, which: Button, key: Key, x: float) -> None:
    lit = 1 if key.live else 0.3 if key.label else 0
    colour = mix(SLATE, widgets.BUTTON_COLOURS[which], lit)
    y = _BUTTONS + (3 if key.down else 0)
    wide = 82 if len(key.cap) > 1 else 46
    if key.down:
        canvas.box(x, y - 1, wide + 10, 56, None, INK, radius=16 if key.cap else 99, line=3)
    if key.cap:
        canvas.box(x, y, wide, 42, colour, radius=11)
        canvas.within(PANEL_WIDTH, PANEL_HEIGHT, seat=-1).text(key.cap, x, y, SMALLEST, NIGHT)
    else:
        widgets.button(canvas, which, x, y, lit=lit)


def _spaced(labelled: list[tuple[int, Key]]) -> list[float]:
    """The x of each label: under its button, but shifted where a long label needs the room."""
    halves = [lettering.width(key.label, Face.BOLD, SMALLEST) / 2 + 4 for _, key in labelled]
    places = [float(x) for x, _ in labelled]
    limit = 4 - PANEL_WIDTH / 2
    for index, half in enumerate(halves):
        places[index] = max(places[index], limit + half)
        limit = places[index] + half
    limit = PANEL_WIDTH / 2 - 4
    for index, half in reversed(list(enumerate(halves))):
        places[index] = min(places[index], limit - half)
        limit = places[index] - half
    return places
