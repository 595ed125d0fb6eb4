"""This module solves one round of two-player dice by counterfactual regret minimisation (CFR+).

A *turn* is the list of claims made so far. Sixteen claims make 65,536 turns, and each is solved for
every hand at once: an array has a row for each turn and a column for each of one player's hands.

Each player's turns are listed by their latest claim. The turns that end in a claim are then the
rival's turns so far, in the same order, with that claim added. So one step up or down the tree is
one operation on two slices.

The result is the same on every machine. The only sums whose order numpy may choose are in `_worth`,
and they are sums of whole numbers, which are exact.
"""

from typing import NamedTuple

import numpy as np

from engines.dice.bots.endgame import CALL
from engines.dice.bots.hands import hits, rolls
from engines.dice.claims import NO_CLAIM, claim_at, ranks_above

ITERATIONS = 1000
#: Each claim is taken to have at least this chance, so that a blunder gets a sensible answer too.
_SLIP = 1e-9
#: Chances are rounded to multiples of one over this before they are summed.
_GRAIN = 2.0**40
#: Every move keeps this much regret, so that a turn with none is played evenly.
_LEAST_REGRET = 1e-30


class Step(NamedTuple):
    """One claim, as one player makes it: from the turns `before` to the rival's turns `after`."""

    rank: int
    before: slice
    after: slice


class Weights(NamedTuple):
    """A number for each move of one player, with each hand."""

    #: By the player's own turn.
    calls: np.ndarray
    #: By the rival's turn that the claim leads to.
    claims: np.ndarray


class Solver:
    """A solver holds both players' regrets for one position. Player 0 opens."""

    def __init__(self, dice: tuple[int, int]) -> None:
        self._dice = dice
        turns: tuple[list[tuple[int, ...]], ...] = ([()], [])
        self._steps: tuple[list[Step], ...] = ([], [])
        for rank in ranks_above(NO_CLAIM, sum(dice)):
            sizes = [len(own) for own in turns]
            for player in (0, 1):
                before, after = slice(sizes[player]), slice(sizes[1 - player], sum(sizes))
                self._steps[player].append(Step(rank, before, after))
                turns[1 - player].extend([(*turn, rank) for turn in turns[player][before]])
        self._rows = {turn: row for own in turns for row, turn in enumerate(own)}
        self._payoffs = [self._payoffs_for(player) for player in (0, 1)]
        shapes = [(len(turns[player]), len(rolls(dice[player]))) for player in (0, 1)]
        self._regrets = [Weights(np.zeros(shape), np.zeros(shape)) for shape in shapes]
        self._played = [Weights(np.zeros(shape), np.zeros(shape)) for shape in shapes]

    def run(self, iterations: int) -> None:
        """Let the players improve in turn. Later iterations count for more in the average."""
        latest = self._policy(1)
        for iteration in range(1, iterations + 1):
            for player in (0, 1):
                self._update_regrets(player, self._policy(player), latest)
                latest = self._policy(player)
                reach = self._reach(player, latest)
                for total, chance in zip(self._played[player], reach, strict=True):
                    total += iteration**2 * chance

    def average(self, hand: int, ranks: tuple[int, ...]) -> dict[int, float]:
        """How much each move was played at a turn, with the hand of this index."""
        calls, claims = self._played[len(ranks) % 2]
        played = {CALL: calls[self._rows[ranks], hand]} if ranks else {}
        for rank in ranks_above(ranks[-1] if ranks else NO_CLAIM, sum(self._dice)):
            played[rank] = claims[self._rows[*ranks, rank], hand]
        return played

    def _payoffs_for(self, player: int) -> dict[int, np.ndarray]:
        """For each claim, +1 where it is true and -1 where not, times the rival's rolls."""
        own, rival = self._dice[player], self._dice[1 - player]
        payoffs = {}
        for step in self._steps[player]:
            quantity, face = claim_at(step.rank)
            true = np.add.outer(hits(rival, face), hits(own, face)) >= quantity
            payoffs[step.rank] = np.where(true, 1.0, -1.0) * np.array(rolls(rival))[:, None]
        return payoffs

    def _policy(self, player: int) -> Weights:
        """Each move is played in proportion to its regret."""
        calls, claims = (regret + _LEAST_REGRET for regret in self._regrets[player])
        if player == 0:
            calls[0] = 0  # The opener has nothing to call,
        else:
            claims[0] = 0  # and no claim leads to the opening.
        total = calls.copy()
        for _, before, after in self._steps[player]:
            total[before] += claims[after]
        for _, before, after in self._steps[player]:
            claims[after] /= total[before]
        calls /= total
        return Weights(calls, claims)

    def _reach(self, player: int, policy: Weights, slip: float = 0.0) -> Weights:
        """The chance that a player makes each move, and all their own that lead up to it."""
        arrives, claims = np.ones_like(policy.calls), np.ones_like(policy.claims)
        for own, rival in zip(self._steps[player], self._steps[1 - player], strict=True):
            claims[own.after] = arrives[own.before] * policy.claims[own.after] + slip
            arrives[rival.after] = claims[rival.before]
        return Weights(arrives * policy.calls, claims)

    def _update_regrets(self, player: int, policy: Weights, rival_policy: Weights) -> None:
        """Value each move from the last claim back, and add how far it beats the present mix."""
        rival_reach = self._reach(1 - player, rival_policy, _SLIP)
        calls, claims = np.zeros_like(policy.calls), np.zeros_like(policy.claims)
        steps = list(zip(self._steps[player], self._steps[1 - player], strict=True))
        for own, rival in steps:
            payoff = self._payoffs[player][own.rank]
            calls[rival.after] = -_worth(rival_reach.claims[rival.after], payoff)
            claims[own.after] = _worth(rival_reach.calls[own.after], payoff)
        turns = policy.calls * calls
        for own, rival in reversed(steps):
            claims[rival.before] += turns[rival.after]
            turns[own.before] += policy.claims[own.after] * claims[own.after]
        calls -= turns
        for own, _ in steps:
            claims[own.after] -= turns[own.before]
        for regret, gain in zip(self._regrets[player], (calls, claims), strict=True):
            regret += gain
            np.maximum(regret, 0, out=regret)


def _worth(rival_reach: np.ndarray, payoff: np.ndarray) -> np.ndarray:
    return np.asarray(np.rint(rival_reach * _GRAIN) @ payoff)
