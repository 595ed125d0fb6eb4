import pytest

from engines.dice.claims import rank_of
from tests.engines.dice.positions import Game

PASSING = ["dice_in", "dice_up", "dice_out"]


def test_claims_go_clockwise_and_stay_in_view():
    game = Game("11", "22", "33").declare(1, 2).declare(1, 3).declare(2, 1)
    claims = [(claim.seat, claim.quantity, claim.face) for claim in game.view().claims]
    assert claims == [(1, 1, 2), (2, 1, 3), (3, 2, 1)]
    assert game.turn == 1
    assert game.refusal("declare", 2, amount=rank_of(3, 1)) == "not_now"


def test_a_claim_must_beat_the_last_and_fit_the_dice():
    game = Game("11", "22")
    assert game.offer("declare").amounts == range(rank_of(1, 1), rank_of(4, 4) + 1)
    assert game.declare(2, 4).offer("declare").amounts == range(rank_of(3, 1), rank_of(4, 4) + 1)


def test_with_no_higher_claim_left_a_player_must_call_or_pass():
    game = Game("1", "2", passing="dice_in").declare(2, 4)
    assert game.offer("declare").barred.code == "no_higher_claim"
    assert game.offer("call").barred is game.offer("pass").barred is None


def test_there_is_no_passing_unless_it_is_chosen():
    game = Game("1", "2")
    assert (game.offer("pass"), game.view().may_pass) == (None, False)


@pytest.mark.parametrize("passing", PASSING)
def test_whoever_passes_leaves_the_round_loses_the_stake_drinks_and_keeps_their_dice(passing):
    game = Game("11", "22", "33", passing=passing).play("pass").declare(1, 2).declare(1, 3)
    assert game.turn == 2
    assert game.offer("call", 1).barred.code == "passed"
    game.call()
    assert game.by_seat("dice") == [2, 1, 2]
    assert game.by_seat("chips")[0] == -10
    drinks = [(fact.seat, fact.cause) for fact in game.drink_up().told("drink_owed")]
    assert drinks == [(2, "lost_die"), (1, "passed")]


@pytest.mark.parametrize(
    ("passing", "shown", "counted", "loser"),
    [("dice_in", (), 6, 3), ("dice_up", (1, 2), 6, 3), ("dice_out", (), 4, 1)],
)
def test_a_passers_dice_are_hidden_shown_or_left_out(passing, shown, counted, loser):
    game = Game("14", "12", "33", passing=passing).declare(2, 1).play("pass")
    assert (game.view().players[2].shown, game.view().counted_dice) == (shown, counted)
    assert [fact.dice for fact in game.told("dice_shown")] == ([shown] if shown else [])
    assert game.step.undoable == (not shown)
    called = game.call().last("called")
    assert (len(called.dice), called.loser) == (counted, loser)
    assert (2 in game.last("hands_shown").hands) == (passing != "dice_out")


def test_a_claim_stands_when_dice_go_out_from_under_it():
    game = Game("11", "11", "11", passing="dice_out").declare(5, 1).play("pass")
    assert game.offer("declare").barred.code == "no_higher_claim"
    assert game.call().last("called").loser == 1


def test_if_all_but_one_pass_that_one_wins_the_pot_with_no_showdown():
    game = Game("11", "22", "33", passing="dice_in").declare(6, 4).each("pass", "pass")
    assert (game.view().split.winner, game.view().split.payout) == (1, 22)
    assert game.view().showdown is None
    assert game.by_seat("dice") == [2, 2, 2]
    assert [fact.seat for fact in game.drink_up().told("drank")] == [2, 3]


def test_as_many_passed_rounds_as_players_bring_one_without_passing():
    game = Game("11", "22", "33", passing="dice_in").pass_round().pass_round()
    assert game.view().may_pass
    assert game.pass_round().offer("pass").barred == ("no_passing_this_round", 0, 3)
    assert game.declare(6, 4).call().drink_up().view().may_pass


def test_a_showdown_breaks_a_run_of_passed_rounds():
    game = Game("11", "22", passing="dice_in").pass_round().declare(4, 4).call().drink_up()
    assert game.pass_round().view().may_pass


def test_voiding_the_round_without_passing_does_not_dodge_it():
    game = Game("11", "22", passing="dice_in").pass_round().pass_round()
    assert not game.play("void", 0).view().may_pass
