"""The shark plays the last rounds of a duel from a solved table, and reads its rivals in the rest.

It draws lots among the moves that are nearly its best, so that its claims say little about its
dice. Its bets say nothing, because it makes them without looking.
"""

from collections.abc import Mapping
from math import exp

from engines.chance import Chance
from engines.dice.bots import endgame
from engines.dice.bots.common import PASS_BELOW, Choices, Gambler
from engines.dice.bots.odds import Sight, at_least
from engines.dice.bots.outlook import Outlook
from engines.dice.claims import SIDES, claim_at
from engines.dice.view import DiceView
from engines.moves import Move, Offer

#: A move that is worth this much less than another is played e times less often.
_WHIM = 0.05
#: How many claims it weighs.
_REACH = 2 * SIDES
#: It skips claims that are this sure whatever anyone holds, which would only drag a round out.
_DULL = 0.9
#: How often it raises when nobody has more dice, and when somebody has.
_RAISES_AHEAD, _RAISES_BEHIND = 0.5, 0.15
#: Its largest raise, in table minimums.
_BOLDEST = 4


def _bet(view: DiceView, choices: Choices, chance: Chance) -> Move:
    """It goes only by how many dice everyone has, and never raises a raise."""
    ahead = view.players[view.seat].dice == max(one.dice for one in view.players.values())
    unraised = "raise" in choices and view.stake_to_match == view.options.min_bet
    if unraised and chance.fraction() < (_RAISES_AHEAD if ahead else _RAISES_BEHIND):
        return choices["raise"].move(amount=chance.pick(choices["raise"].amounts[:_BOLDEST]))
    return choices["match"].move()


def _doubt(view: DiceView) -> float:
    return 1 - Outlook(view).odds(view.claims[-1].rank)


def _take_turn(view: DiceView, choices: Choices, chance: Chance) -> Move:
    solved = _solved_moves(view)
    if solved and "pass" not in choices:
        return _draw(solved, choices, chance)
    worth = _weigh_moves(view, choices)
    best = max(worth.values())
    if "pass" in choices and best < PASS_BELOW:
        return choices["pass"].move()
    weights = {move: exp((value - best) / _WHIM) for move, value in worth.items()}
    return _draw(solved or weights, choices, chance)


def _solved_moves(view: DiceView) -> endgame.Mix | None:
    rivals = [one.dice for seat, one in view.players.items() if one.dice and seat != view.seat]
    if not view.hand or len(rivals) > 1 or view.counted_dice > endgame.MOST_DICE:
        return None
    return endgame.strategy(view.hand, rivals[0], [claim.rank for claim in view.claims])


def _weigh_moves(view: DiceView, choices: Choices) -> dict[int, float]:
    """The worth of a call, unless it is sure to lose, and of each claim within reach."""
    outlook = Outlook(view)
    ranks = _within_reach(view, choices["declare"]) if "declare" in choices else ()
    worth = {rank: outlook.worth(rank) for rank in ranks}
    if "call" in choices:
        claim = view.claims[-1]
        if not worth or Sight.of(view).odds(claim.rank) < 1:
            worth[endgame.CALL] = 1 - outlook.odds(claim.rank)
    return worth


def _within_reach(view: DiceView, offer: Offer) -> range:
    ranks = offer.amounts
    while len(ranks) > _REACH and at_least(claim_at(ranks[0])[0], view.counted_dice) > _DULL:
        ranks = ranks[1:]
    return ranks[:_REACH]


def _draw(weights: Mapping[int, float], choices: Choices, chance: Chance) -> Move:
    move = chance.weighted(list(weights), list(weights.values()))
    return choices["call"].move() if move == endgame.CALL else choices["declare"].move(amount=move)


play = Gambler(bet=_bet, doubt=_doubt, take_turn=_take_turn)
