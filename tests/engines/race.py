"""The smallest game that uses all of the interface: take turns to step, and first to 3 wins."""

from typing import ClassVar, Literal

from engines.game import Draft, Engine, Rule
from engines.model import TABLE, Fact, Model, Outcome, State
from engines.moves import Offer


class Track(State):
    seats: tuple[int, ...]
    steps: int = 0

    @property
    def turn(self):
        return self.seats[self.steps % len(self.seats)]


class Whispered(Fact):
    secret: ClassVar[bool] = True
    reveals: ClassVar[bool] = True
    kind: Literal["whispered"] = "whispered"


def _in_turn(kind):
    return lambda state, seat: [Offer(seat, kind)] if seat == state.turn else []


class Race(Engine):
    id = "race"
    sizes = range(2, 4)
    options_type = Model
    state_type = Track
    rules: ClassVar = {
        "step": Rule(_in_turn("step"), lambda draft, _: draft.change(steps=draft.state.steps + 1)),
        "roll": Rule(_in_turn("roll"), lambda draft, _: draft.chance.roll(6), weight=0),
        "whisper": Rule(
            lambda state, seat: [Offer(seat, "whisper")],
            lambda draft, _: draft.tell(Whispered()),
            weight=0,
            interrupts=True,
        ),
    }
    table_rules: ClassVar = {
        "end": Rule(lambda state, seat: [Offer(seat, "end")], lambda d, _: d.change(steps=3))
    }

    def open(self, seats, options, seed):
        return Draft(Track(seed=seed, seats=seats))

    def players(self, state):
        return state.seats

    def waiting(self, state):
        return (state.turn,)

    def view(self, state, seat=TABLE):
        return Model()

    def outcome(self, state):
        return Outcome(winners=(), scores={}) if state.steps == 3 else None


RACE = Race()
START = RACE.start([2, 1], Model(), seed=0).state
