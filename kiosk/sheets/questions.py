"""These sheets each ask one thing: whether to go ahead, how many, or whether the table agrees."""

from collections.abc import Callable, Sequence
from functools import partial

from kiosk.controls.form import Buttons, Stepper, Text, card_text
from kiosk.controls.prompt import DARK, LESS, MORE, OK, Action, Prompt, Verb, step_to
from kiosk.draw import widgets
from kiosk.draw.canvas import Canvas
from kiosk.draw.panel import Card
from kiosk.draw.theme import AMBER
from kiosk.sheets.sheet import Sheet


class Confirm(Sheet):
    """This sheet asks for confirmation. With `centre`, the whole table sees the question."""

    def __init__(
        self,
        seat: int,
        card: Card,
        verb: Verb,
        do: Callable[[], object],
        *,
        centre: bool = False,
        stay: bool = False,
    ) -> None:
        """With `stay`, the menu beneath this sheet is left open afterwards."""
        super().__init__(seat)
        self._stay = stay
        self._card, self._verb, self._do, self._centre = card, verb, do, centre

    def prompt(self) -> Prompt:
        return Prompt(
            self,
            ok=self._verb.action(self._agree, costly=True),
            call=self.back(),
            words=self._card,
            centre=partial(_draw_card, self, self._card) if self._centre else None,
        )

    def _agree(self) -> None:
        if self._stay:
            self.close()
        else:
            self.stack.clear()
        self._do()


class Amount(Sheet):
    """This sheet asks for a number. Holding left or right counts faster."""

    def __init__(
        self,
        seat: int,
        amounts: Sequence[int],
        card: Callable[[int], Card],
        verb: Verb,
        do: Callable[[int], object],
        alive: Callable[[], object] = lambda: True,
        *,
        start: int = 0,
    ) -> None:
        super().__init__(seat, alive)
        self._amounts, self._card, self._verb, self._do = amounts, card, verb, do
        self._index = start

    def prompt(self) -> Prompt:
        less, more = self._step(LESS, self._index - 1), self._step(MORE, self._index + 1)
        agree = self._verb.action(self._agree, costly=True)
        card = self._card(self._amounts[self._index])
        form = [Stepper(card.detail, card.title, less, more), Buttons([agree])]
        return Prompt(self, less, agree, more, self.back(), words=card, form=lambda: form)

    def _step(self, verb: Verb, index: int) -> Action | None:
        return step_to(verb, index, len(self._amounts), partial(setattr, self, "_index"))

    def _agree(self) -> None:
        self.stack.clear()
        self._do(self._amounts[self._index])


class Notice(Sheet):
    """This sheet shows a message to the whole table. Any seat can close it."""

    def __init__(self, card: Card, verb: Verb = OK, timeout: float = 15) -> None:
        super().__init__(0)
        self._card, self._verb, self.timeout = card, verb, timeout

    def prompt(self) -> Prompt:
        ok = self._verb.action(self.close, costly=True)
        form = [*card_text(self._card), Buttons([ok])]
        centre = partial(_draw_card, self, self._card)
        return Prompt(self, ok=ok, centre=centre, anyone=True, form=lambda: form)

    def prompt_for(self, seat: int) -> Prompt:
        return self.prompt()

    def time_out(self) -> None:
        self.close()


class Poll(Sheet):
    """This sheet takes a vote about one player.

    That player's own answer settles it, and so does a majority of the others.
    """

    timeout = 45.0

    def __init__(
        self,
        subject: int,
        others: Sequence[int],
        card: Card,
        do: Callable[[], object],
        *,
        silence_agrees: bool = False,
    ) -> None:
        """With `silence_agrees`, one yes is enough if nobody has said no when time runs out."""
        super().__init__(0)
        self._silence_agrees = silence_agrees
        self._subject, self._others, self._card, self._do = subject, others, card, do
        self._votes: dict[int, bool] = {}

    def prompt(self) -> Prompt:
        count = f"{sum(self._votes.values())} of {self._needed} yes votes so far."
        card = self._card._replace(detail=f"{self._card.detail}\n{count}")
        return Prompt(self, centre=partial(_draw_card, self, card))

    def prompt_for(self, seat: int) -> Prompt:
        if seat != self._subject and seat not in self.waiting():
            return DARK
        own = seat == self._subject
        no = Action("I’m staying" if own else "No", partial(self._vote, seat, False), id="no")
        yes = Action("Yes", partial(self._vote, seat, True), id="yes", costly=True)
        words = "This is about you" if own else "Do you agree?"
        form = [*card_text(self._card), Text(words, "note"), Buttons([no, yes])]
        return self.prompt().but(left=no, right=yes, words=words, form=lambda: form)

    def waiting(self) -> Sequence[int]:
        return [seat for seat in self._others if seat not in self._votes] or [self._subject]

    def time_out(self) -> None:
        if self._silence_agrees and set(self._votes.values()) == {True}:
            self.stack.clear()
            self._do()
        else:
            self.close()  # The sheet beneath may be first aid, which must stay open.

    @property
    def _needed(self) -> int:
        return len(self._others) // 2 + 1

    def _vote(self, seat: int, yes: bool) -> None:
        self._votes[seat] = yes
        ayes = sum(self._votes.values())
        undecided = len(self._others) - len(self._votes)
        if seat == self._subject or ayes >= self._needed or ayes + undecided < self._needed:
            self.stack.clear()
            if yes:
                self._do()


def _draw_card(sheet: Sheet, card: Card, canvas: Canvas) -> None:
    colour = card.colour if card.icon else AMBER
    widgets.card(canvas, sheet.opened_at, card.icon or "question", card.title, card.detail, colour)
