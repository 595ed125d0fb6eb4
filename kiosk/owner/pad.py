"""The sheet on which a PIN is entered."""

from collections.abc import Callable
from functools import partial

from kiosk.controls.prompt import Action, Prompt
from kiosk.draw import widgets
from kiosk.draw.canvas import Canvas
from kiosk.draw.panel import Card
from kiosk.draw.theme import DIM, Face, seat_colour
from kiosk.owner import pin
from kiosk.owner.entry import Asking, Choosing, Entry
from kiosk.owner.names import COLOURS
from kiosk.owner.office import Office
from kiosk.sheets.sheet import Sheet


class Pad(Sheet):
    """All five buttons are the PIN's, so it is left by the table button, or by waiting."""

    patience = 30.0

    def __init__(self, office: Office, seat: int, entry: Entry) -> None:
        super().__init__(seat)
        self._table, self._entry = office.table, entry

    def prompt(self) -> Prompt:
        entry = self._entry
        if locked := entry.locked():
            words = Card("Locked", locked, icon="lock")
            return Prompt(self, call=self.back(), words=words, centre=self._draw)
        count = f"{entry.count}/{pin.LENGTH}"
        words = Card(entry.title, entry.complaint or entry.advice, count, "lock")
        presses = {
            button.value: Action(colour.capitalize(), partial(entry.press, button), sound="tick")
            for button, colour in COLOURS.items()
        }
        # As in a vote, nothing shows which button was pressed.
        return Prompt(self, words=words, centre=self._draw, ballot=True).but(**presses)

    def _draw(self, canvas: Canvas) -> None:
        widgets.sheet(canvas, seat_colour(self.seat))
        self._entry.draw(canvas)
        way_out = "Esc" if self._table.keyboard else "The table button"
        canvas.text(f"{way_out} leaves", 0, 240, 24, DIM, Face.TEXT)


def door(office: Office, seat: int) -> Sheet:
    """Asks for the PIN, or for a first one, and then gives way to the owner's menu."""

    def admit() -> None:
        from kiosk.owner.menu import owners_menu

        office.table.pause.clear()
        office.table.pause.open(owners_menu(office, seat))

    if office.pin:
        return Pad(office, seat, Asking(office, admit))
    # With a faulty file there would otherwise be no PIN, and so no way in to mend it.
    chosen = partial(_set, office, admit, mending=True)
    return Pad(office, seat, Choosing(office, chosen, trusted=False))


def new_pin(office: Office, seat: int) -> Sheet:
    chosen = partial(_set, office, lambda: pad.close())
    pad: Pad = Pad(office, seat, Choosing(office, chosen, trusted=True))
    return pad


def _set(
    office: Office, then: Callable[[], object], scrambled: str, *, mending: bool = False
) -> None:
    if office.change({"owner.pin": scrambled}, mending=mending):
        office.table.announce("The new PIN is set", "lock")
        then()
