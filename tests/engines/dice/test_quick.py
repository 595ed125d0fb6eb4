from statistics import mean

import pytest

from engines.autoplay import bot_policy, play_on
from engines.chance import Chance
from engines.dice import ENGINE
from engines.dice.options import Options
from tests.engines.dice.positions import Game


def quick(players):
    return Options(**ENGINE.quick(players))


def minutes(players, seed):
    seats = range(1, players + 1)
    policy = bot_policy(dict.fromkeys(seats, list(ENGINE.bots.values())[-1]))
    moves = play_on(ENGINE, ENGINE.start(seats, quick(players), seed).state, policy, Chance(seed))
    return sum(ENGINE.rules[move.kind].seconds for move, _ in moves) / 60


@pytest.mark.parametrize("players", range(2, 9))
def test_quick_takes_at_most_ten_minutes(players):
    assert mean(minutes(players, seed) for seed in range(3)) <= 10


def test_only_a_house_option_seats_more_than_five():
    assert ENGINE.sizes_for(Options()) == ENGINE.sizes == range(2, 6)
    assert ENGINE.sizes_for(quick(2)) == range(2, 9)
    with pytest.raises(ValueError, match="2 to 5 players, not 6"):
        ENGINE.start(range(1, 7), Options(), 1)


def test_a_big_table_has_no_more_drinks_than_a_table_of_five():
    assert Game(*["1"] * 8, max_players=8).view().places == 50


def test_after_the_last_round_the_most_dice_win():
    game = Game("11", "222", "33", max_rounds=1).declare(1, 1).call(3)
    assert game.outcome is None, "the drink is settled first"
    assert game.drink_up().outcome.winners == (2,)
    assert not game.last("rounds_up").on_chips


def test_chips_part_those_who_are_level_on_dice():
    game = Game("11", "22", "33", max_rounds=1).declare(1, 1).call(3).drink_up()
    assert (game.outcome.winners, game.last("rounds_up").on_chips) == ((1,), True)


def test_those_who_are_level_on_dice_and_chips_win_together():
    game = Game("11", "222", "333", "44", max_rounds=1).declare(1, 1).call(4).drink_up()
    assert game.outcome.winners == (2, 3)


def test_a_void_last_round_is_played_again():
    game = Game("11", "22", "33", max_rounds=1).play("void", 0)
    assert game.outcome is None
    assert game.declare(1, 1).call().drink_up().outcome
