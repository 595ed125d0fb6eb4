"""This module says how a rival is expected to play each hand, and so which hands they may hold.

A rival is taken to favour claims that seem true to them, and to call those that do not. Some of the
time they bluff, and claim as if they held another hand. Bayes' rule then turns their claims into a
chance for each hand. Every list here has one number for each hand, in the order of `every_hand`.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from operator import mul, truediv

from engines.dice.bots.hands import hits, rolls
from engines.dice.bots.odds import at_least
from engines.dice.claims import FACES, NO_CLAIM, SIDES, Claim, claim_at, ranks_above
from engines.dice.view import DiceView
from engines.model import Seat

#: How many more of a face a rival expects, once someone with one die has named it.
_CREDENCE = 0.3
#: How strongly a rival prefers the moves that seem likelier to win.
_CAUTION = 4
#: Each die that they hold of a face makes them this many times as keen to name it.
_FONDNESS = 1.5
#: How keen they are to call, against making a claim that seems as likely to win.
_SUSPICION = 8.0
#: How often their claim has nothing to do with their hand.
_BLUFFS = 0.35
#: How many of the next claims they are taken to choose among.
_CHOICES = 2 * SIDES
#: How many of a round's latest claims are read. This bounds the time that a move takes.
_MEMORY = 12
#: No claim is ruled out altogether, however absurd.
_LEAST = 1e-6


class Turn:
    """A turn is what one rival may do after some claims, with each hand that they could hold."""

    def __init__(self, view: DiceView, seat: Seat, claims: Sequence[Claim]) -> None:
        self._dice = view.players[seat].dice
        self._unseen = view.counted_dice - self._dice
        self._expected = dict.fromkeys(FACES, 0.0)
        for other, face in dict.fromkeys((claim.seat, claim.face) for claim in claims[-_MEMORY:]):
            if other != seat:
                self._expected[face] += _CREDENCE * sqrt(view.players[other].dice)
        latest = claims[-1].rank if claims else NO_CLAIM
        #: The claims that they are expected to choose among.
        self.ranks = ranks_above(latest, view.counted_dice)[:_CHOICES]
        calling = self._keenness_to_call(latest)
        keenness = (self._keenness_to_claim(rank) for rank in self.ranks)
        self._totals = list(map(sum, zip(calling, *keenness, strict=True)))
        #: The chance that they call.
        self.calls = list(map(truediv, calling, self._totals))

    def claims(self, rank: int) -> list[float]:
        """The chance that they make this claim, when they are not bluffing."""
        return list(map(truediv, self._keenness_to_claim(rank), self._totals))

    def _keenness_to_call(self, rank: int) -> Sequence[float]:
        if rank == NO_CLAIM:
            return [0.0] * len(rolls(self._dice))
        quantity, face = claim_at(rank)
        return _calling(self._dice, self._unseen, quantity, face, self._expected[face])

    def _keenness_to_claim(self, rank: int) -> Sequence[float]:
        quantity, face = claim_at(rank)
        return _claiming(self._dice, self._unseen, quantity, face, self._expected[face])


def likely_hands(view: DiceView, seat: Seat) -> list[float]:
    """The chance of each hand that a rival could hold, going by their claims this round."""
    chances = _normalised(rolls(view.players[seat].dice))
    for made, claim in list(enumerate(view.claims))[-_MEMORY:]:
        if claim.seat == seat:
            honest = Turn(view, seat, view.claims[:made]).claims(claim.rank)
            bluff = _BLUFFS * sum(map(mul, chances, honest))
            fits = ((1 - _BLUFFS) * chance + bluff for chance in honest)
            chances = _normalised(list(map(mul, chances, fits)))
    return chances


@lru_cache(maxsize=512)
def _calling(dice: int, unseen: int, quantity: int, face: int, expected: float) -> Sequence[float]:
    by_hits = [
        _LEAST + _SUSPICION * (1 - _seems(quantity - own, unseen, expected)) ** _CAUTION
        for own in range(dice + 1)
    ]
    return [by_hits[own] for own in hits(dice, face)]


@lru_cache(maxsize=512)
def _claiming(dice: int, unseen: int, quantity: int, face: int, expected: float) -> Sequence[float]:
    by_hits = [
        _LEAST + _FONDNESS**own * _seems(quantity - own, unseen, expected) ** _CAUTION
        for own in range(dice + 1)
    ]
    return [by_hits[own] for own in hits(dice, face)]


def _seems(needed: int, unseen: int, expected: float) -> float:
    """The chance of finding so many of a face, to one who expects some more than fair dice give."""
    if needed > unseen:
        return 0.0
    whole, part = divmod(expected, 1)
    needed -= int(whole)
    return (1 - part) * at_least(needed, unseen) + part * at_least(needed - 1, unseen)


def _normalised(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]
