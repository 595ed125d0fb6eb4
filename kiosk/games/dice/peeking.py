"""This module lets players look at their own dice without showing them to anyone else.

A player sees their dice while they hold Peek. When several people share one panel, each gets a
private look in turn after the roll, while the others look away.
"""

import math
from collections.abc import Callable
from functools import partial

from engines.dice.facts import Hand
from engines.dice.view import DiceView
from engines.model import clockwise
from hardware.driver import Button
from kiosk.controls.prompt import Action, Prompt
from kiosk.draw import motion, widgets
from kiosk.draw.canvas import LEFT, Canvas, Painter
from kiosk.draw.theme import INK, Face, seat_colour
from kiosk.games.dice import dice
from kiosk.games.dice.tavern import SAGE, draw_tray
from kiosk.games.host import Host
from kiosk.sheets.sheet import Sheet

#: After this many seconds without a press, the private look passes to the next player.
_LOOK_TIMEOUT = 25.0


class Peeking:
    """This class tracks who is holding Peek, and whose turn it is for a private look."""

    def __init__(self, host: Host[DiceView]) -> None:
        self._host = host
        #: True while the engine has rolled new hands but the stage has not finished showing the
        #: roll.
        self._rolling = False
        self._holding: set[int] = set()
        #: The seats that still need their private look. It is None until the roll has been shown.
        self._queue: list[int] | None = None
        #: The seat that is having its private look. `_since` is when that look began.
        self.looker: int | None = None
        self._since = -math.inf

    def roll(self) -> None:
        self._rolling, self._queue, self.looker = True, None, None

    def action(self, seat: int) -> Action | None:
        if not self._hand(seat):
            return None
        hold, release = partial(self._holding.add, seat), partial(self._holding.discard, seat)
        return Action("Peek", hold, id="peek", personal=True, release=release, sound="flip")

    def patch(self, seat: int) -> Painter | None:
        hand = self._hand(seat) if seat in self._holding else ()
        return partial(draw_hand, hand) if hand else None

    def due(self) -> list[int]:
        """The seats that still need a private look, the next one first. Play waits for them."""
        host, view = self._host, self._host.match.view()
        seats = clockwise(host.match.players, view.opener)
        people = [seat for seat in seats if not host.is_bot(seat)]
        if not host.shared or len(people) < 2 or view.options.real_dice or view.served:
            return []
        return [seat for seat in people if self._queue is None or seat in self._queue]

    def tick(self) -> None:
        time = self._host.time
        if self.looker and time.idle_for(_LOOK_TIMEOUT, self._since):
            self._pass_on()
        self._rolling, self._queue = False, self.due()
        seat = next(iter(self._queue), None)
        if seat and seat != self.looker:
            self._since = time.now
            name, peek = self._host.name(seat), partial(self.action, seat)
            self._host.open(_Look(seat, name, peek, self._pass_on, lambda: self.looker == seat))
        self.looker = seat

    def _pass_on(self) -> None:
        self._queue = [seat for seat in self._queue or () if seat != self.looker]

    def _hand(self, seat: int) -> Hand:
        return () if self._rolling else self._host.match.view(seat).hand


class _Look(Sheet):
    """This sheet gives one player their private look.

    It is a sheet because the shared panel goes to whoever has a sheet open.
    """

    timeout = math.inf

    def __init__(
        self,
        seat: int,
        name: str,
        peek: Callable[[], Action | None],
        done: Callable[[], None],
        alive: Callable[[], bool],
    ) -> None:
        super().__init__(seat, alive)
        self._name, self._peek, self._done = name, peek, done

    def prompt(self) -> Prompt:
        done = Action("Done", self._done, id="done", costly=True)
        return Prompt(
            self, ok=done, peek=self._peek(), words="Hold Peek to see your dice", centre=self._draw
        )

    def _draw(self, canvas: Canvas) -> None:
        colour = seat_colour(self.seat)
        draw_tray(canvas, 0, 0, 1160, 440, colour)
        canvas.moving(motion.pop(self.opened_at)).icon("eye", -390, 0, 220, colour)
        words = canvas.moving(motion.arrive(self.opened_at, x=40, y=0))
        words.text(
            f"{self._name}’s look", -220, -110, 84, colour, Face.TITLE, align=LEFT, width=740
        )
        canvas.text("Everyone else, look away", -220, -20, 44, INK, align=LEFT)
        steps = {Button.PEEK: "Hold Peek to see your dice", Button.OK: "Then pass the buttons on"}
        for place, (button, text) in enumerate(steps.items()):
            widgets.button(canvas, button, -196, 62 + place * 64)
            canvas.text(text, -156, 62 + place * 64, 32, SAGE, Face.TEXT, align=LEFT)


def draw_hand(hand: Hand, canvas: Canvas) -> None:
    """Draw a hand in reading order, inside the patch of a panel that a cupped hand can cover."""
    rows = [hand] if len(hand) < 3 else [hand[: len(hand) // 2], hand[len(hand) // 2 :]]
    size = 64 if len(hand) == 5 else 88
    for down, row in enumerate(rows):
        y = (down - (len(rows) - 1) / 2) * (size * 0.9 + 10)
        for across, face in enumerate(row):
            dice.draw(canvas, face, (across - (len(row) - 1) / 2) * (size - 1), y, size)
