"""This module handles the buttons on a player's turn.

Left and right step through a list of possible moves, and green plays the one that is selected.
"""

from collections.abc import Hashable
from functools import partial

from engines.dice.claims import claim_at
from engines.dice.view import DiceView
from engines.moves import Move
from kiosk.controls.prompt import BACK, LESS, MORE, Action, Prompt, Verb, dial
from kiosk.draw.canvas import LEFT, RIGHT, Canvas
from kiosk.draw.theme import DIM, INK, Face, seat_colour
from kiosk.games.dice import chips, dice, wording
from kiosk.games.host import Host

_VERBS = {
    "match": Verb("match", "Match"),
    "raise": Verb("raise", "Raise"),
    "declare": Verb("claim", "Claim"),
    "pass": Verb("pass", "Pass"),
}
_LOWER, _HIGHER, _TO_PASS = Verb("lower", "Lower"), Verb("higher", "Higher"), Verb("pass", "Pass")
#: Positions in the list of moves. The selection begins at `_START`, and a pass is one step before
#: it.
_START, _PASS = 0, -1
#: While a button is held, its step through the raises grows tenfold after every this many repeats.
_REPEATS_PER_SPEEDUP = 50


class Turns:
    """This class builds the prompts for betting, claiming, calling and counting real dice."""

    def __init__(self, host: Host[DiceView]) -> None:
        self._host = host
        #: The move number at which the selection was made, and the selected position in the list.
        #: The selection goes back to the start once another move has been played.
        self._selection: tuple[int, int] = (0, _START)
        #: How many times the button that is being held has changed the raise.
        self._repeats = 0

    @property
    def place(self) -> int:
        moves, place = self._selection
        return place if moves == self._host.match.moves else _START

    def prompt(self, seat: int) -> Prompt:
        match = self._host.match
        view = match.view()
        if view.phase == "counting":
            return self._count(seat)
        # The prompt's key changes with each new claim but not with a pass, so that a call which is
        # pressed just as somebody passes still counts.
        key: Hashable = (view.round, view.claims[-1:] or view.stake_to_match)
        prompt = Prompt(key, call=self._call(seat))
        if seat != view.turn:
            return prompt
        if (move := self.chosen(seat)) is None:
            return prompt.but(words="Nothing is higher. Call Liar!")
        if view.phase == "betting":
            left, right = self._step_raise(seat, LESS, -1), self._step_raise(seat, MORE, +1)
        else:
            left = self._step(seat, _TO_PASS if self.place == _START else _LOWER, -1)
            right = self._step(seat, BACK if move.kind == "pass" else _HIGHER, +1)
        confirm = partial(self._host.play, move)
        ok = _VERBS[move.kind].action(confirm, costly=True, races=move.kind == "declare")
        return prompt.but(left=left, ok=ok, right=right)

    def chosen(self, seat: int) -> Move | None:
        """The move that green would make."""
        return self._move(seat, self.place) or self._move(seat, _PASS)

    def draw_choice(self, move: Move, canvas: Canvas) -> None:
        """Draw the selected move. It shows only in the strip of that player's own panel."""
        colour, view = seat_colour(move.seat), self._host.match.view()
        if move.kind == "declare":
            quantity, face = claim_at(move.amount)
            dice.draw_claim(canvas.at(-140, 2), quantity, face, 56, colour)
            words = wording.claim(quantity, face).capitalize()
            canvas.text(words, -50, 2, 36, INK, Face.TITLE, align=LEFT, width=264)
        elif move.kind == "pass":
            cost = self._host.terms.say("Sit out the round, [and drink|for strikes]")
            canvas.text("Pass", -214, 2, 36, colour, Face.TITLE, align=LEFT)
            canvas.text(cost, 214, 2, 22, INK, Face.TEXT, align=RIGHT, width=340)
        else:
            stake = chips.figure(view.stake_to_match + move.amount)
            words = f"Raise to {stake}" if move.amount else f"Match {stake}"
            wide = canvas.text(words, -214, 2, 36, INK, Face.TITLE, align=LEFT, width=428)
            if not move.amount and wide < 230:
                note = "or raise" if self._move(move.seat, 1) else "no more raises"
                canvas.text(note, wide - 202, 4, 24, DIM, Face.TEXT, align=LEFT)

    def _move(self, seat: int, place: int) -> Move | None:
        offer = partial(self._host.match.open_offer, seat)
        if place < _START:
            return found.move() if place == _PASS and (found := offer("pass")) else None
        if declare := offer("declare"):
            ranks = declare.amounts
            return declare.move(amount=ranks[place]) if place < len(ranks) else None
        if place == _START:
            return found.move() if (found := offer("match")) else None
        if (found := offer("raise")) and place <= len(found.amounts):
            return found.move(amount=found.amounts[place - 1])
        return None

    def _step(self, seat: int, verb: Verb, by: int) -> Action | None:
        to = self._move(seat, self.place + by)
        return self._move_selection(verb, by) if to and to != self.chosen(seat) else None

    def _step_raise(self, seat: int, verb: Verb, by: int) -> Action | None:
        """The action that changes the raise, faster the longer its button is held.

        There can be a million raises to choose from. Each press starts with single steps, so that
        every one of them can be reached.
        """
        offer = self._host.match.open_offer(seat, "raise")
        if not (offer and self._move(seat, self.place + by)):
            return None

        def turn() -> None:
            place = self.place + by * 10 ** (self._repeats // _REPEATS_PER_SPEEDUP)
            self._selection = (self._host.match.moves, max(_START, min(place, len(offer.amounts))))
            self._repeats += 1

        rest = partial(setattr, self, "_repeats", 0)
        return verb.action(turn, repeats=True, release=rest, sound="tick")

    def _move_selection(self, verb: Verb, by: int) -> Action:
        turn = partial(setattr, self, "_selection", (self._host.match.moves, self.place + by))
        return dial(verb, turn)

    def _call(self, seat: int) -> Action | None:
        if offer := self._host.match.open_offer(seat, "call"):
            call = partial(self._host.play, offer.move())
            return Action(
                "Liar!", call, id="call_liar", costly=True, races=True, personal=True, sound=""
            )
        return None

    def _count(self, seat: int) -> Prompt:
        """The prompt for counting real dice. Anyone can change the one count shown on the stage."""
        match, count = self._host.match, self.place
        offer = match.open_offer(seat, "count")
        assert offer, "anyone who is still in may count"
        enter = partial(self._host.play, offer.move(amount=count))
        return Prompt(
            ("count", match.view().round),
            left=self._move_selection(Verb("fewer", "Fewer"), -1)
            if count - 1 in offer.amounts
            else None,
            ok=Action(f"It’s {count}", enter, id=f"count:{count}", costly=True),
            right=self._move_selection(MORE, +1) if count + 1 in offer.amounts else None,
            words=f"How many {match.view().claims[-1].face}s are there?",
            anyone=True,
        )
