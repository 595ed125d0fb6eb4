from collections import Counter

import pytest

from engines.autoplay import ask, bot_policy
from engines.chance import Chance
from engines.hilo import ENGINE
from engines.hilo.state import Options
from engines.model import SEATS
from tests.engines import laws
from tests.engines.hilo.positions import Game


def sharp(game, seat=None, seed=0):
    return ask(ENGINE.bots["sharp"], ENGINE, game.state, seat or game.state.turn, Chance(seed))


@pytest.mark.parametrize(("number", "guess"), [(1, "higher"), (49, "higher"), (51, "lower")])
def test_the_sharp_bot_plays_the_odds(number, guess):
    assert sharp(Game().guess("same", number)).choice == guess


def test_a_bot_erases_its_mistake():
    assert sharp(Game().hold("error_eraser").wrong()).choice == "error_eraser"


def test_a_bot_aims_at_the_leader():
    assert sharp(Game(points=[0, 2, 9]).hold("time_thief")).target == 3


def test_a_bot_gambles_only_from_behind():
    assert sharp(Game(points=[0, 9, 9]).hold("glitch_gamble")).kind == "use"
    assert sharp(Game(points=[9, 0, 0]).right().hold("glitch_gamble")).kind == "guess"


def test_a_bot_draws_lots_in_a_battle():
    assert sharp(Game(2).strike("rock_paper_scissors")).choice == "lots"


def test_a_bot_reports_nobody():
    assert sharp(Game().strike("silent_round"), seat=3) is None


def test_a_bot_shops_widely_but_seldom_for_a_power_pint():
    game = Game(points=[30, 30, 30])
    moves = (sharp(game, seed=seed) for seed in range(600))
    bought = Counter(move.choice for move in moves if move.kind == "buy")
    assert len(bought) >= 6
    assert bought["power_pint"] < bought.total() / 20


@pytest.mark.parametrize("bot", ENGINE.bots.values(), ids=ENGINE.bots)
def test_bots_reach_a_points_goal_through_a_storm_of_events(bot):
    options, policy = Options(end="points", event_chance=50), bot_policy(dict.fromkeys(SEATS, bot))
    moves, _ = laws.played(ENGINE, 4, seed=1, options=options, policy=policy, limit=3000)
    assert moves[-1].kind != "end"
