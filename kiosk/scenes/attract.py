"""The table with nobody at it."""

from collections.abc import Iterator
from functools import partial

from kiosk.controls.prompt import Action, Prompt, any_button
from kiosk.draw import motion
from kiosk.draw.canvas import Canvas
from kiosk.draw.panel import Panel
from kiosk.draw.theme import AMBER, Face, sheer
from kiosk.menus import starting
from kiosk.scenes.scene import Scene, Ways
from kiosk.sheets.menu import Row
from kiosk.table import Table


class Attract(Scene):
    name = "attract"
    every_seat = True

    def __init__(self, table: Table, ways: Ways) -> None:
        self._table, self._ways = table, ways
        self._began_at = table.time.now

    def tick(self) -> None:
        if self._table.evening.people:
            self._ways.lobby()

    def prompt(self, seat: int) -> Prompt:
        sit = Action("Sit down", partial(self._table.sit, seat), sound="sit")
        return any_button("sit", sit, "Press any button")

    def panel(self, seat: int) -> Panel:
        return self._table.panel(seat)

    def menu(self, seat: int) -> Iterator[Row]:
        return starting.pick_up_rows(self._table, self._ways)

    def takes_bots(self) -> bool:
        return False

    def draw(self, canvas: Canvas) -> None:
        canvas.glow(0, -110, 700, 400, sheer(AMBER, 0.3))
        canvas.moving(motion.bob(self._began_at)).icon("logo", 0, -130, 250, AMBER)
        canvas.text("Last Call", 0, 95, 150, face=Face.TITLE)
        canvas.text("Press any button", 0, 230, 44, AMBER)
