"""What a round's claims give away about the hands behind them.

For each rival and face, a *spread* holds the chance that they have 0, 1, 2... of it. It starts
from fair dice. Each claim then shifts it, by Bayes' rule, towards the hands that would have made
that claim: people tend to name a face that they hold, though now and then they bluff.
"""

from collections.abc import Sequence
from functools import lru_cache

from engines.dice.bots.odds import Sight, at_least, spread
from engines.dice.view import DiceView
from engines.model import Seat

Spread = Sequence[float]

#: The weight that a claim keeps however badly it fits a hand.
_BLUFF = 0.05
#: How sharply people prefer a claim that is likelier to be true.
_CAUTION = 3
#: Each die of a face makes a claim of some other face this much less likely.
_SNUB = 0.75


def held(view: DiceView, seat: Seat, face: int) -> Spread:
    """How many of a face one rival has."""
    claims = [claim for claim in view.claims if claim.seat == seat]
    named = tuple(claim.quantity for claim in claims if claim.face == face)
    return _read(view.players[seat].dice, view.counted_dice, named, len(claims) - len(named))


def held_by_rest(view: DiceView, face: int, apart_from: Seat | None = None) -> Spread:
    """How many of a face are among the dice that count, leaving out one rival's if asked."""
    total: Spread = (*[0.0] * Sight.of(view).seen.count(face), 1.0)
    for seat, player in view.players.items():
        in_sight = view.hand if seat == view.seat else player.shown
        if player.counts and not in_sight and seat != apart_from:
            total = added(total, held(view, seat, face))
    return total


def reaches(hits: Spread, quantity: int) -> float:
    return sum(hits[max(quantity, 0) :])


@lru_cache(maxsize=4096)
def _read(dice: int, counted: int, named: tuple[int, ...], snubs: int) -> Spread:
    weights = [odds * _SNUB ** (hits * snubs) for hits, odds in enumerate(spread(dice))]
    for quantity in named:
        fits = [at_least(quantity - hits, counted - dice) ** _CAUTION for hits in range(dice + 1)]
        weights = [weight * (_BLUFF + fit) for weight, fit in zip(weights, fits, strict=True)]
    total = sum(weights)
    return tuple(weight / total for weight in weights)


def added(first: Spread, second: Spread) -> Spread:
    """The spread of two lots of dice together."""
    total = [0.0] * (len(first) + len(second) - 1)
    for some, odds in enumerate(first):
        if odds:
            for hits, other_odds in enumerate(second, start=some):
                total[hits] += odds * other_odds
    return total
