"""Claims form one list: one 1, one 2, one 3, one 4, two 1s, and so on.

A claim's *rank* is its place in that list, from 1, and a higher rank beats a lower.
"""

from engines.model import Model, Seat

SIDES = 4
FACES = range(1, SIDES + 1)

#: The rank to beat before anyone has declared.
NO_CLAIM = 0


def rank_of(quantity: int, face: int) -> int:
    return (quantity - 1) * SIDES + face


def claim_at(rank: int) -> tuple[int, int]:
    """The quantity and the face."""
    quantity, face = divmod(rank - 1, SIDES)
    return quantity + 1, face + 1


def ranks_above(rank: int, dice: int) -> range:
    return range(rank + 1, rank_of(dice, SIDES) + 1)


class Claim(Model):
    """A seat's word that at least `quantity` of the dice that count show `face`."""

    seat: Seat
    quantity: int
    face: int

    @property
    def rank(self) -> int:
        return rank_of(self.quantity, self.face)
