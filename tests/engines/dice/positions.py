"""A game set up in one line, and played in the table's words."""

from engines.dice import ENGINE
from engines.dice.claims import rank_of
from engines.dice.options import Options
from engines.model import TABLE
from engines.moves import Move


class Game:
    """Seats from 1 up hold the given hands, such as "11234". Seat 1 opens, and betting is off."""

    def __init__(self, *hands, seed=1, **options):
        seats = tuple(range(1, len(hands) + 1))
        step = ENGINE.start(seats, Options(**{"betting": False, **options}), seed)
        state, self.facts = step.state, list(step.facts)
        dealt = {seat: tuple(sorted(map(int, hands[seat - 1]))) for seat in seats}
        self.state = state.but(
            players={seat: state.players[seat].but(dice=len(dealt[seat])) for seat in seats},
            round=state.round.but(
                seats=seats, queue=seats, hands={} if state.options.real_dice else dealt
            ),
        )

    def play(self, kind, seat=None, **particulars):
        """Make a move, for the seat that is waited on unless another is given."""
        move = Move(seat=self.turn if seat is None else seat, kind=kind, **particulars)
        self.step = ENGINE.apply(self.state, move)
        self.state = self.step.state
        self.facts += self.step.facts
        return self

    def each(self, *kinds):
        for kind in kinds:
            self.play(kind)
        return self

    def raise_by(self, chips):
        return self.play("raise", amount=chips)

    def declare(self, quantity, face):
        return self.play("declare", amount=rank_of(quantity, face))

    def call(self, seat=None):
        return self.play("call", seat, amount=self.view().claims[-1].rank)

    def leave(self, seat):
        return self.play("leave", TABLE, target=seat)

    def drink_up(self):
        while self.state.phase == "drinking":
            self.play("drink")
        return self

    def pass_round(self):
        while self.state.phase == "declaring":
            self.play("pass")
        return self.drink_up()

    def with_game_pot(self, chips):
        self.state = self.state.but(game_pot=chips, house=-chips)
        return self

    def view(self, seat=TABLE):
        return ENGINE.view(self.state, seat)

    def offer(self, kind, seat=None):
        offers = ENGINE.offers(self.state, self.turn if seat is None else seat)
        return next((offer for offer in offers if offer.kind == kind), None)

    def refusal(self, kind, seat=None, **particulars):
        move = Move(seat=self.turn if seat is None else seat, kind=kind, **particulars)
        refusal = ENGINE.refusal(self.state, move)
        return refusal and refusal.code

    def told(self, kind):
        return [fact for fact in self.facts if fact.kind == kind]

    def last(self, kind):
        return self.told(kind)[-1]

    def by_seat(self, field):
        return [getattr(player, field) for player in self.view().players.values()]

    @property
    def turn(self):
        return self.view().turn

    @property
    def outcome(self):
        return ENGINE.outcome(self.state)
