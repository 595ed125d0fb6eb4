"""This module handles the buttons while players bet.

The rules take bets in turn, but most players only want to match, and should not have to queue to
say so. So anyone who has yet to bet can press Match at once, and the match is played for them when
their turn comes. A raise asks them again, unless they have chosen to match always.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import takewhile

from engines.dice.view import DiceView
from engines.model import clockwise
from engines.moves import Move
from kiosk.controls.form import Buttons, Stepper, Text
from kiosk.controls.prompt import LESS, MORE, Action, Part, Prompt, Verb, dial
from kiosk.games.dice import hints
from kiosk.games.dice.chips import figure
from kiosk.games.dice.choices import BetChoice
from kiosk.games.host import Host

_MATCH, _RAISE, _DOUBLE = Verb("match", "Match"), Verb("raise", "Raise"), Verb("double", "Double")
_ALWAYS, _ALL = Verb("always_match", "Always"), Verb("all_match", "All match")
_ASK_ME, _UNDO = Verb("ask_me", "Ask me"), Verb("undo_match", "Undo")
#: While a button is held, its step through the raises grows tenfold after every this many repeats.
_REPEATS_PER_SPEEDUP = 50

#: A round's number and a stake. A match that is made ahead holds for one of these only.
_Say = tuple[int, int]


class Betting:
    """This class keeps the raise that is being chosen, and who has matched ahead of their turn."""

    def __init__(self, host: Host[DiceView]) -> None:
        self._host = host
        #: The move number at which a raise was chosen, and its size in table minimums.
        self._selection = (0, 0)
        #: How many times the button that is being held has changed the raise.
        self._repeats = 0
        self._ahead: dict[int, _Say] = {}
        self._always: set[int] = set()
        #: The latest match that was played for each seat, so that taking it back can be noticed.
        self._played: dict[int, _Say] = {}

    def prompt(self, seat: int) -> Prompt:
        view = self._host.match.view()
        # A shared panel belongs to the player whose turn it is, if they are one of its users.
        lent = seat != view.turn and view.turn in self._sharing_with(seat)
        if seat not in view.to_bet or lent or self.always_matches(seat):
            return Prompt(self._say, left=self.ask_me(seat), form=partial(self.standing_form, seat))
        if self.will_match(seat):
            undo = _UNDO.action(partial(self._ahead.pop, seat), sound="back")
            told = Text(f"You will match {figure(view.stake_to_match)}", "title")
            return Prompt(self._say, left=undo, form=lambda: [told, Buttons([undo])])
        less = more = None
        if seat == view.turn:
            less, more = self._held_step(LESS, -1), self._held_step(MORE, +1)
        left, form = less or self._shortcut(seat), lambda: list(self._form(seat))
        return Prompt(self._say, left=left, ok=self._confirm(seat), right=more, form=form)

    def choice(self, seat: int) -> BetChoice | None:
        """The bet that green would make, if it is this seat's turn to bet."""
        view = self._host.match.view()
        if view.to_bet[:1] != (seat,):
            return None
        by = self._steps * view.options.min_bet
        return BetChoice(seat, view.stake_to_match + by, by, more=self._steps < self._most_steps)

    def will_match(self, seat: int) -> bool:
        asked = self._ahead.get(seat) == self._say or self.always_matches(seat)
        return asked and not self._host.is_bot(seat)

    def always_matches(self, seat: int) -> bool:
        """Those who share a panel cannot, as they would have no button with which to stop."""
        return seat in self._always and len(self._sharing_with(seat)) < 2

    def ask_me(self, seat: int) -> Action | None:
        """The action that stops a seat from always matching."""
        stop = partial(self._always.discard, seat)
        return _ASK_ME.action(stop, costly=True) if self.always_matches(seat) else None

    def standing_form(self, seat: int) -> list[Part]:
        """What a phone shows of the betting while it is not being asked for anything."""
        if stop := self.ask_me(seat):
            return [Text("You match every bet", "note"), Buttons([stop])]
        return []

    def tick(self) -> None:
        """Play the matches that are waiting, if the turn has come to them."""
        to_bet = self._host.match.view().to_bet
        if to_bet and self._played.get(to_bet[0]) == self._say:
            # Its match has been taken back. Playing it again at once would undo that.
            self._always.discard(to_bet[0])
        if to_bet and self.will_match(to_bet[0]):
            self._host.play(*self._matches(list(takewhile(self.will_match, to_bet)), self._say))

    @property
    def _say(self) -> _Say:
        view = self._host.match.view()
        return view.round, view.stake_to_match

    @property
    def _steps(self) -> int:
        moves, steps = self._selection
        return steps if moves == self._host.match.moves else 0

    @property
    def _most_steps(self) -> int:
        match = self._host.match
        offer = match.open_offer(match.view().turn, "raise")
        return len(offer.amounts) if offer else 0

    def _form(self, seat: int) -> Iterator[Part]:
        view, confirm = self._host.match.view(), self._confirm(seat)
        choice = self.choice(seat) or BetChoice(seat, view.stake_to_match)
        if choice.by or choice.more:
            less, more = self._step(LESS, -1), self._step(MORE, +1)
            yield Stepper("Your stake", figure(choice.stake), less, more)
        yield Buttons([replace(confirm, label=choice.words, id=f"{confirm.id}:{choice.stake}")])
        shortcut = self._shortcut(seat)
        if shortcut and shortcut.id == _ALWAYS.id:
            shortcut = replace(shortcut, label="Always match")
        double = self._step(_DOUBLE, choice.stake // view.options.min_bet)
        yield Buttons([shortcut, double if choice.more else None])

    def _confirm(self, seat: int) -> Action:
        view = self._host.match.view()
        if seat == view.turn and self._steps:
            return _RAISE.action(partial(self._raise, seat), costly=True)
        return _MATCH.action(partial(self._match, [seat]), costly=True)

    def _shortcut(self, seat: int) -> Action | None:
        """One press that matches for everyone at a shared panel, or for this seat from now on."""
        sharing = self._sharing_with(seat)
        if len(sharing) < 2:
            return _ALWAYS.action(partial(self._match_always, seat), costly=True)
        waiting = [other for other in self._host.match.view().to_bet if other in sharing]
        return _ALL.action(partial(self._match, waiting), costly=True) if waiting[1:] else None

    def _sharing_with(self, seat: int) -> list[int]:
        host = self._host
        people = hints.people(host)
        return list(filter(host.shares_panel, people)) if host.shares_panel(seat) else []

    def _match(self, seats: list[int]) -> None:
        self._ahead.update(dict.fromkeys(seats, self._say))
        self.tick()

    def _match_always(self, seat: int) -> None:
        self._always.add(seat)
        self._played.pop(seat, None)
        self.tick()

    def _raise(self, seat: int) -> None:
        """Raise. The matches that follow at once go with it, so that it can be taken back."""
        host, view = self._host, self._host.match.view()
        by = self._steps * view.options.min_bet
        others = clockwise(host.match.players, seat)[1:]
        following = takewhile(lambda s: self.always_matches(s) and not host.is_bot(s), others)
        matches = self._matches(list(following), (view.round, view.stake_to_match + by))
        host.play(Move(seat=seat, kind="raise", amount=by), *matches)

    def _matches(self, seats: list[int], say: _Say) -> list[Move]:
        for seat in seats:
            self._ahead.pop(seat, None)
            self._played[seat] = say
        return [Move(seat=seat, kind="match") for seat in seats]

    def _select(self, by: int) -> None:
        steps = max(0, min(self._steps + by, self._most_steps))
        self._selection = (self._host.match.moves, steps)

    def _step(self, verb: Verb, by: int) -> Action | None:
        room = self._steps if by < 0 else self._most_steps - self._steps
        return dial(verb, partial(self._select, by)) if room else None

    def _held_step(self, verb: Verb, by: int) -> Action | None:
        """The action that changes the raise, faster the longer its button is held.

        There can be a million raises to choose from. Each press starts with single steps, so that
        every one of them can be reached.
        """

        def turn() -> None:
            self._select(by * 10 ** (self._repeats // _REPEATS_PER_SPEEDUP))
            self._repeats += 1

        step = self._step(verb, by)
        return step and replace(step, do=turn, release=partial(setattr, self, "_repeats", 0))
