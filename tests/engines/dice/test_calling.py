import pytest

from engines.dice import ENGINE
from engines.dice.claims import rank_of
from tests.engines.dice.positions import Game


def test_there_is_nothing_to_call_before_the_first_claim():
    assert Game("11", "22").offer("call") is None


def test_anyone_but_the_declarer_may_call_out_of_turn():
    game = Game("11", "22", "33", "44").declare(1, 1)
    assert ENGINE.interrupters(game.state) == (3, 4)
    assert game.offer("call", 1).barred.code == "own_claim"
    assert game.call(4).last("called").caller == 4


def test_a_call_meant_for_an_earlier_claim_is_refused():
    game = Game("11", "22", "33").declare(1, 1).declare(1, 2)
    assert game.refusal("call", 3, amount=rank_of(1, 1)) == "bad_amount"
    assert list(game.offer("call", 3).amounts) == [rank_of(1, 2)]


@pytest.mark.parametrize("real_dice", [False, True])
def test_the_first_call_is_binding_and_shuts_out_the_rest(real_dice):
    game = Game("11", "22", "33", real_dice=real_dice).declare(1, 1).call(3)
    assert not game.step.undoable
    assert game.refusal("call", 2, amount=rank_of(1, 1)) == "not_now"
    assert game.refusal("declare", 2, amount=rank_of(1, 2)) == "not_now"


@pytest.mark.parametrize(("quantity", "loser", "winner"), [(2, 2, 1), (3, 2, 1), (4, 1, 2)])
def test_the_caller_loses_if_there_are_enough_and_nothing_is_wild(quantity, loser, winner):
    game = Game("1133", "1344").declare(quantity, 3).call()
    assert (game.last("called").count, game.last("called").loser) == (3, loser)
    assert (game.view().players[loser].dice, game.view().players[winner].dice) == (3, 4)
    assert (game.view().served.seat, game.view().split.winner) == (loser, winner)


def test_the_showdown_stays_in_view_until_the_drinks_are_settled():
    game = Game("14", "22", "3").declare(1, 1).declare(2, 2).call(1)
    showdown = game.view().showdown
    assert list(showdown.hands.items()) == [(2, (2, 2)), (3, (3,)), (1, (1, 4))]
    assert showdown.hands == game.last("hands_shown").hands
    assert showdown.verdict.model_dump() == {
        "kind": "called",
        "caller": 1,
        "declarer": 2,
        "quantity": 2,
        "face": 2,
        "dice": (2, 2, 3, 1, 4),
        "count": 2,
        "loser": 1,
    }
    assert game.drink_up().view().showdown is None


@pytest.mark.parametrize(
    ("exact_match", "quantity", "drinkers"),
    [(True, 2, [2, 2]), (True, 1, [2]), (True, 3, [1]), (False, 2, [2])],
)
def test_an_exact_match_costs_the_caller_two_drinks_and_one_die(exact_match, quantity, drinkers):
    game = Game("11", "22", exact_match=exact_match).declare(quantity, 1).call().drink_up()
    assert [fact.seat for fact in game.told("drink_owed")] == drinkers
    assert sum(game.by_seat("dice")) == 3


def test_with_real_dice_the_engine_rolls_none():
    game = Game("11", "22", real_dice=True).play("void", 0)
    assert game.view(1).hand == ()
    assert game.told("hands_rolled") == []


@pytest.mark.parametrize(("count", "loser"), [(0, 1), (2, 1), (3, 3), (6, 3)])
def test_with_real_dice_any_player_enters_the_count(count, loser):
    game = Game("11", "22", "33", real_dice=True).declare(3, 4).call(3)
    assert (game.view().phase, game.turn) == ("counting", 3)
    assert game.refusal("count", amount=7) == "bad_amount"
    called = game.play("count", 2, amount=count).last("called")
    assert (called.dice, called.count, called.loser) == ((), count, loser)


def test_neither_a_count_of_real_dice_nor_a_fresh_roll_of_them_can_be_taken_back():
    game = Game("11", "22", real_dice=True).declare(1, 1).call().play("count", amount=1)
    assert [fact.kind for fact in game.step.facts if fact.reveals] == ["called", "drink_served"]
    assert not game.play("drink").step.undoable
