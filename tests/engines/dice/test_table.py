import pytest

from engines.dice import ENGINE
from engines.model import TABLE
from tests.engines.dice.positions import Game


def test_nobody_joins_a_running_game():
    assert Game("1", "2").refusal("join", TABLE, target=3) == "game_running"


def test_leaving_before_the_round_is_decided_voids_it_and_forfeits_the_stake():
    game = Game("11", "22", "33", betting=True).raise_by(40).play("match").leave(2)
    assert game.last("voided").forfeited == game.view().game_pot == 50
    assert game.by_seat("chips") == [-10, -50, -10]
    assert game.by_seat("stake") == [10, 0, 10]
    assert game.by_seat("dice") == [2, 0, 2]
    assert (game.view().round, game.view().opener) == (2, 3)


def test_only_a_player_can_leave():
    game = Game("1", "2", "3").leave(2)
    assert game.refusal("leave", TABLE, target=2) == "bad_target"
    assert ENGINE.offers(game.state, 2) == ()


def test_when_one_of_two_leaves_the_other_wins():
    game = Game("11", "22").leave(1)
    assert (game.outcome.winners, game.outcome.scores) == ((2,), {2: 10})
    assert game.last("game_over").chips == {1: -10, 2: 10}


def test_leaving_instead_of_drinking_is_free_and_the_result_stands():
    game = Game("11", "22", "33").declare(1, 1).call().leave(2)
    assert game.told("voided") == game.told("drink_owed") == []
    assert game.by_seat("chips") == [2, -10, -20]


def test_a_drink_still_waits_when_someone_else_leaves():
    game = Game("11", "22", "33", "44", passing="dice_in").each("pass", "pass", "pass")
    served = game.view().served
    assert game.leave(2).view().served == served
    assert game.view(2).hand == ()
    assert [fact.seat for fact in game.drink_up().told("drank")] == [1, 3]


def test_a_call_with_real_dice_stands_though_the_caller_leaves():
    game = Game("11", "22", "33", real_dice=True).declare(5, 1).call().leave(2)
    assert (game.view().phase, game.turn) == ("counting", 3)
    assert game.play("count", amount=2).last("pot_split").winner == 2


def test_with_nobody_left_to_count_the_last_players_share_the_stakes():
    game = Game("11", "22", real_dice=True).declare(1, 1).call().leave(1).leave(2)
    assert (game.outcome.winners, game.outcome.scores) == ((1, 2), {1: 0, 2: 0})


def test_the_last_players_to_go_out_together_share_with_odd_chips_from_the_opener():
    game = Game("11", "22").play("void", TABLE).declare(4, 4).call()
    game.leave(1).leave(2)
    assert game.last("game_pot_paid").shares == {2: 3, 1: 2}
    assert game.outcome.winners == (1, 2)


def test_taking_the_last_die_wins_even_for_a_player_who_leaves_before_the_drink():
    game = Game("11", "2").declare(1, 1).call().leave(1).drink_up()
    assert game.outcome.winners == (1,)


def test_voiding_a_round_gives_back_the_stakes_and_forgets_the_passes():
    game = Game("11", "22", "33", betting=True, passing="dice_in")
    game.raise_by(40).each("match", "match", "pass").declare(1, 1).play("void", TABLE)
    view = game.view()
    assert (view.phase, view.pot, view.game_pot, view.claims, view.debts) == (
        "betting",
        30,
        0,
        (),
        (),
    )
    assert game.by_seat("chips") == [-10, -10, -10]
    assert game.by_seat("passed") == [False, False, False]


@pytest.mark.parametrize("real_dice", [False, True])
def test_a_round_cannot_be_voided_after_the_call(real_dice):
    game = Game("11", "22", real_dice=real_dice).declare(1, 1).call()
    assert game.refusal("void", TABLE) == "result_stands"


def test_ending_early_returns_the_stakes_and_the_most_dice_win():
    game = Game("11", "2", "33").with_game_pot(5).play("end", TABLE)
    assert (game.outcome.winners, game.outcome.scores) == ((1, 3), {1: 3, 2: 0, 3: 2})


def test_ending_with_everyone_level_has_no_winner():
    assert Game("11", "22").play("end", TABLE).outcome.winners == ()


def test_ending_lets_off_the_drinks():
    game = Game("11", "22").declare(1, 1).call().play("end", TABLE)
    assert (game.outcome.winners, game.view().served, game.told("drink_owed")) == ((1,), None, [])


def test_ending_during_the_drinks_leaves_the_round_decided_and_nothing_owed():
    game = Game("11", "22", exact_match=True).declare(2, 1).call().play("end", TABLE)
    assert (game.told("voided"), game.view().debts) == ([], ())


def test_a_drink_does_not_outlast_a_game_that_its_drinker_ends_by_leaving():
    assert Game("11", "22").declare(1, 1).call().leave(2).view().served is None


def test_ending_never_makes_a_winner_of_a_player_with_no_dice():
    game = Game("11", "2").declare(1, 1).call().leave(1).play("end", TABLE)
    assert game.outcome.winners == (1,)
