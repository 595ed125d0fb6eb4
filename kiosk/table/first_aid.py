"""This module shows first-aid advice when a player is reported unwell."""

import math
from functools import partial

from kiosk.controls.form import Buttons, Form, Text
from kiosk.controls.prompt import Action, Prompt
from kiosk.draw import lettering, notices, widgets
from kiosk.draw.canvas import LEFT, Canvas
from kiosk.draw.panel import Card
from kiosk.draw.theme import AMBER, INK, RED, Face
from kiosk.sheets.questions import Poll
from kiosk.sheets.sheet import Sheet
from kiosk.table.table import Table

_ADVICE = (
    ("Stay with them, and tell the staff.", INK),
    ("No more alcohol. If they are awake, sit them up, keep them warm and offer water.", INK),
    ("If they pass out, lay them on their side and keep checking that they breathe.", INK),
    ("Do not make them sick, give them coffee or leave them to sleep it off.", INK),
    (
        "Call an ambulance now if you cannot wake them, or if they are confused, have a fit, keep "
        "being sick, breathe slowly or unevenly, or turn cold, pale or blue.",
        AMBER,
    ),
)


def report_unwell(table: Table, seat: int) -> None:
    """Stop a player's drinks and show the advice at once.

    The player stays in the game, because taking them out needs the others to agree.
    """
    table.group.change(seat, drinks="none")
    table.pause.clear()
    table.pause.open(_Advice(table, seat))


class _Advice(Sheet):
    """The sheet that says how to look after the player. Only a press closes it, at any seat."""

    timeout = math.inf

    def __init__(self, table: Table, unwell: int) -> None:
        super().__init__(0)
        self._table, self._unwell = table, unwell

    def prompt(self) -> Prompt:
        playing = self._table.scene.name == "play"
        done = Action("Done", self.close, id="done", costly=True)
        return Prompt(
            self,
            ok=done,
            peek=Action("Sit them out", self._ask_the_table, id="sit_out", costly=True)
            if playing
            else None,
            centre=self._draw,
            anyone=True,
            form=partial(self._form, done),
        )

    def prompt_for(self, seat: int) -> Prompt:
        return self.prompt()

    def _ask_the_table(self) -> None:
        table, seat = self._table, self._unwell
        others = [other for other in table.evening.people if other != seat]
        detail = "They leave this game for free, and keep their seat."
        card = Card(f"Sit {table.name(seat)} out?", detail, icon="first_aid", colour=RED)
        self.stack.open(Poll(seat, others, card, partial(table.scene.dismiss, seat)))

    @property
    def _title(self) -> str:
        return f"Look after {self._table.name(self._unwell)}"

    def _form(self, done: Action) -> Form:
        lines = (*(text for text, _ in _ADVICE), self._table.settings.cabinet.drinks.contact)
        return [Text(self._title, "title"), *map(Text, lines), Buttons([done])]

    def _draw(self, canvas: Canvas) -> None:
        widgets.sheet(canvas, RED, 1400, 584)
        canvas.icon("first_aid", -620, -232, 72, RED)
        canvas.text(self._title, -560, -232, 56, RED, Face.TITLE, align=LEFT, width=1200)
        y = -150.0
        for text, colour in _ADVICE:
            canvas.box(-640, y, 12, 12, colour)
            y += 20 + canvas.paragraph(text, -615, y, 30, colour, width=1280, align=LEFT, rise=0)
        contact = lettering.drawable(self._table.settings.cabinet.drinks.contact)
        canvas.paragraph(contact, -645, 222, 32, INK, Face.BOLD, width=1300, lines=2, align=LEFT)
        advice = "\n".join((*(text for text, _ in _ADVICE), contact))
        notices.tell(canvas, self._title, advice, RED)
