import subprocess
import sys
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from engines.chance import Chance
from engines.dice import ENGINE
from engines.dice.bots import endgame, endgame_table
from engines.dice.claims import claim_at
from scripts.endgame import writing
from scripts.endgame.best_response import LIMIT, POSITIONS, bounds
from tests.engines.dice.positions import Game


class FixedChance(Chance):
    """Every draw falls in the middle of the same hundredth."""

    def fraction(self):
        return (self.seed + 0.5) / endgame.WHOLE


def as_played_by(name):
    """A bot's strategy, found by giving it real views and each hundredth of chance in turn."""

    def strategy(hand, rival_dice, ranks):
        hands = ["".join(map(str, hand)), "1" * rival_dice]
        game = Game(*(reversed(hands) if len(ranks) % 2 else hands))
        for rank in ranks:
            game.declare(*claim_at(rank))
        view, offers = game.view(game.turn), ENGINE.offers(game.state, game.turn)
        moves = (ENGINE.bots[name](view, offers, FixedChance(n)) for n in range(endgame.WHOLE))
        return Counter(endgame.CALL if move.kind == "call" else move.amount for move in moves)

    return strategy


def test_knowing_the_sharks_habits_gains_next_to_nothing_with_one_die_each():
    low, high = bounds(as_played_by("shark"), (1, 1))
    assert low <= Fraction(-1, 8) <= high
    assert high - low <= LIMIT


def test_knowing_the_plain_bots_habits_gains_a_lot():
    low, high = bounds(as_played_by("plain"), (1, 1))
    assert high - low > 10 * LIMIT


def test_the_best_response_to_a_bot_that_always_calls_is_as_worked_out_by_hand():
    def opens_one_1_or_calls(hand, rival_dice, ranks):
        return {endgame.CALL if ranks else 1: 1}

    # An opener names their own die. The other player does too, unless it is a 1: then they claim
    # two 1s or one of another face, and are right one time in four.
    assert bounds(opens_one_1_or_calls, (1, 1)) == (-Fraction(3, 4) + Fraction(1, 8), 1)


@pytest.mark.parametrize(
    ("hand", "rival_dice"), [((1, 3), 2), ((2,), 3), ((1, 1, 4), 1), ((4,), 2)]
)
@pytest.mark.parametrize("ranks", [(), (2,)])
def test_the_shark_plays_the_table_from_either_seat(hand, rival_dice, ranks):
    played = as_played_by("shark")(hand, rival_dice, ranks)
    assert played == endgame.strategy(hand, rival_dice, ranks)


def test_a_seat_taken_over_in_the_middle_of_a_round_is_played_on_its_merits():
    ranks = (7, 8)  # Two 3s, which the shark would not open with, then two 4s.
    assert endgame.strategy((4, 4), 1, ranks) is None
    assert endgame.CALL not in as_played_by("shark")((4, 4), 1, ranks)


def test_the_table_has_every_position_and_is_small():
    assert list(endgame_table.POSITIONS) == POSITIONS
    assert Path(endgame_table.__file__).stat().st_size <= 500_000


def test_the_engine_loads_without_the_table_or_numpy():
    code = "import sys, engines; engines.load('dice'); print(*sys.modules)"
    root = Path(endgame.__file__).parents[3]
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split()
    assert endgame.__name__ in loaded
    assert not {endgame_table.__name__, "numpy"} & set(loaded)


def test_the_solver_reproduces_the_smallest_position():
    pytest.importorskip("numpy")
    from scripts.endgame.solver import ITERATIONS, Solver

    solver = Solver((1, 1))
    solver.run(ITERATIONS)
    assert writing.position((1, 1), solver.average) == endgame_table.POSITIONS[1, 1]
