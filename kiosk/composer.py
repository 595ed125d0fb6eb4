"""Makes the whole picture: the stage, the panels round it, and the line of news."""

import math
from collections.abc import Mapping

from pygame import Rect

from hardware.driver import PANEL, SHARED, Button, Control
from kiosk.controls.desk import CAPS, TYPING_CAPS
from kiosk.controls.prompt import Prompt
from kiosk.draw import layout, motion, panel, widgets
from kiosk.draw.canvas import Canvas, Painter
from kiosk.draw.layout import PANEL_HEIGHT, PANEL_WIDTH, STAGE_HEIGHT, STAGE_WIDTH, STATUS_HEIGHT
from kiosk.draw.picture import Picture
from kiosk.draw.theme import AMBER, DIM, INK, RED
from kiosk.draw.widgets import Chip
from kiosk.owner.special import Special
from kiosk.switchboard import Switchboard
from kiosk.table import Table

_ANNOUNCEMENT_SECONDS = 5.0
_NEWS_WIDTH = 1090
_FAULTY_FILE = Chip("The cabinet file is faulty: see the owner’s menu", AMBER, "warning")


class Composer:
    def __init__(self, table: Table, board: Switchboard) -> None:
        self._table, self._board = table, board
        self.outages: Mapping[int, str] = {}
        self._scores: dict[int, tuple[str, float]] = {}

    def picture(self, size: tuple[int, int]) -> Picture:
        table, scale = self._table, layout.scale_for(size)
        reduced, flat = table.settings.cabinet.screen.reduced_motion, table.settings.flat
        picture = Picture(table.time.now, table.scene.world, reduced, flat)
        screen = Canvas(
            picture, picture.sprites, Rect(0, 0, *size), Rect(0, 0, *size).center, scale
        )
        if isinstance(top := table.pause.top, Special) and (whole := top.screen()):
            whole(screen)
            return picture
        centre, facing = self._centre()
        places = self._layout(facing, size[0] / scale, size[1] / scale)
        panels = {seat: screen.at(*place) for seat, place in places.panels.items()}
        stage = screen.at(*places.stage)
        picture.anchors = {0: stage.origin, **{seat: at.origin for seat, at in panels.items()}}
        centre(stage.at(0, -STATUS_HEIGHT / 2).within(STAGE_WIDTH, STAGE_HEIGHT))
        if table.scene.asleep and not table.pause.top:
            return picture
        self._status(stage.at(0, STAGE_HEIGHT / 2).within(STAGE_WIDTH, STATUS_HEIGHT))
        for seat, canvas in panels.items():
            self._panel(canvas.within(PANEL_WIDTH, PANEL_HEIGHT, seat))
        return picture

    def _centre(self) -> tuple[Painter, int]:
        """What fills the stage, and whom it faces."""
        table, prompts = self._table, self._board.prompts
        if paused := table.pause.top:
            return paused.prompt().centre or table.scene.draw, paused.seat or table.scene.facing()
        if not table.scene.commands_the_stage():
            borrowers = [seat for seat in table.seats if prompts[seat].centre]
            for seat in sorted(borrowers, key=self._borrowed_at):
                if centre := prompts[seat].centre:
                    return centre, seat
        return table.scene.draw, table.scene.facing()

    def _borrowed_at(self, seat: int) -> float:
        stack = self._table.sheets[seat]
        return stack.opened_at if stack.top else math.inf

    def _layout(self, facing: int, width: float, height: float) -> layout.Layout:
        table, placed = self._table, self._table.settings.cabinet.seats
        busy = {table.pause.top.seat if table.pause.top else 0, *table.evening.players}
        seats = [
            seat
            for seat in table.seats
            if placed or table.scene.every_seat or seat in busy or table.sheets[seat].top
        ]
        if not table.settings.flat:
            return layout.upright(seats, width, height)
        spots = {seat: (place.edge, place.position) for seat, place in placed.items()}
        return layout.flat(spots or layout.spread(seats), facing, width, height)

    def _panel(self, canvas: Canvas) -> None:
        table, seat = self._table, canvas.seat
        source = SHARED if table.shared.in_use and seat == table.shared.holder else seat
        prompt, shown = self._board.prompts[source], table.scene.panel(seat)
        if table.pause.top:
            shown = shown.but(patch=None, active=seat in table.pause.top.waiting())
        elif source == SHARED and table.evening.people:
            shown = shown.but(active=shown.active or not table.scene.commands_the_stage())
        score, scored_at = self._scores.get(seat, (shown.score, -math.inf))
        self._scores[seat] = (shown.score, scored_at if score == shown.score else canvas.now)
        keys = {button: self._key(seat, Control(source, button), prompt) for button in PANEL}
        words = "These buttons are out of order" if seat in self.outages else prompt.words
        panel.draw(canvas, shown, keys, words, self._scores[seat][1])

    def _key(self, seat: int, control: Control, prompt: Prompt) -> panel.Key:
        board, button, cap = self._board, control.button, ""
        action = board.gate.action(control)
        if self._table.keyboard and control.seat == SHARED:
            cap = (TYPING_CAPS if prompt.typist else CAPS).get(button, "")
        elif self._table.keyboard and action and button is Button.CALL:
            cap = str(seat)
        live = board.gate.live(control, self._table.time.now)
        down = Control(seat, button) in board.holds.shown()
        return panel.Key(action.label if action else "", live, down, cap)

    def _status(self, canvas: Canvas) -> None:
        table = self._table
        text, icon, at = table.announcement
        if not canvas.reached(at + _ANNOUNCEMENT_SECONDS):
            widgets.news(canvas.moving(motion.arrive(at)), Chip(text, INK, icon), _NEWS_WIDTH)
        elif self.outages:
            widgets.news(canvas, Chip(_outage(self.outages), RED, "plug"), _NEWS_WIDTH)
        elif trouble := table.saves.store.trouble:
            widgets.news(canvas, Chip(trouble, AMBER, "disk"), _NEWS_WIDTH)
        elif table.settings.fault:
            widgets.news(canvas, _FAULTY_FILE, _NEWS_WIDTH)
        else:
            table.scene.footer(canvas)
        if table.saves.overdue(canvas.now):
            widgets.chip(canvas, Chip("Saving", AMBER, "disk"), -640, 0)
        if table.keyboard or not table.settings.has_table_button:
            widgets.chip(canvas, Chip("Esc" if table.keyboard else "Menu", DIM, "pause"), 650, 0)
            canvas.hotspot(650, 0, 140, 60, Control(SHARED, Button.TABLE))


def _outage(outages: Mapping[int, str]) -> str:
    seats = [str(seat) for seat in sorted(outages) if seat != SHARED]
    who = f"Seat {seats[0]} is" if len(seats) == 1 else f"Seats {', '.join(seats)} are"
    return f"{who if seats else 'The panel is'} out: {next(iter(outages.values()))}"
