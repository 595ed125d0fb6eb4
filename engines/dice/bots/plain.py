"""The plain bot goes by the odds on the dice, and reads nothing into what others say."""

from engines.chance import Chance
from engines.dice.bots.common import Choices, Gambler, Prospect, take_best_chance
from engines.dice.bots.odds import Sight
from engines.dice.view import DiceView
from engines.moves import Move, Offer


def _match(view: DiceView, choices: Choices, chance: Chance) -> Move:
    return choices["match"].move()


def _doubt(view: DiceView) -> float:
    return 1 - Sight.of(view).odds(view.claims[-1].rank)


def _likeliest_claim(view: DiceView, offer: Offer, chance: Chance) -> Prospect:
    """It draws lots among equals, so that a sure claim does not spell out its hand."""
    sight = Sight.of(view)
    odds = {rank: sight.odds(rank) for rank in offer.amounts}
    best = max(odds.values())
    return offer.move(amount=chance.pick([rank for rank in odds if odds[rank] == best])), best


play = Gambler(bet=_match, doubt=_doubt, take_turn=take_best_chance(_doubt, _likeliest_claim))
