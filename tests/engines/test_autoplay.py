import pytest

from engines.autoplay import any_move, bot_policy, play_on, random_policy
from engines.chance import Chance
from engines.moves import Offer
from tests.engines.race import RACE, START


def first_offer(view, offers, chance):
    return offers[0].move()


def silent(view, offers, chance):
    return None


def test_any_move_stays_within_its_offer():
    offer = Offer(1, "give", targets=(2, 3), amounts=range(5, 9), text_limit=3)
    moves = [any_move(offer, Chance(seed)) for seed in range(100)]
    assert not any(offer.refuses(move) for move in moves)
    assert {move.amount for move in moves} == {5, 6, 7, 8}


def test_random_play_follows_the_weights_to_the_end():
    moves = [move for move, _ in play_on(RACE, START, random_policy, Chance(0))]
    assert [(move.seat, move.kind) for move in moves] == [(1, "step"), (2, "step"), (1, "step")]


def test_a_bot_that_butts_in_goes_before_the_one_waited_on():
    assert bot_policy({1: first_offer, 2: first_offer})(RACE, START, Chance(0)).seat == 2


def test_a_bot_need_not_butt_in():
    assert bot_policy({1: first_offer, 2: silent})(RACE, START, Chance(0)).seat == 1


def test_a_bot_that_is_waited_on_must_move():
    with pytest.raises(RuntimeError, match="waits for seat 1"):
        bot_policy({1: silent, 2: silent})(RACE, START, Chance(0))


def test_random_play_passes_over_kinds_that_nobody_can_make_and_says_so_if_that_is_all(monkeypatch):
    monkeypatch.setattr(RACE, "players", lambda state: (2,))
    assert random_policy(RACE, START, Chance(0)).kind == "whisper"
    monkeypatch.setattr(RACE, "players", lambda state: ())
    with pytest.raises(RuntimeError, match="race is not over, yet nobody can move"):
        random_policy(RACE, START, Chance(0))
