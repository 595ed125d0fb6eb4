from collections import Counter

import pytest

from engines.dice import ENGINE
from engines.dice.options import Options
from engines.model import TABLE
from tests.engines.dice.positions import Game


def starts(count, **options):
    return [ENGINE.start((2, 5, 7), Options(**options), seed).state for seed in range(count)]


@pytest.mark.parametrize("players", [1, 6])
def test_two_to_five_play(players):
    with pytest.raises(ValueError, match="takes 2 to 5 players"):
        ENGINE.start(range(1, players + 1), Options(), 1)


def test_everyone_rolls_five_dice_and_sees_their_own_sorted():
    (state,) = starts(1)
    for seat in (2, 5, 7):
        hand = ENGINE.view(state, seat).hand
        assert len(hand) == 5
        assert hand == tuple(sorted(state.round.hands[seat]))
    assert ENGINE.view(state).hand == ENGINE.view(state, 3).hand == ()


def test_the_dice_are_fair_and_have_four_sides():
    rolls = Counter(die for state in starts(100) for die in sum(state.round.hands.values(), ()))
    assert set(rolls) == {1, 2, 3, 4}
    assert all(320 < count < 430 for count in rolls.values())


def test_a_short_game_starts_with_fewer_dice():
    assert ENGINE.view(starts(1, dice=2)[0]).counted_dice == 6


def test_the_first_opener_is_random():
    assert {ENGINE.view(state).opener for state in starts(20)} == {2, 5, 7}


def test_the_hands_are_logged_only_as_a_secret():
    step = ENGINE.start((1, 2), Options(), 1)
    assert [fact.kind for fact in step.public] == ["stocked", "rolled"]
    assert step.facts[-1].hands == step.state.round.hands


def test_the_next_player_clockwise_opens_whoever_lost():
    game = Game("11", "22", "33").declare(1, 1).call(3).drink_up()
    assert (game.view().round, game.view().opener, game.turn) == (2, 2, 2)
    assert game.last("rolled").opener == 2
    assert [len(game.view(seat).hand) for seat in (1, 2, 3)] == [2, 2, 1]


def test_the_opening_skips_a_player_who_is_out():
    assert Game("11", "2", "33").declare(1, 1).call().drink_up().view().opener == 3


def test_the_opening_goes_round_the_table():
    game = Game("1", "2", "3", passing="dice_in")
    assert [game.pass_round().view().opener for _ in range(3)] == [2, 3, 1]


def test_the_last_player_with_dice_takes_the_game_pot_unraked():
    game = Game("11", "2").with_game_pot(100).declare(1, 1).call().drink_up()
    assert game.outcome.winners == game.last("game_over").winners == (1,)
    assert game.outcome.scores == game.last("game_over").chips == {1: 109, 2: -10}
    assert (game.view().game_pot, game.turn) == (0, TABLE)
    assert ENGINE.waiting(game.state) == ENGINE.offers(game.state, 1) == ()
