"""The odds on dice that a player cannot see."""

from functools import cache
from math import comb
from typing import NamedTuple

from engines.dice.claims import SIDES, claim_at
from engines.dice.view import DiceView


@cache
def spread(dice: int) -> tuple[float, ...]:
    """The chance that 0, 1, 2... of so many fair dice show a given face."""
    return tuple(
        comb(dice, hits) * (SIDES - 1) ** (dice - hits) / SIDES**dice for hits in range(dice + 1)
    )


@cache
def at_least(hits: int, dice: int) -> float:
    return 1.0 if hits <= 0 else sum(spread(dice)[hits:])


class Sight(NamedTuple):
    """The dice that count, as one seat sees them."""

    seen: tuple[int, ...]
    unseen: int

    @classmethod
    def of(cls, view: DiceView) -> "Sight":
        shown = (die for player in view.players.values() for die in player.shown)
        seen = (*view.hand, *shown)
        return cls(seen, view.counted_dice - len(seen))

    def odds(self, rank: int) -> float:
        """The chance that a claim is true, going by the dice alone."""
        quantity, face = claim_at(rank)
        return at_least(quantity - self.seen.count(face), self.unseen)
