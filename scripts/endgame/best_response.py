"""This module works out exactly how well someone does who knows a bot's whole strategy.

It tries every move at every turn, in whole fractions, and shares no reasoning with the solver.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction

from engines.dice.bots.endgame import CALL, MOST_DICE, Mix
from engines.dice.bots.hands import every_hand, rolls
from engines.dice.claims import NO_CLAIM, SIDES, claim_at, ranks_above
from engines.dice.facts import Hand

#: A bot's moves, given its hand, how many dice its rival has and the claims so far.
Strategy = Callable[[Hand, int, Sequence[int]], Mix | None]
#: For each hand, the chance that the bot was dealt it and has played as it has.
Reach = dict[Hand, Fraction]

#: The opener's dice and the other player's, smallest first.
POSITIONS = [
    (opener, dice - opener) for dice in range(2, MOST_DICE + 1) for opener in range(1, dice)
]
#: The most that knowing the strategy may gain in a round.
LIMIT = Fraction(2, 100)


def bounds(strategy: Strategy, dice: tuple[int, int]) -> tuple[Fraction, Fraction]:
    """The least that the bot makes as the opener, and the most that an opener makes against it.

    A win counts as +1 and a loss as -1. The game's value to the opener lies between the two, so
    their difference is the most that a best response can gain over it, from either seat.
    """
    opener, other = dice
    return (
        -_Responder(strategy, other, opener).value(opens=False),
        _Responder(strategy, opener, other).value(opens=True),
    )


class _Responder:
    """The player who knows the strategy. Each list holds a value for each of their hands."""

    def __init__(self, strategy: Strategy, dice: int, bots_dice: int) -> None:
        self._strategy, self._dice, self._bots_dice = strategy, dice, bots_dice

    def value(self, *, opens: bool) -> Fraction:
        dealt = zip(every_hand(self._bots_dice), rolls(self._bots_dice), strict=True)
        reach = {hand: Fraction(ways, SIDES**self._bots_dice) for hand, ways in dealt}
        values = self._own_turn((), reach) if opens else self._bots_turn((), reach)
        total = sum(value * ways for value, ways in zip(values, rolls(self._dice), strict=True))
        return Fraction(total, SIDES**self._dice)

    def _own_turn(self, ranks: tuple[int, ...], reach: Reach) -> list[Fraction]:
        higher = ranks_above(ranks[-1] if ranks else NO_CLAIM, self._dice + self._bots_dice)
        choices = [self._bots_turn((*ranks, rank), reach) for rank in higher]
        if ranks:
            choices.append([-value for value in self._showdown(ranks[-1], reach)])
        return [max(values) for values in zip(*choices, strict=True)]

    def _bots_turn(self, ranks: tuple[int, ...], reach: Reach) -> list[Fraction]:
        after: dict[int, Reach] = {}
        for hand, chance in reach.items():
            mix = self._strategy(hand, self._dice, ranks)
            if mix is None:
                raise ValueError(f"the bot has no move for {hand} after the claims {ranks}")
            for move, weight in mix.items():
                after.setdefault(move, {})[hand] = chance * Fraction(weight, sum(mix.values()))
        outcomes = [
            self._showdown(ranks[-1], then)
            if move == CALL
            else self._own_turn((*ranks, move), then)
            for move, then in after.items()
        ]
        return [sum(values, Fraction()) for values in zip(*outcomes, strict=True)]

    def _showdown(self, rank: int, reach: Reach) -> list[Fraction]:
        """What a call is worth to the maker of the claim."""
        quantity, face = claim_at(rank)
        by_hits = [
            sum(
                (p if own + hand.count(face) >= quantity else -p for hand, p in reach.items()),
                Fraction(),
            )
            for own in range(self._dice + 1)
        ]
        return [by_hits[hand.count(face)] for hand in every_hand(self._dice)]
