"""This module builds the whole picture: the stage, the seats' panels and the status line."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pygame import Rect

from hardware.driver import SHARED, Button, Control
from kiosk.app.switchboard import Switchboard
from kiosk.controls.gate import controls
from kiosk.controls.keyboard import CAPS, TYPING_CAPS
from kiosk.draw import keys, layout, motion, notices, panel, widgets
from kiosk.draw.canvas import Canvas, Painter
from kiosk.draw.layout import PANEL_HEIGHT, PANEL_WIDTH, STAGE_HEIGHT, STAGE_WIDTH, STATUS_HEIGHT
from kiosk.draw.picture import Picture, SeatNotice
from kiosk.draw.theme import AMBER, DIM, INK, RED, seat_colour
from kiosk.draw.widgets import Chip
from kiosk.owner.sheet import OwnerSheet
from kiosk.table.table import Table

_ANNOUNCEMENT_SECONDS = 5.0
_NEWS_WIDTH = 1090
_CARE = {"none": "Resting: no drinks for you", "soft": "Soft drinks only for you"}
_FAULTY_FILE = Chip("The cabinet file is faulty: see the owner’s menu", AMBER, "warning")


class _Buttons(NamedTuple):
    """Which of a seat's buttons show, where, and in what style."""

    canvas: Canvas
    shown: tuple[Button, ...]
    draw: Callable[[Canvas, dict[Button, keys.Key]], None]


class _BasePicture(NamedTuple):
    """A picture that is complete except for its buttons, with the panels that they go on."""

    size: tuple[int, int]
    picture: Picture
    panels: list[_Buttons]


class Composer:
    """Builds the picture of the table as it is now.

    Everything but the buttons is drawn once and kept, so lighting a button does not redraw the
    scene.
    """

    def __init__(self, table: Table, switchboard: Switchboard) -> None:
        self._table, self._switchboard = table, switchboard
        self.outages: Mapping[int, str] = {}
        #: The stage's scale in the latest picture, in pixels per canvas unit.
        self.stage_scale = 1.0
        self._scores: dict[int, tuple[str, float]] = {}
        self._notices: dict[int, tuple[SeatNotice | None, float]] = {}
        #: The latest picture, without its buttons and with them.
        self._base: _BasePicture | None = None
        self._last = Picture(-math.inf)

    def forget(self) -> None:
        """Drop the kept picture, as the scene may have changed. Until then only buttons redraw."""
        self._base = None

    def picture(self, size: tuple[int, int]) -> Picture:
        base, now = self._base, self._table.time.now
        if base is None or base.size != size or now >= base.picture.expires:
            self._base = None  # If drawing fails, the old picture must not be reused.
            base = self._base = self._draw_base(size)
        picture = base.picture.blank()
        picture.now, picture.earlier = now, self._last.parts
        picture.add(base.picture, picture.sprites)
        held = self._switchboard.holds.shown()
        for canvas, buttons, draw in base.panels:
            canvas.onto(picture).reuse(draw, self._keys(canvas.seat, buttons, held))
        self._last = picture
        return picture

    def _draw_base(self, size: tuple[int, int]) -> _BasePicture:
        table, scale = self._table, layout.scale_for(size)
        reduced, flat = table.settings.cabinet.screen.reduced_motion, table.settings.flat
        if (reduced, flat) != (self._last.reduced_motion, self._last.flat):
            self._last = Picture(-math.inf)
        picture = Picture(table.time.now, table.scene.world, reduced, flat)
        picture.earlier, base = self._last.parts, _BasePicture(size, picture, [])
        screen = Canvas(
            picture, picture.sprites, Rect(0, 0, *size), Rect(0, 0, *size).center, scale
        )
        if isinstance(top := table.pause.top, OwnerSheet) and (whole := top.screen()):
            whole(screen)
            return base
        centre, facing = self._centre()
        places = self._layout(facing, size[0] / scale, size[1] / scale)
        panels = {seat: screen.at(*place) for seat, place in places.panels.items()}
        stage = screen.at(*places.stage)
        self.stage_scale = stage.scale
        picture.anchors = {0: stage.origin, **{seat: at.origin for seat, at in panels.items()}}
        centre(stage.at(0, -STATUS_HEIGHT / 2).within(STAGE_WIDTH, STAGE_HEIGHT))
        if table.scene.asleep and not table.pause.top:
            return base
        self._status(stage.at(0, STAGE_HEIGHT / 2).within(STAGE_WIDTH, STATUS_HEIGHT))
        for seat, place in panels.items():
            canvas = place.within(PANEL_WIDTH, PANEL_HEIGHT, seat)
            base.panels.append(self._panel(canvas))
        return base

    def _centre(self) -> tuple[Painter, int]:
        """Return the function that draws the stage, and the seat that the stage faces."""
        table, prompts = self._table, self._switchboard.prompts
        if paused := table.pause.top:
            return paused.prompt().centre or table.scene.draw, paused.seat or table.scene.facing()
        if not table.scene.needs_the_stage():
            wanting_the_stage = [seat for seat in table.seats if prompts[seat].centre]
            for seat in sorted(wanting_the_stage, key=self._sheet_opened_at):
                if centre := prompts[seat].centre:
                    return centre, seat
        return table.scene.draw, table.scene.facing()

    def _sheet_opened_at(self, seat: int) -> float:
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

    def _panel(self, canvas: Canvas) -> _Buttons:
        table, seat = self._table, canvas.seat
        source = self._source(seat)
        prompt, shown = self._switchboard.prompts[source], table.scene.panel(seat)
        if table.pause.top:
            shown = shown.but(patch=None, active=seat in table.pause.top.waiting())
        elif source == SHARED and (table.sheets[seat].top or not table.scene.waiting()):
            shown = shown.but(active=shown.active or seat in table.evening.people)
        score, scored_at = self._scores.get(seat, (shown.score, -math.inf))
        self._scores[seat] = (shown.score, scored_at if score == shown.score else canvas.now)
        words = "These buttons are out of order" if seat in self.outages else prompt.words
        covered = shown.patch or isinstance(words, panel.Card)
        notice = None if covered else self._notice(canvas.picture, seat, str(words))
        earlier, since = self._notices.get(seat, (None, canvas.now))
        self._notices[seat] = (notice, since := since if notice == earlier else canvas.now)
        if notice:
            canvas.reuse(panel.draw_ground, seat_colour(seat), shown.active)
            canvas.reuse(notices.draw, notice, shown.score, since)
            return _Buttons(canvas, shown.buttons, keys.draw_slim)
        if covered or table.pause.top or not canvas.picture.flat:
            shown = shown.but(situation="")
        panel.draw(canvas, shown, words, self._scores[seat][1])
        draw = keys.draw_slim if shown.situation else keys.draw_round
        return _Buttons(canvas, shown.buttons, draw)

    def _notice(self, picture: Picture, seat: int, hint: str) -> SeatNotice | None:
        """Return what the stage has to tell the person at a seat, with the seat's hint added."""
        notice = picture.notices.get(seat) or picture.notices.get(notices.EVERYONE)
        player = self._table.evening.players.get(seat)
        if notice is None or player is None or player.bot:
            return None
        # A notice hides the "Soft" or "Resting" chip, and its text may say that everyone drinks.
        care = "" if self._table.terms.dry else _CARE.get(player.drinks, "")
        return notice._replace(own=tuple(filter(None, (care, *notice.own, hint))))

    def _source(self, seat: int) -> int:
        """Return whose buttons a seat's panel shows: its own, or the shared panel's."""
        shared = self._table.shared
        return SHARED if shared.in_use and seat == shared.acting_for else seat

    def _keys(
        self, seat: int, buttons: Sequence[Button], held: set[Control]
    ) -> dict[Button, keys.Key]:
        gate, now, shown = self._switchboard.gate, self._table.time.now, {}
        for control in controls(self._source(seat))[-len(buttons) :]:
            action, down = gate.action(control), (seat, control.button) in held
            cap = self._cap(control) if self._table.keyboard else ""
            label = action.label if action else ""
            shown[control.button] = keys.Key(label, gate.live(control, now), down, cap)
        return shown

    def _cap(self, control: Control) -> str:
        seat, button = control
        if seat == SHARED:
            return (TYPING_CAPS if self._switchboard.prompts[seat].typist else CAPS).get(button, "")
        return str(seat) if button is Button.CALL and self._switchboard.gate.action(control) else ""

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
