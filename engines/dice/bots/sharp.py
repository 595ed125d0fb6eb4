"""The sharp bot reads the claims so far, and mostly claims and bets by the face it has most of."""

from engines.chance import Chance
from engines.dice.bots.common import Choices, Gambler, Prospect, next_player, take_best_chance
from engines.dice.bots.odds import at_least
from engines.dice.bots.reading import Spread, held, held_by_rest, reaches
from engines.dice.claims import FACES, SIDES, claim_at
from engines.dice.view import DiceView
from engines.moves import Move, Offer

#: A rival is taken to call a claim that seems this likely to them half of the time,
_CALL_AT = 0.4
#: and to go from always calling to never over this span of likelihood.
_LEEWAY = 0.3
#: The chance of winning a round that goes on,
_UNCALLED = 0.55
#: and how much better it is if the rival must top a claim that they hardly believe.
_PRESSURE = 0.2
#: Claims this close in worth are chosen by whim, to be harder to read.
_WHIM = 0.05
#: How many claims it weighs: the next three quantities of each face.
_REACH = 3 * SIDES
#: How often it bets as if it had one more die of a kind, or claims to mislead.
_BLUFFS = 0.15
#: The least that a bluff must be worth.
_SAFE = 0.5


def _bet(view: DiceView, choices: Choices, chance: Chance) -> Move:
    """A long run of one face wins rounds, and the more so against small hands."""
    run = max(view.hand.count(face) for face in FACES) + (chance.fraction() < _BLUFFS)
    biggest_hand = max(player.dice for seat, player in view.players.items() if seat != view.seat)
    short = view.options.min_bet * (1 + 2 * run - biggest_hand) - view.stake_to_match
    if "raise" in choices and short > 0:
        return choices["raise"].move(amount=min(short, choices["raise"].amounts[-1]))
    return choices["match"].move()


def _doubt(view: DiceView) -> float:
    claim = view.claims[-1]
    return 1 - reaches(held_by_rest(view, claim.face), claim.quantity)


def best_claim(view: DiceView, offer: Offer, chance: Chance) -> Prospect:
    """To bluff, it names the face that it has least of, among claims that it expects to survive."""
    worth = _weigh_claims(view, offer)
    safe = [rank for rank in worth if worth[rank] > _SAFE]
    if safe and chance.fraction() < _BLUFFS:
        rank = min(safe, key=lambda rank: view.hand.count(claim_at(rank)[1]))
    else:
        rank = max(worth, key=lambda rank: worth[rank] + _WHIM * chance.fraction())
    return offer.move(amount=rank), worth[rank]


def _weigh_claims(view: DiceView, offer: Offer) -> dict[int, float]:
    rival = next_player(view)
    theirs = {face: held(view, rival, face) for face in FACES}
    rest = {face: held_by_rest(view, face, apart_from=rival) for face in FACES}
    worth = {}
    for rank in offer.amounts[:_REACH]:
        quantity, face = claim_at(rank)
        worth[rank] = _claim_worth(quantity, theirs[face], rest[face], view.counted_dice)
    return worth


def _claim_worth(quantity: int, theirs: Spread, rest: Spread, counted: int) -> float:
    """The chance of winning by a claim, over each count of its face that the rival may hold."""
    unseen = counted - (len(theirs) - 1)
    worth = 0.0
    for hits, odds in enumerate(theirs):
        seems = at_least(quantity - hits, unseen)
        called = min(1.0, max(0.0, 0.5 + (_CALL_AT - seems) / _LEEWAY))
        true = reaches(rest, quantity - hits)
        worth += odds * (called * true + (1 - called) * (_UNCALLED + _PRESSURE * (1 - seems)))
    return worth


play = Gambler(bet=_bet, doubt=_doubt, take_turn=take_best_chance(_doubt, best_claim))
