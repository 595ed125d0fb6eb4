"""This module values a bot's moves by the hands that its rivals may hold.

A move's *worth* is the chance of getting through the round without losing a die.
"""

from collections.abc import Sequence
from operator import mul

from engines.dice.bots.common import next_player
from engines.dice.bots.hands import hits
from engines.dice.bots.odds import Sight
from engines.dice.bots.reading import Spread, added, reaches
from engines.dice.bots.rivals import Turn, likely_hands
from engines.dice.claims import FACES, SIDES, Claim, claim_at, ranks_above
from engines.dice.view import DiceView
from engines.model import Seat

#: A later claim of the bot's own is taken to be worth this much if it is false,
_IF_FALSE = 0.1
#: and this much if it is true.
_IF_TRUE = 0.72
#: With three or more in the round, the chance of still losing it after a claim is let by, times the
#: number of rivals.
_COMES_BACK = 0.4
#: To save time, a reply with less than this chance is taken to be called.
_UNLIKELY = 0.01


class Outlook:
    """An outlook is what one seat believes about the dice at one moment.

    The next player's hands are kept apart, since what they do depends on which they hold. For
    everyone else, it is enough to know how many of each face they may have.
    """

    def __init__(self, view: DiceView) -> None:
        self._view = view
        self._next = next_player(view)
        self._dice = view.players[self._next].dice
        self._hands = likely_hands(view, self._next)
        self._rest = _held_by_rest(view, apart_from=self._next)
        self._rivals = sum(not (one.out or one.passed) for one in view.players.values()) - 1
        self._truths: dict[int, list[float]] = {}

    def odds(self, rank: int) -> float:
        """The chance that a claim is true."""
        return self._true(rank, self._hands)

    def worth(self, rank: int) -> float:
        """What a claim is worth: the next player either calls it, or claims something higher."""
        view, (quantity, face) = self._view, claim_at(rank)
        claim = Claim(seat=view.seat, quantity=quantity, face=face)
        turn = Turn(view, self._next, (*view.claims, claim))
        called = list(map(mul, self._hands, turn.calls))
        if self._rivals > 1:
            goes_on = (1 - sum(called)) * (1 - _COMES_BACK / self._rivals)
        else:
            goes_on = sum(
                self._best_answer(reply, list(map(mul, self._hands, turn.claims(reply))))
                for reply in turn.ranks
            )
        return self._true(rank, called) + goes_on

    def _best_answer(self, reply: int, hands: Sequence[float]) -> float:
        """The worth of calling a reply or topping it, times the chance that the reply is made."""
        chance = sum(hands)
        best = chance - self._true(reply, hands)
        if chance < _UNLIKELY or best >= _IF_TRUE * chance:
            return best
        for rank in ranks_above(reply, self._view.counted_dice)[:SIDES]:
            best = max(best, _IF_FALSE * chance + (_IF_TRUE - _IF_FALSE) * self._true(rank, hands))
        return best

    def _true(self, rank: int, hands: Sequence[float]) -> float:
        """The chance that the next player's hand is among these, and that the claim is true."""
        if rank not in self._truths:
            quantity, face = claim_at(rank)
            by_hits = [reaches(self._rest[face], quantity - own) for own in range(self._dice + 1)]
            self._truths[rank] = [by_hits[own] for own in hits(self._dice, face)]
        return float(sum(map(mul, hands, self._truths[rank])))


def _held_by_rest(view: DiceView, apart_from: Seat) -> dict[int, Spread]:
    """How many of each face are among the dice that count, leaving out one rival's."""
    seen = Sight.of(view).seen
    totals: dict[int, Spread] = {face: (*[0.0] * seen.count(face), 1.0) for face in FACES}
    for seat, player in view.players.items():
        in_sight = view.hand if seat == view.seat else player.shown
        if player.counts and not in_sight and seat != apart_from:
            hands = likely_hands(view, seat)
            for face in FACES:
                held = [0.0] * (player.dice + 1)
                for own, chance in zip(hits(player.dice, face), hands, strict=True):
                    held[own] += chance
                totals[face] = added(totals[face], held)
    return totals
