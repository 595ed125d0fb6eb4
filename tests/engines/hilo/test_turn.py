import pytest

from engines.hilo import ENGINE
from engines.hilo.turn import RECENT_NUMBERS
from tests.engines.hilo.positions import Game


@pytest.mark.parametrize("guess", ["lower", "same", "higher"])
@pytest.mark.parametrize(("drawn", "truth"), [(49, "lower"), (50, "same"), (51, "higher")])
def test_exactly_one_guess_is_right(guess, drawn, truth):
    told = Game().guess(guess, drawn).told("guessed", "seat", "current", "drawn", "correct")
    assert told == [(1, 50, drawn, guess == truth)]


@pytest.mark.parametrize("number", [1, 100])
def test_all_three_guesses_are_allowed_at_either_end(number):
    game = Game().guess("same", number)
    assert not any(game.offer("guess", guess).barred for guess in ("lower", "same", "higher"))


def test_draws_cover_1_to_100():
    start, move = Game().state, Game().offer("guess", "same").move()
    drawn = {ENGINE.apply(start.but(seed=seed), move).state.number for seed in range(700)}
    assert drawn == set(range(1, 101))


def test_a_right_guess_scores_at_once_and_the_player_goes_on():
    game = Game().right()
    assert (game.each("points"), game.view.streak, game.view.turn) == ([1, 0, 0], 1, 1)
    assert game.told("points_changed", "seat", "amount", "cause") == [(1, 1, "guess")]


def test_a_wrong_guess_leaves_its_number_for_the_next_player():
    view = Game().guess("higher", 7).view
    assert (view.turn, view.number, view.recent) == (2, 7, (50,))


def test_a_guess_is_told_to_everyone():
    assert [fact.kind for fact in Game().wrong().public] == ["guessed", "turn_started"]


def test_only_the_last_few_numbers_are_kept():
    assert len(Game().right(20).view.recent) == RECENT_NUMBERS


def test_nobody_guesses_out_of_turn():
    assert Game().why_not("guess", "lower", seat=2) == "not_now"


def test_a_right_same_finishes_another_players_drink_and_counts_in_the_streak():
    game = Game().guess("same", 50)
    assert game.why_not("finish", target=1) == "yourself"
    game.play("finish", target=3)
    assert game.told("drink_owed", "seat", "form", "cause", "giver") == [(3, "finish", "same", 1)]
    assert (game.each("sips"), game.view.streak, game.view.phase) == ([0, 0, 10], 1, "guess")


def test_a_right_same_lapses_when_nobody_can_be_chosen():
    game = Game(2).shield(2).guess("same", 50)
    assert (game.told("sips_lapsed", "cause"), game.view.phase) == ([("same",)], "guess")


def test_same_comes_before_the_lucky_number_and_that_before_the_event():
    game = Game()
    game.state = game.state.but(lucky_number=50, running=("lucky_number",))
    assert game.guess("same", 50).kinds == ["guessed", "points_changed"]
    assert game.play("finish", target=2).kinds[:2] == ["drink_owed", "lucky_number_drawn"]
    game.strike("bonus_points", lambda game: game.give(2, 5))
    assert game.kinds[:2] == ["drink_owed", "event_struck"]


def test_the_event_comes_before_the_hand_out():
    game = Game().right().strike("bonus_points")
    assert (game.each("points"), game.view.phase) == ([4, 3, 3], "hand_out")


def test_reaching_the_goal_ends_the_game_after_the_sips_are_handed_out():
    game = Game(goal=2).right(2)
    assert (game.view.hand_out.sips, game.view.outcome) == (2, None)
    assert game.give(2, 2).view.outcome.winners == (1,)


def test_the_goal_is_checked_only_after_the_event():
    game = Game(goal=10, points=[9]).strike("point_purge", Game.right)
    assert (game.each("points")[0], game.view.phase) == (5, "guess")


def test_an_item_can_reach_the_goal_for_another_player():
    assert Game(goal=10, points=[0, 8]).use("group_gift").view.outcome.winners == (2,)


def test_round_bonuses_lapse_at_the_goal():
    game = Game(2, goal=3).strike("prize_pool").right(3).give(1, 3)
    assert game.view.outcome.scores == {1: 0, 2: 3}
