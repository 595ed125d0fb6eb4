"""Every hand that a number of dice can make, and how often each is rolled."""

from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from engines.dice.claims import FACES
from engines.dice.facts import Hand


@cache
def every_hand(dice: int) -> tuple[Hand, ...]:
    """The hands are sorted, as a view gives them. The functions below keep to this order."""
    return tuple(combinations_with_replacement(FACES, dice))


@cache
def rolls(dice: int) -> tuple[int, ...]:
    """For each hand, how many equally likely rolls make it."""
    return tuple(
        factorial(dice) // prod(factorial(hand.count(face)) for face in FACES)
        for hand in every_hand(dice)
    )


@cache
def hits(dice: int, face: int) -> tuple[int, ...]:
    """For each hand, how many of its dice show the face."""
    return tuple(hand.count(face) for hand in every_hand(dice))
