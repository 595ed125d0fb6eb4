"""This module gives the buttons their meaning while an action is open, and at the end."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from engines.moves import Offer
from engines.sloshed import actions
from engines.sloshed.view import View
from hardware.driver import Button
from kiosk.controls.form import Buttons, Form
from kiosk.controls.prompt import DARK, Action, Prompt, Verb
from kiosk.draw.panel import Card
from kiosk.draw.theme import RED
from kiosk.games.host import Host
from kiosk.games.sloshed import meter
from kiosk.games.sloshed.choices import how_many
from kiosk.games.sloshed.wording import reason
from kiosk.sheets.questions import Confirm

#: How long the table waits for answers. After that, anyone who has answered may go on without those
#: who have not.
VOTE_SECONDS, OBJECTION_SECONDS = 20.0, 8.0
_WITHOUT_THEM = (
    ("Count", "close_vote", VOTE_SECONDS, "Someone gone? Count without them"),
    ("Go on", "nobody_objects", OBJECTION_SECONDS, "Nobody objects? Press {}"),
)

#: For each question with two answers: the hint, then the blue button's label and move, then the
#: amber button's.
_EITHER = {
    "insult": ("You have been insulted!", "Let it go", "let_go", "Take offence", "take_offence"),
    "claim": ("Are they in your story?", "No", "deny_claim", "Yes", "confirm_claim"),
    "guess": ("Be honest: did they get it?", "Wrong", "judge wrong", "Right", "judge right"),
    "admission": ("Were your hints unfair?", "Deny", "deny", "Admit", "admit"),
    "proposal": ("Is that how it was?", "Object", "object", "Agree", "agree"),
    "reveal": ("Show them your secret?", "Keep it", "keep", "Show", "reveal"),
    "toss": ("Toss a penny. Did it go in?", "Miss", "toss miss", "Hit", "toss hit"),
}
_MOTIONS = {
    "accusation": "Hints false or missing?",
    "rules": "Are they right about the rules?",
    "end": "End the game now?",
}
_PHONE_ORDER = (Button.RIGHT, Button.OK, Button.LEFT)
_GIVE_UP = Card("Give up?", "Your rival wins the contest.", icon="flag", colour=RED)


class Answers:
    """Builds the prompts with which players answer an insult, a bid, a vote or a contest."""

    def __init__(self, host: Host[View]) -> None:
        self._host = host

    def prompt(self, seat: int, action: actions.Action, since: float) -> Prompt:
        """Returns a seat's prompt for the open action.

        `since` is when the question was asked, or asked again after a pause.
        """
        if isinstance(action, actions.Contest):
            prompt = self._contest(seat, since)
        elif seat not in action.waiting:
            prompt = self._go_on(seat, since)
        elif isinstance(action, actions.Correction):
            prompt = self._correction(seat)
        elif isinstance(action, actions.Vote):
            prompt = self._ballot(seat, action)
        else:
            prompt = self.either(seat, action.kind)
        return prompt.but(key=(action.kind, since))

    def either(self, seat: int, question: str) -> Prompt:
        hint, no, no_move, yes, yes_move = _EITHER[question]
        left = self.action(seat, no, no_move, races=no_move == "object")
        right = self.action(seat, yes, yes_move)
        return Prompt(question, left, right=right, words=hint) if left else DARK

    @staticmethod
    def spelt_out(prompt: Prompt, answers: Callable[[], Mapping[Button, str]]) -> Prompt:
        """Adds a form for a phone, which has room to say on each button what it leads to."""

        def form() -> Form:
            labels = answers()
            actions = {button: prompt.action(button) for button in _PHONE_ORDER}
            return [
                Buttons([replace(action, label=labels.get(button, action.label))])
                for button, action in actions.items()
                if action
            ]

        return prompt.but(form=form) if prompt.left else prompt

    def action(
        self,
        seat: int,
        label: str,
        move: str,
        *,
        sound: str = "press",
        races: bool = False,
        personal: bool = False,
    ) -> Action | None:
        """Returns a button's action that plays `move`, or None if that move is not on offer.

        `move` is the move's kind, followed by its choice if it has one, as in "vote yes".
        """
        if offer := self._host.match.open_offer(seat, *move.split()):
            play = partial(self._host.play, offer.move())
            move_id = move.replace(" ", ":")
            return Action(
                label, play, id=move_id, costly=True, races=races, personal=personal, sound=sound
            )
        return None

    def _ballot(self, seat: int, vote: actions.Vote) -> Prompt:
        no, abstain, yes = (
            self.action(seat, ballot.capitalize(), f"vote {ballot}", sound="vote")
            for ballot in ("no", "abstain", "yes")
        )
        return Prompt(None, no, abstain, yes, words=_MOTIONS[vote.motion], ballot=True)

    def _go_on(self, seat: int, since: float) -> Prompt:
        for label, kind, seconds, hint in _WITHOUT_THEM:
            close = self.action(seat, label, kind, personal=True)
            if close and self._host.time.reached(since + seconds):
                return Prompt(
                    call=close, words=hint.format(self._host.button_name(seat, Button.CALL))
                )
        return DARK

    def _correction(self, seat: int) -> Prompt:
        offer, accept = (
            self._host.match.offer(seat, "shoot_down"),
            self.action(seat, "Accept", "accept"),
        )
        assert offer
        if offer.barred:
            return Prompt(right=accept, words=reason(offer.barred))
        detail = "Your story stays as it was, and they keep their bid too."
        ask = partial(self._host.open, how_many(self._host, offer, Verb("pay", "Pay"), detail))
        refuse = Action("Refuse", ask, id="refuse", costly=True)
        return Prompt(left=refuse, right=accept, words="Take the pennies and the change?")

    def _contest(self, seat: int, since: float) -> Prompt:
        match = self._host.match
        if (concede := match.open_offer(seat, "concede")) is None:
            return DARK
        prompt = self.either(seat, "toss")
        if match.open_offer(seat, "throw", "long"):
            throw = Action(
                "Toss", partial(self._throw, seat, since), id="throw", costly=True, sound="toss"
            )
            prompt = Prompt(ok=throw, words="Stop the needle in the green")
        ask = partial(self._ask_to_concede, concede)
        return prompt.but(call=Action("Concede", ask, id="concede", costly=True, personal=True))

    def _throw(self, seat: int, began: float) -> None:
        host = self._host
        error = meter.error_ms(began, host.time.pressed_at)
        offer = host.match.open_offer(seat, "throw", "long" if error > 0 else "short")
        assert offer
        host.play(offer.move(amount=abs(error)))

    def _ask_to_concede(self, offer: Offer) -> None:
        host, contest = self._host, self._host.match.view().action
        ask = Confirm(
            offer.seat, _GIVE_UP, Verb("give_up", "Give up"), partial(host.play, offer.move())
        )
        # The question closes at the next toss, so that it never covers the buttons when it is this
        # player's turn to toss.
        ask.alive = lambda: host.match.view().action == contest
        host.open(ask)
