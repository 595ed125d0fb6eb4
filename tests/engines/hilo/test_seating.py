from engines.hilo import ENGINE
from engines.model import TABLE
from tests.engines.hilo.positions import Game


def battling(seats):
    games = (Game(4, seed=seed).strike("rock_paper_scissors") for seed in range(99))
    return next(game for game in games if game.view.battle == seats)


def test_a_late_player_joins_last_in_the_next_round_on_no_points():
    game = Game().table("leave", 2).table("join", 2)
    assert (game.view.joining, ENGINE.players(game.state)) == ((2,), (1, 3))
    game.strike("bonus_points").wrong()
    assert (game.view.joining, game.each("round_score")) == ((), [0, 0, 0])
    assert (game.view.order, game.each("points")) == ((1, 3, 2), [3, 0, 3])


def test_a_late_player_starts_level_with_the_lowest_tally_but_shows_no_sips():
    game = Game(2).put(1, sips=20).put(2, sips=30).table("join", 3).wrong(2)
    game.use("toxic_tribute", 3).strike("lowest_sips_drinks")
    assert game.each("sips") == [30, 30, 10]


def test_joining_needs_a_free_seat_and_a_round_to_come():
    assert Game().table("join", 4).why_not("join", seat=TABLE, target=4) == "bad_target"
    assert Game(8).why_not("join", seat=TABLE, target=1) == "table_full"
    assert Game(rounds=1).why_not("join", seat=TABLE, target=4) == "no_round_left"


def test_a_late_player_may_leave_before_playing():
    assert Game(2).table("join", 3).table("leave", 3).wrong(2).view.order == (1, 2)


def test_a_leavers_bag_and_effects_go():
    game = Game().hold("power_pint").put(1, running=("target_locked",))
    game.table("leave", 1).table("join", 1).wrong(2)
    assert (game.each("bag")[0], game.view.events) == ({}, ())


def test_the_turn_moves_on_from_a_leaver_and_their_sips_lapse():
    game = Game().wrong().right(3).wrong().give(1, 1).table("leave", 2)
    assert (game.told("sips_lapsed", "sips"), game.view.turn) == ([(2,)], 3)


def test_a_leaver_in_the_last_place_ends_the_round():
    view = Game().wrong(2).table("leave", 3).view
    assert (view.round, view.turn) == (2, 1)


def test_a_leavers_wrong_guess_stands():
    view = Game().hold("error_eraser").guess("higher", 9).table("leave", 1).view
    assert (view.phase, view.number, view.turn) == ("guess", 9, 2)


def test_another_players_leaving_does_not_disturb_the_turn():
    view = Game().wrong().right(2).table("leave", 1).view
    assert (view.turn, view.streak) == (2, 2)


def test_a_choice_is_dropped_when_its_last_target_leaves():
    game = Game().shield(2).guess("same", 50).table("leave", 3)
    assert (game.told("sips_lapsed", "cause"), game.view.phase) == ([("same",)], "guess")


def test_a_battle_is_dropped_when_one_side_leaves():
    game = battling((3, 4)).table("leave", 3)
    assert game.told("came_to_nothing", "seat", "cause") == [(3, "rock_paper_scissors")]
    assert (game.view.battle, game.view.phase, game.view.turn) == ((), "guess", 2)


def test_a_battle_between_two_others_outlasts_the_player_whose_turn_it_was():
    game = battling((3, 4)).table("leave", 1)
    assert game.view.phase == "battle"
    game.play("battle", "loser", seat=3, target=4)
    assert (game.each("sips"), game.view.phase, game.view.turn) == ([0, 0, 3], "guess", 2)


def test_the_game_ends_with_one_player_left():
    assert Game(2, points=[9]).table("leave", 1).view.outcome.winners == (2,)


def test_sips_not_yet_handed_out_lapse_when_the_table_ends_the_game():
    told = Game().guess("same", 50).table("end").told("sips_lapsed", "seat", "sips", "cause")
    assert told == [(1, 10, "same"), (1, 1, "hand_out")]


def test_a_goal_that_another_has_reached_ends_the_game_when_the_guesser_leaves():
    game = Game(goal=10, points=[0, 8]).right().use("group_gift").table("leave", 1)
    assert game.view.outcome.winners == (2,)
