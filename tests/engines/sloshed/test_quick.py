"""The house options that make up the Quick preset."""

from statistics import median

import pytest

from engines.autoplay import bot_policy, random_policy
from engines.model import SEATS, TABLE
from engines.sloshed import ENGINE
from tests.engines.sloshed.positions import setting_up, taken_over, telling
from tests.engines.sloshed.test_engine import play

PATRONS = bot_policy(dict.fromkeys(SEATS, ENGINE.bots["patron"]))


@pytest.mark.parametrize(
    ("players", "policy"), [(4, PATRONS), (7, PATRONS), (8, PATRONS), (8, random_policy)]
)
def test_the_longest_quick_games_take_at_most_twenty_minutes_and_have_one_winner(players, policy):
    games = [play(seed, policy, players, **ENGINE.quick(players))[1] for seed in range(11)]
    seconds = [sum(ENGINE.rules[move.kind].seconds for _, move, _ in moves) for moves in games]
    assert median(seconds) <= 20 * 60
    for outcome in (ENGINE.outcome(moves[-1][2].state) for moves in games):
        (winner,) = outcome.winners
        assert outcome.scores[winner] == max(outcome.scores.values())


def test_no_quick_game_has_more_than_eight_stories():
    assert max(ENGINE.quick(players)["rounds"] * players for players in ENGINE.sizes) == 8


def test_anyone_may_guess_but_only_once_in_a_story():
    table = telling(10, 0, 10, guessing="anyone").do(2, "guess_sin", "sloth", target=1)
    assert table.why_not(2, "guess_secret", target=3) == "once_a_story"
    assert table.why_not(3, "guess_secret", target=1) is None
    assert table.end_stories(1).why_not(2, "guess_secret", target=3) is None


def test_everyone_has_a_last_guess_if_someone_else_still_has_a_secret():
    table = telling(rounds=1, guessing="anyone")
    assert table.end_stories(3).view.waiting == (1, 2, 3)
    assert table.given(1, out=True).given(2, out=True).view.waiting == (1, 2)


def test_when_everyone_tells_nobody_passes_or_loses_their_turn():
    table = telling(everyone_tells=True).given(2, forfeited=True)
    assert table.why_not(1, "pass_story") == "not_now"
    assert table.end_stories(1).teller == 2


def test_heckles_run_out_for_the_story_even_if_it_changes_hands_but_guesses_do_not():
    table = taken_over(telling(9, 10, 11, heckles=2), 2).do(3, "insult").do(2, "let_go")
    assert table.why_not(3, "correct", amount=1) == "heckled_enough"
    assert table.why_not(3, "guess_secret", target=2) is None
    assert table.end_stories(1).why_not(3, "insult") is None


def winners(table):
    return ENGINE.outcome(table.do(TABLE, "end").game).winners


def test_a_tie_goes_to_an_unguessed_secret_and_then_to_the_dice():
    assert winners(telling(12, 12, 6, winner=True).given(1, out=True)) == (2,)
    table = telling(12, 12, 6, winner=True)
    assert winners(table) == (table.fact("rolled_off")["winner"],)
    assert set(table.fact("rolled_off")["throws"][0]) == {1, 2}


def test_nobody_wins_a_game_that_never_began_or_by_sitting_down_late():
    assert winners(setting_up(winner=True)) == ()
    assert winners(telling(4, 3, 23, winner=True).join(4).leave(3)) == (1,)
