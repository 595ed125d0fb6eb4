"""Who is looking at their dice, and whose moment it is to look when all share one panel."""

from collections.abc import Callable
from functools import partial

from engines.dice.facts import Hand
from engines.dice.view import DiceView
from hardware.driver import Button
from kiosk.controls.prompt import Action, Prompt
from kiosk.draw import motion, widgets
from kiosk.draw.canvas import LEFT, Canvas, Painter
from kiosk.draw.theme import INK, Face, seat_colour
from kiosk.games.dice import dice
from kiosk.games.dice.tavern import SAGE, draw_tray
from kiosk.games.host import Host
from kiosk.sheets.sheet import Sheet


class Peeking:
    def __init__(self, host: Host[DiceView]) -> None:
        self._host = host
        #: The engine has rolled hands that the stage has yet to.
        self.rolling = False
        self._holding: set[int] = set()
        self._round = 0
        #: Who is yet to have their private moment, and whose has begun.
        self._queue: list[int] = []
        self.looker: int | None = None

    def action(self, seat: int) -> Action | None:
        if not self._hand(seat):
            return None
        hold, release = partial(self._holding.add, seat), partial(self._holding.discard, seat)
        return Action("Peek", hold, personal=True, release=release, sound="flip")

    def patch(self, seat: int) -> Painter | None:
        hand = self._hand(seat) if seat in self._holding else ()
        return partial(draw_hand, hand) if hand else None

    def due(self) -> list[int]:
        """Those who are owed a private moment, the next one first. Play waits for them."""
        host, view = self._host, self._host.match.view()
        if view.round != self._round:
            seats = sorted(host.match.players, key=lambda seat: seat < view.opener)
            people = [seat for seat in seats if not host.is_bot(seat)]
            undecided = view.phase in ("betting", "declaring")
            return people if host.shared and undecided and len(people) > 1 else []
        return [seat for seat in self._queue if host.shared and not host.is_bot(seat)]

    def tick(self) -> None:
        self.rolling = False
        self._queue = [seat for seat in self.due() if self._hand(seat)]
        self._round = self._host.match.view().round
        seat = next(iter(self._queue), None)
        if seat and seat != self.looker:
            self._host.open(self._look(seat, self._round))
        self.looker = seat

    def _look(self, seat: int, this_round: int) -> Sheet:
        def alive() -> bool:
            return self._host.match.view().round == this_round and self.looker == seat

        def done() -> None:
            self._queue.remove(seat)
            self._host.time.wake()

        return _Look(seat, self._host.name(seat), partial(self.action, seat), done, alive)

    def _hand(self, seat: int) -> Hand:
        return () if self.rolling else self._host.match.view(seat).hand


class _Look(Sheet):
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
        done = Action("Done", self.give_up, costly=True)
        return Prompt(
            self, ok=done, peek=self._peek(), words="Hold Peek to see your dice", centre=self._draw
        )

    def give_up(self) -> None:
        self.close()
        self._done()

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
    """In a patch, and in reading order."""
    rows = [hand] if len(hand) < 3 else [hand[: len(hand) // 2], hand[len(hand) // 2 :]]
    size = 64 if len(hand) == 5 else 88
    for down, row in enumerate(rows):
        y = (down - (len(rows) - 1) / 2) * (size * 0.9 + 10)
        for across, face in enumerate(row):
            dice.draw(canvas, face, (across - (len(row) - 1) / 2) * (size - 1), y, size)
