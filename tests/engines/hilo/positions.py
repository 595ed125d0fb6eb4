"""A game set up in one line, and played with the draws that a test asks for."""

import pytest

from engines.chance import Chance
from engines.hilo import ENGINE
from engines.hilo.events import EVENTS
from engines.hilo.state import Options
from engines.model import TABLE
from engines.moves import IllegalMoveError, Move


class Game:
    """Seats play in order from 1, the number is 50, and no event strikes unless it is called."""

    def __init__(self, players=3, *, seed=0, points=(), bags=(), goal=None, **options):
        if goal:
            options |= {"end": "points", "points": goal}
        seats = tuple(range(1, players + 1))
        state = ENGINE.start(seats, Options(event_chance=0, **options), seed).state
        self.state, self.facts = state.but(order=seats, turn=1, number=50), ()
        for seat, score in enumerate(points, start=1):
            self.put(seat, points=score)
        for seat, bag in enumerate(bags, start=1):
            self.put(seat, bag=bag)

    def put(self, seat, **changes):
        players = self.state.players
        self.state = self.state.but(players={**players, seat: players[seat].but(**changes)})
        return self

    def shield(self, *seats):
        for seat in seats:
            self.put(seat, running=(*self.state.players[seat].running, "sip_shield"))
        return self

    def running(self, *effects):
        self.state = self.state.but(running=effects)
        return self

    def hold(self, item):
        bag = self.state.players[self.state.turn].bag
        return self.put(self.state.turn, bag={**bag, item: bag.get(item, 0) + 1})

    # Moves

    def play(self, kind, choice="", *, seat=None, **particulars):
        seat = self.state.turn if seat is None else seat
        step = ENGINE.apply(self.state, Move(seat=seat, kind=kind, choice=choice, **particulars))
        self.state, self.facts, self.public = step.state, step.facts, step.public
        return self

    def guess(self, guess, drawn):
        draws = self.state.draws
        while Chance(self.state.seed, draws).roll(100) != drawn:
            draws += 1
        self.state = self.state.but(draws=draws)
        return self.play("guess", guess)

    def right(self, times=1):
        for _ in range(times):
            self.guess(*(("higher", 70) if self.state.number < 70 else ("lower", 50)))
        return self

    def wrong(self, times=1):
        for _ in range(times):
            self.guess("higher", self.state.number)
        return self

    def turn(self, streak):
        """A whole turn, with all its sips going to one player."""
        self.right(streak).wrong()
        if owed := self.state.hand_out:
            self.give(self.offer("give", "sips").targets[0], owed.sips)
        return self

    def give(self, target, amount, choice="sips"):
        return self.play("give", choice, target=target, amount=amount)

    def use(self, item, target=TABLE, text=""):
        return self.hold(item).play("use", item, target=target, text=text)

    def table(self, kind, target=TABLE):
        return self.play(kind, seat=TABLE, target=target)

    def strike(self, event, by=None):
        """Let only this event follow the move `by`, which is a wrong guess unless given."""
        usual = self.state.options
        others = tuple(name for name in EVENTS if name != event)
        self.state = self.state.but(options=usual.but(event_chance=100, events_off=others))
        (by or Game.wrong)(self)
        self.state = self.state.but(options=usual)
        return self

    # What came of them

    @property
    def view(self):
        return ENGINE.view(self.state)

    def each(self, field):
        return [getattr(player, field) for player in self.view.players.values()]

    @property
    def kinds(self):
        return [fact.kind for fact in self.facts]

    def told(self, kind, *fields):
        """These fields of the last move's facts of one kind."""
        return [tuple(getattr(f, name) for name in fields) for f in self.facts if f.kind == kind]

    def offer(self, kind, choice="", seat=None):
        offers = ENGINE.offers(self.state, self.state.turn if seat is None else seat)
        return next(offer for offer in offers if (offer.kind, offer.choice) == (kind, choice))

    def why_not(self, kind, choice="", **particulars):
        with pytest.raises(IllegalMoveError) as caught:
            self.play(kind, choice, **particulars)
        return caught.value.refusal.code

    def why_not_use(self, item, **particulars):
        return self.hold(item).why_not("use", item, **particulars)
