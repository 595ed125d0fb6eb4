"""This module holds the sheet on which a player guesses a sin or a secret.

It opens on the teller, and each choice is on a button of its own, so nobody steps through a list.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engines.model import clockwise
from engines.moves import Offer
from engines.sloshed.actions import Guessable
from engines.sloshed.options import SINS, Sin
from engines.sloshed.view import View
from hardware.driver import Button
from kiosk.controls.form import Entry, Form, Listing, Option, Pick
from kiosk.controls.prompt import Action, Prompt, Verb
from kiosk.draw.canvas import Painter
from kiosk.draw.panel import Card
from kiosk.draw.theme import AMBER, GREEN
from kiosk.games.host import Host
from kiosk.games.sloshed import guess_drawing
from kiosk.games.sloshed.props import COPPER
from kiosk.games.sloshed.wording import VICES, Wording, pennies, reason
from kiosk.sheets.questions import Confirm
from kiosk.sheets.sheet import Sheet

#: The sins behind the left and the right button. A page has room for four.
_LEFT, _RIGHT = SINS[:4], SINS[4:]
_SIN_BUTTONS = (Button.LEFT, Button.OK, Button.RIGHT, Button.PEEK)
_GUESS = Verb("guess", "Guess")


class Guessing(Sheet):
    """Asks whom a guess is about, and whether it is at the secret or at one of two sets of sins."""

    def __init__(self, host: Host[View], say: Wording, seat: int) -> None:
        super().__init__(seat, self._targets)
        self._host, self._say = host, say
        self._wanted = 0

    def prompt(self) -> Prompt:
        target = self._target()
        lists = f"← {_listed(_LEFT)}\n→ {_listed(_RIGHT)}"
        title = self._say.snug("Guess about {}", target)
        sides = {Button.LEFT: _LEFT, Button.RIGHT: _RIGHT}
        return Prompt(
            (self, target),
            left=self._open_sins(_LEFT),
            ok=Action("Secret", partial(self._confirm, None), id="the_secret"),
            right=self._open_sins(_RIGHT),
            call=self.back(),
            peek=self._next_target(),
            words=Card(title, lists, icon="eye", colour=GREEN),
            centre=self._on_stage(guess_drawing.draw_choice, title, sides),
            form=self._form,
        )

    def _targets(self) -> tuple[int, ...]:
        """Whom a guess can be about: the teller first, and then back through earlier tellers."""
        offer = self._host.match.open_offer(self.seat, "guess_secret")
        story = self._host.match.view().story
        first = story.teller if story else self.seat
        return clockwise(offer.targets, first + 1)[::-1] if offer else ()

    def _target(self) -> int:
        return self._wanted if self._wanted in self._targets() else self._targets()[0]

    def _on_stage(self, draw: Callable[..., None], *given: object) -> Painter | None:
        target = self._host.match.view().players[self._target()]
        return partial(draw, target, *given) if self._host.has_small_panel(self.seat) else None

    def _aim(self, target: int) -> Action:
        aim = partial(setattr, self, "_wanted", target)
        return Action(self._say.name(target), aim, id=f"seat:{target}", sound="tick")

    def _next_target(self) -> Action | None:
        """A seat that is played from a phone needs no such button, as its form names everyone."""
        targets = self._targets()
        if len(targets) == 1 or self._host.plays_by_phone(self.seat):
            return None
        following = targets[(targets.index(self._target()) + 1) % len(targets)]
        return replace(self._aim(following), label="Who?", id="who")

    def _offer(self, sin: Sin | None) -> Offer:
        offer = self._host.match.offer(self.seat, "guess_sin" if sin else "guess_secret", sin or "")
        assert offer
        return offer

    def _why_not(self, sin: Sin | None) -> str:
        return reason(self._offer(sin).spared.get(self._target()))

    def _stakes(self, about: Guessable) -> str:
        players = self._host.match.view().players
        win, lose = (players[seat].stakes[about] for seat in (self._target(), self.seat))
        return f"Right: you win {pennies(win)}.\nWrong: you pay {pennies(lose)}."

    def _ask(self, sheet: Sheet) -> None:
        """Opens the last step of a guess. It closes if its target or its stakes change."""

        def terms() -> object:
            return self._target(), self._stakes("secret"), [self._why_not(sin) for sin in SINS]

        shown = terms()
        sheet.alive = lambda: self._targets() and terms() == shown
        self.stack.open(sheet)

    def _guess(self, sin: Sin | None) -> None:
        move = self._offer(sin).move(target=self._target())
        self.stack.clear()
        self._host.play(move)

    def _confirm(self, sin: Sin | None) -> None:
        title = self._say.snug(f"{{}}: {sin or 'the secret'}?", self._target())
        stakes = self._stakes("sin" if sin else "secret")
        card = Card(title, stakes, icon=sin or "lock", colour=AMBER)
        self._ask(Confirm(self.seat, card, _GUESS, partial(self._guess, sin)))

    def _open_sins(self, sins: tuple[Sin, ...]) -> Action | None:
        buttons = dict(zip(_SIN_BUTTONS, sins, strict=False))
        actions = {
            button.value: Action(
                sin.capitalize(), partial(self._guess, sin), costly=True, id=f"sin:{sin}"
            )
            for button, sin in buttons.items()
            if not self._why_not(sin)
        }
        if not actions:
            return None
        title = self._say.snug("Which sin is {}’s?", self._target())
        card = Card(title, self._stakes("sin"), icon="eye", colour=AMBER)
        centre = self._on_stage(guess_drawing.draw_sins, card, buttons)
        page = _Sins(self.seat, Prompt(words=card, centre=centre).but(**actions))
        return Action(f"{sins[0].capitalize()}…", partial(self._ask, page), id=f"sins:{sins[0]}")

    def _form(self) -> Form:
        target = self._target()

        def entry(sin: Sin | None) -> Entry:
            barred = self._why_not(sin)
            ask = _GUESS.action(partial(self._confirm, sin))
            action = None if barred else replace(ask, id=f"guess:{target}:{sin or 'secret'}")
            if sin is None:
                detail = "Say it aloud, for all or nothing."
                return Entry("The secret", action, detail, "", "lock", COPPER)
            vice = VICES[sin]
            return Entry(sin.capitalize(), action, vice.meaning, "", sin, vice.colour, barred)

        who = [
            Option(self._say.name(one), self._aim(one), one == target) for one in self._targets()
        ]
        return [Pick("Guess about", who), Listing([entry(sin) for sin in (None, *SINS)])]


class _Sins(Sheet):
    """Puts up to four sins on a button each. A press makes the guess, at the stakes on the card."""

    def __init__(self, seat: int, prompt: Prompt) -> None:
        super().__init__(seat)
        self._prompt = prompt

    def prompt(self) -> Prompt:
        return self._prompt.but(key=self, call=self.back())


def _listed(sins: tuple[Sin, ...]) -> str:
    return f"{', '.join(sins[:-1])} or {sins[-1]}".capitalize()
