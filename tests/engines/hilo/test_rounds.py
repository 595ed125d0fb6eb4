import pytest
from pydantic import ValidationError

from engines.hilo import ENGINE
from engines.hilo.state import Options
from tests.engines.hilo.positions import Game


def test_anyone_may_go_first_and_play_follows_the_seats():
    orders = {ENGINE.start([2, 5, 7], Options(), seed).state.order for seed in range(20)}
    assert orders == {(2, 5, 7), (5, 7, 2), (7, 2, 5)}


def test_a_round_ends_when_the_turn_passes_the_last_place():
    game = Game().turn(2).wrong()
    assert (game.view.round, game.each("round_score")) == (1, [2, 0, 0])
    assert game.wrong().kinds == ["guessed", "round_started", "turn_started"]
    assert (game.view.round, game.view.turn, game.each("round_score")) == (2, 1, [0, 0, 0])


def test_most_points_wins_after_the_last_round():
    game = Game(2, rounds=2).wrong(3).turn(1)
    assert game.told("game_over", "winners", "points") == [((2,), {1: 0, 2: 1})]


def test_equal_leaders_share_the_win():
    assert Game(rounds=1, points=[4, 1, 4]).wrong(3).view.outcome.winners == (1, 3)


def test_a_points_game_outlasts_the_rounds_option():
    assert Game(2, goal=5, rounds=1).wrong(4).view.round == 3


def test_an_endless_game_ends_only_from_the_table():
    game = Game(2, end="never", rounds=1, points=[99]).wrong(4)
    assert game.view.outcome is None
    assert game.table("end").view.outcome.winners == (1,)


def test_a_rounds_bonus_can_reach_the_goal():
    assert Game(2, goal=10).strike("prize_pool").turn(1).view.outcome.scores == {1: 0, 2: 11}


def test_the_last_round_pays_out_in_order_to_the_leader_as_noted_first():
    game = Game(rounds=1, points=[9])
    game.running("vulture", "prize_pool", "point_streak").wrong().turn(5).wrong()
    assert game.told("points_changed", "cause", "seat", "amount") == [
        ("point_streak", 2, 3),
        ("prize_pool", 2, 10),
        ("vulture", 3, -5),
        ("vulture", 1, 5),
    ]
    assert game.view.outcome.scores == {1: 14, 2: 18, 3: -5}


def test_a_skipped_turn_uses_up_what_waited_for_it():
    game = Game().use("minor_mute", 2).use("score_suppressor", 2).use("time_thief", 2).shield(2)
    ended = {effect for (effect,) in game.wrong().told("effect_ended", "effect")}
    assert ended == {"minor_mute", "score_suppressor", "sip_shield"}
    player = game.wrong(2).view.players[2]
    assert (game.view.turn, player.waiting, player.running) == (2, (), ())


def test_a_round_of_skips_still_counts():
    game = Game(2, points=[5], rounds=2).wrong().use("time_thief", 1)
    game.put(2, waiting=("underdog_uprising",)).wrong()
    assert game.kinds[1:] == ["round_started", "turn_skipped", "turn_skipped", "game_over"]


def test_the_first_in_the_order_has_the_first_turn():
    opening = ENGINE.start([2, 5, 7], Options(), seed=0)
    assert [fact.kind for fact in opening.facts] == ["round_started", "turn_started"]
    assert (opening.facts[1].seat, opening.facts[1].again) == (opening.state.order[0], False)


@pytest.mark.parametrize("players", [1, 9])
def test_two_to_eight_play(players):
    with pytest.raises(ValueError, match="takes 2 to 8 players"):
        Game(players)


def test_nothing_is_waited_for_once_the_game_is_over():
    game = Game().table("join", 4).strike("rock_paper_scissors").table("end")
    assert (game.view.phase, game.view.battle, game.view.joining) == ("over", (), ())
    assert ENGINE.waiting(game.state) == ()


def test_the_defaults_are_the_rulebooks():
    options = Options()
    assert (options.end, options.rounds, options.points) == ("rounds", 8, 50)
    assert (options.event_chance, options.pint_limit) == (5, 2)


@pytest.mark.parametrize(
    ("option", "least", "most"),
    [("rounds", 1, 1000), ("points", 1, 10_000), ("event_chance", 0, 100), ("pint_limit", 0, 100)],
)
def test_a_number_stops_at_its_bounds(option, least, most):
    for allowed, refused in ((least, least - 1), (most, most + 1)):
        assert getattr(Options(**{option: allowed}), option) == allowed
        with pytest.raises(ValidationError, match=option):
            Options(**{option: refused})


@pytest.mark.parametrize(
    ("option", "name"), [("items_off", "sip_shield"), ("events_off", "vulture")]
)
def test_what_is_switched_off_is_a_short_list_of_known_names(option, name):
    for refused in (["x"], [name] * 101):
        with pytest.raises(ValidationError, match=option):
            Options(**{option: refused})
