"""This module draws the panel of a seat that has no buttons: its name, its score and its status."""

from kiosk.draw import layout, panel
from kiosk.draw.canvas import Canvas
from kiosk.draw.panel import Card, Panel
from kiosk.draw.theme import seat_colour

#: Where a panel of size `SMALL_WITH_KEYS` has its row of buttons.
KEYS_Y = 50

_HEAD, _STRIP = 31, 78


def draw(
    canvas: Canvas, size: layout.Size, shown: Panel, words: Card | str, scored_at: float
) -> None:
    """Draw a panel of one of the small sizes. The smallest has only the name and the score."""
    faded, top = shown.faded or shown.away, canvas.at(0, -size[1] / 2)
    canvas.reuse(panel.draw_ground, seat_colour(canvas.seat), shown.active, faded, size)
    if isinstance(words, Card) and size == layout.SMALL_WITH_KEYS:
        top.at(0, 104).reuse(panel.draw_card, words)
        return
    top.at(0, _HEAD).reuse(panel.draw_head, shown.head(), scored_at, size[0] / 2 - 16)
    if size != layout.TAG:
        hint = words.title if isinstance(words, Card) else words
        panel.draw_strip(top.at(0, _STRIP), shown, hint)
