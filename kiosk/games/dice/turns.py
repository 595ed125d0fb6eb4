"""This module puts together each seat's prompt, from the first bet of a round to its verdict."""

from functools import partial

from engines.dice.view import DiceView
from kiosk.controls.form import Buttons, Stepper
from kiosk.controls.prompt import MORE, Action, Prompt, step_to
from kiosk.games.dice.betting import Betting
from kiosk.games.dice.choices import BetChoice, ClaimChoice
from kiosk.games.dice.claiming import FEWER, Claiming
from kiosk.games.host import Host


class Turns:
    """This class builds the prompts for betting, claiming, calling and counting real dice."""

    def __init__(self, host: Host[DiceView]) -> None:
        self._host = host
        self.betting, self._claiming = Betting(host), Claiming(host)
        #: The move number at which real dice were last counted, and the count so far.
        self._counted = (0, 0)

    @property
    def count(self) -> int:
        moves, count = self._counted
        return count if moves == self._host.match.moves else 0

    def prompt(self, seat: int) -> Prompt:
        view = self._host.match.view()
        if view.phase == "betting":
            return self.betting.prompt(seat)
        if view.phase == "counting":
            return self._count_prompt(seat)
        if seat == view.turn:
            prompt = self._claiming.prompt(seat)
        else:
            form = partial(self.betting.standing_form, seat)
            prompt = Prompt(left=self.betting.ask_me(seat), form=form)
        # The prompt's key changes with each new claim but not with a pass, so that a call which is
        # pressed just as somebody passes still counts.
        return prompt.but(key=(view.round, view.claims[-1:]), call=self._call(seat))

    def choice(self, seat: int) -> BetChoice | ClaimChoice | None:
        """What the seat is choosing now, if anything."""
        return self.betting.choice(seat) or self._claiming.choice(seat)

    def _call(self, seat: int) -> Action | None:
        if offer := self._host.match.open_offer(seat, "call"):
            call = partial(self._host.play, offer.move())
            return Action(
                "Liar!", call, id="call_liar", costly=True, races=True, personal=True, sound=""
            )
        return None

    def _count_prompt(self, seat: int) -> Prompt:
        """The prompt for counting real dice. Anyone can change the one count shown on the stage."""
        match, count = self._host.match, self.count
        offer = match.open_offer(seat, "count")
        assert offer, "anyone who is still in may count"
        fewer = step_to(FEWER, count - 1, len(offer.amounts), self._set_count)
        more = step_to(MORE, count + 1, len(offer.amounts), self._set_count)
        play = partial(self._host.play, offer.move(amount=count))
        enter = Action(f"It’s {count}", play, id=f"count:{count}", costly=True)
        question = f"How many {match.view().claims[-1].face}s are there?"
        return Prompt(
            ("count", match.view().round),
            left=fewer,
            ok=enter,
            right=more,
            words=question,
            anyone=True,
            form=lambda: [Stepper(question, str(count), fewer, more), Buttons([enter])],
        )

    def _set_count(self, count: int) -> None:
        self._counted = (self._host.match.moves, count)
