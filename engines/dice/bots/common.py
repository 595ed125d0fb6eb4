"""This module holds the behaviour that all the dice bots share.

Every bot accepts its drinks, enters a count when asked, and calls out of turn only when it is
nearly sure. Bots differ only in the three functions that they give to `Gambler`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from engines.chance import Chance
from engines.dice.bots.odds import spread
from engines.dice.view import DiceView
from engines.model import Seat, clockwise
from engines.moves import Move, Offer

#: A seat's open offers, by kind.
Choices = Mapping[str, Offer]
#: A move, and the chance of winning the round by it.
Prospect = tuple[Move, float]
Decision = Callable[[DiceView, Choices, Chance], Move]
#: Gives the chance that the latest claim is false.
Doubt = Callable[[DiceView], float]
BestClaim = Callable[[DiceView, Offer, Chance], Prospect]

# A pass always costs the stake and a drink, so a bot passes only when its best chance of winning
# the round is below this.
PASS_BELOW = 0.4
# Out of turn a bot has no need to risk a die, so it calls only when the chance that the claim is
# false is above this.
_CALL_OUT_OF_TURN_ABOVE = 0.9


@dataclass(frozen=True)
class Gambler:
    """A gambler is a bot built from three functions: how it bets, doubts and takes a turn."""

    bet: Decision
    doubt: Doubt
    take_turn: Decision

    def __call__(self, view: DiceView, offers: Sequence[Offer], chance: Chance) -> Move | None:
        choices = {offer.kind: offer for offer in offers if not offer.barred}
        if view.turn != view.seat:
            return self._call_out_of_turn(view, choices)
        if view.phase == "betting":
            return self.bet(view, choices, chance)
        if view.phase == "declaring":
            return self.take_turn(view, choices, chance)
        if view.phase == "counting":
            return _imagine_count(view, choices["count"], chance)
        return choices["drink"].move()

    def _call_out_of_turn(self, view: DiceView, choices: Choices) -> Move | None:
        if "call" in choices and self.doubt(view) > _CALL_OUT_OF_TURN_ABOVE:
            return choices["call"].move()
        return None


def take_best_chance(doubt: Doubt, best_claim: BestClaim) -> Decision:
    """A way to take turns: claim, call or pass, whichever is likeliest to win the round."""

    def take_turn(view: DiceView, choices: Choices, chance: Chance) -> Move:
        prospects = []
        if "declare" in choices:
            prospects.append(best_claim(view, choices["declare"], chance))
        if "call" in choices:
            prospects.append((choices["call"].move(), doubt(view)))
        if "pass" in choices:
            prospects.append((choices["pass"].move(), PASS_BELOW))
        return max(prospects, key=lambda prospect: prospect[1])[0]

    return take_turn


def next_player(view: DiceView) -> Seat:
    """Who would answer a claim by this view's seat."""
    in_round = (
        seat for seat, player in view.players.items() if not player.out and not player.passed
    )
    return clockwise(in_round, view.seat)[1]


def _imagine_count(view: DiceView, offer: Offer, chance: Chance) -> Move:
    """A simulated game has no real dice to count, so this draws what fair ones might show."""
    return offer.move(amount=chance.weighted(offer.amounts, spread(view.counted_dice)))
