import pytest

from tests.engines.dice.positions import Game


def betting(**options):
    return Game("11", "22", "33", betting=True, **options)


def test_everyone_is_in_for_the_minimum():
    game = betting(min_bet=25)
    assert game.by_seat("stake") == [25, 25, 25]
    assert game.by_seat("chips") == [-25, -25, -25]
    assert game.view().pot == 75


def test_betting_ends_when_all_have_had_their_say():
    game = betting().each("match", "match")
    assert game.view().phase == "betting"
    assert (game.play("match").view().phase, game.turn) == ("declaring", 1)


def test_a_raise_gives_every_other_player_another_say():
    game = betting().each("match", "match").raise_by(20).each("match", "match")
    assert [(fact.seat, fact.paid) for fact in game.told("matched")[2:]] == [(1, 20), (2, 20)]
    assert (game.view().phase, game.turn, game.view().pot) == ("declaring", 1, 90)


def test_a_raise_pays_the_match_too():
    raised = betting().raise_by(20).raise_by(10).last("raised")
    assert (raised.by, raised.stake, raised.paid) == (10, 40, 30)


@pytest.mark.parametrize("chips", [-10, 0, 5, 15])
def test_a_raise_is_a_multiple_of_the_minimum(chips):
    assert betting().refusal("raise", amount=chips) == "bad_amount"


def test_nobody_folds_or_bets_out_of_turn():
    game = betting(passing="dice_in")
    assert game.refusal("pass") == game.refusal("match", 2) == "not_now"


def test_a_stake_stops_at_the_table_maximum():
    game = betting(max_bet=45)
    assert list(game.offer("raise").amounts) == [10, 20, 30]
    assert list(game.raise_by(20).offer("raise").amounts) == [10]
    assert game.raise_by(10).offer("raise").barred == ("table_maximum", 0, 45)


@pytest.mark.parametrize(("max_bet", "raises"), [(20, [10]), (29, [10]), (30, [10, 20])])
def test_a_raise_may_reach_the_maximum_but_not_pass_it(max_bet, raises):
    assert list(betting(max_bet=max_bet).offer("raise").amounts) == raises


def test_at_a_no_limit_table_each_player_raises_three_times_a_round():
    game = betting(no_limit=True)
    for _ in range(3):
        game.raise_by(10_000).raise_by(10).play("match")
    assert game.offer("raise").barred == ("no_raises_left", 0, 3)
    game.play("match").declare(1, 1).call().drink_up()
    assert game.refusal("raise", amount=10) is None


def test_one_players_raises_do_not_use_up_anothers():
    game = betting(no_limit=True).raise_by(10).raise_by(10).play("match").raise_by(10)
    assert game.refusal("raise", amount=10) is None


def test_without_betting_the_minimum_is_staked():
    view = Game("11", "22", betting=False).view()
    assert (view.phase, view.pot) == ("declaring", 20)
