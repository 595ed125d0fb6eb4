from typing import get_args

import pytest

from engines.hilo.items import ITEMS, MOST_RULES
from engines.hilo.names import ItemId
from tests.engines.hilo.positions import Game

CURSES = ["minor_mute", "score_suppressor", "time_thief"]


def test_every_item_is_declared():
    assert tuple(ITEMS) == get_args(ItemId)


def test_error_eraser_is_offered_after_a_wrong_guess():
    view = Game().hold("error_eraser").guess("higher", 9).view
    assert (view.phase, view.number, view.drawn) == ("erase", 50, 9)


def test_an_erased_guess_never_happened():
    game = Game().right().hold("error_eraser")
    game.state = game.state.but(lucky_number=9)
    game.strike("bonus_points", lambda game: game.guess("higher", 9).play("use", "error_eraser"))
    assert game.kinds == ["item_used", "guess_erased"]
    view = game.view
    assert (view.phase, view.number, view.recent, view.drawn) == ("guess", 70, (50,), None)
    assert (view.streak, view.lucky_number, game.each("points")) == (1, 9, [1, 0, 0])


def test_a_declined_eraser_stays_in_the_bag_and_the_guess_stands():
    game = Game().hold("error_eraser").guess("higher", 9).play("decline")
    assert (game.view.turn, game.view.number, game.each("bag")[0]) == (2, 9, {"error_eraser": 1})
    assert game.view.drawn is None


def test_only_the_guesser_declines_the_eraser_and_only_when_it_is_offered():
    game = Game().hold("error_eraser")
    assert game.why_not("decline") == game.wrong().why_not("decline", seat=2) == "not_now"


def test_error_eraser_needs_a_wrong_guess_and_is_alone_in_following_one():
    game = Game()
    assert game.why_not_use("error_eraser") == "no_wrong_guess"
    assert game.wrong().why_not_use("sip_shield") == "not_between_guesses"


def test_power_pint_trades_ten_sips_for_fifteen_points():
    game = Game().use("power_pint")
    assert (game.each("sips"), game.each("points")) == ([10, 0, 0], [15, 0, 0])


def test_power_pint_shows_its_multiplied_sips_beforehand():
    game = Game().use("double_dose").wrong(3).put(1, running=("target_locked",))
    assert game.each("pint_sips") == [40, 20, 20]
    assert game.use("power_pint").each("sips")[0] == 40


def test_power_pint_is_not_for_the_shielded():
    assert Game().shield(1).why_not_use("power_pint") == "shielded"


def test_power_pints_are_limited_for_each_player():
    game = Game().use("power_pint").use("power_pint")
    assert (game.why_not_use("power_pint"), game.each("pints_left")) == ("pint_limit", [0, 2, 2])


def test_a_pint_limit_of_zero_is_no_limit():
    game = Game(pint_limit=0).use("power_pint").use("power_pint").use("power_pint")
    assert (game.each("points")[0], game.each("pints_left")[0]) == (45, None)


def test_group_gift_gives_everyone_two_once_a_turn():
    game = Game().use("group_gift")
    assert (game.each("points"), game.why_not_use("group_gift")) == ([2, 2, 2], "once_a_turn")
    assert game.wrong(3).use("group_gift").each("points") == [4, 4, 4]


def test_minor_mute_stops_buying_but_not_using_for_one_turn():
    game = Game(points=[0, 20]).use("minor_mute", 2).wrong()
    assert game.use("sip_shield").why_not("buy", "power_pint") == "muted"
    assert game.wrong(3).offer("buy", "power_pint").barred is None


def test_score_suppressor_stops_the_streak_at_five_for_one_turn():
    game = Game().use("score_suppressor", 2).wrong().right(7)
    assert (game.kinds[-1], game.view.turn, game.each("round_score")[1]) == (
        "point_suppressed",
        2,
        5,
    )
    assert (game.wrong().view.hand_out.sips, game.each("points")[1]) == (5, 5)
    assert game.give(1, 5).wrong(2).right(7).view.streak == 7


def test_score_suppressor_caps_neither_items_nor_events_nor_a_right_same():
    game = Game().use("score_suppressor", 2).wrong().right(5).use("power_pint")
    assert game.strike("bonus_points", Game.right).each("points")[1] == 23
    assert game.guess("same", 50).view.phase == "same"


def test_double_dose_lasts_all_of_the_following_round():
    game = Game().use("double_dose")
    assert game.view.double_dose_next
    assert [game.wrong().view.double_dose for _ in range(6)] == [0, 0, 1, 1, 1, 0]


def test_double_dose_is_one_a_round_and_does_not_stack_with_the_last():
    game = Game().use("double_dose").wrong()
    assert game.why_not_use("double_dose") == "once_a_round"
    assert game.wrong(2).use("double_dose").wrong(3).each("multiplier") == [2, 2, 2]


def test_double_dose_needs_a_round_to_follow():
    assert Game(rounds=1).why_not_use("double_dose") == "no_round_left"


def test_time_thief_skips_one_turn():
    game = Game().use("time_thief", 2).wrong()
    assert (game.told("turn_skipped", "seat", "cause"), game.view.turn) == ([(2, "time_thief")], 3)
    assert game.wrong(2).view.turn == 2


@pytest.mark.parametrize("item", CURSES)
def test_a_curse_refuses_a_target_who_has_it_waiting(item):
    assert Game().use(item, 2).why_not_use(item, target=2) == "already_waiting"


@pytest.mark.parametrize("item", CURSES)
def test_a_curse_refuses_a_target_with_no_turn_left(item):
    assert Game(rounds=1).wrong().why_not_use(item, target=1) == "no_turn_left"


def test_toxic_tribute_is_a_shot():
    told = Game().use("toxic_tribute", 3).told("drink_owed", "seat", "sips", "form", "giver")
    assert told == [(3, 10, "shots", 1)]


def test_an_item_with_nobody_to_choose_says_why():
    offer = Game(2).shield(2).hold("toxic_tribute").offer("use", "toxic_tribute")
    assert (offer.barred.code, offer.spared[2].code) == ("nobody_to_choose", "shielded")


def test_sip_shield_lasts_until_its_users_next_turn_starts():
    game = Game().use("sip_shield")
    assert game.why_not_use("sip_shield") == "shielded"
    assert [game.wrong().view.players[1].shielded for _ in range(3)] == [True, True, False]


def test_item_intruder_takes_one_random_item_from_a_target_who_holds_any():
    bags = [{}, {"power_pint": 1, "sip_shield": 1}]
    games = [Game(seed=seed, bags=bags).use("item_intruder", 2) for seed in range(10)]
    assert {(*game.each("bag")[0], *game.each("bag")[1]) for game in games} == {
        ("power_pint", "sip_shield"),
        ("sip_shield", "power_pint"),
    }
    assert games[0].why_not_use("item_intruder", target=3) == "empty_bag"


def test_glitch_gamble_swaps_points_with_a_random_other():
    games = (Game(seed=seed, points=[1, 2, 3]).use("glitch_gamble") for seed in range(10))
    assert {tuple(game.each("points")) for game in games} == {(2, 1, 3), (3, 2, 1)}


def test_glitch_gamble_is_used_once_but_can_still_be_bought():
    game = Game(2, points=[0, 40]).use("glitch_gamble").play("buy", "glitch_gamble")
    assert game.each("gamble_spent") == [True, False]
    assert game.why_not("use", "glitch_gamble") == "once_a_game"


def test_glitch_gamble_needs_points_to_differ():
    assert Game().why_not_use("glitch_gamble") == "points_level"


def test_shield_shredder_ends_an_active_shield():
    game = Game().shield(2, 3).use("shield_shredder", 2)
    assert game.each("shielded") == [False, False, True]
    assert game.why_not_use("shield_shredder", target=2) == "not_shielded"


def test_position_potion_from_first_to_last_ends_the_round_after_this_turn():
    view = Game(4).use("position_potion", 4).wrong().view
    assert (view.order, view.round, view.turn) == ((4, 2, 3, 1), 2, 4)


def test_position_potion_from_last_to_first_gives_the_others_another_turn():
    game = Game(4).wrong(3).use("position_potion", 1)
    turns = [(game.wrong().view.round, game.view.turn) for _ in range(4)]
    assert turns == [(1, 2), (1, 3), (1, 1), (2, 4)]


@pytest.mark.parametrize("points", [7, -7])
def test_chance_chaser_doubles_one_time_in_ten_and_is_spent_either_way(points):
    games = [Game(2, seed=seed, points=[points]).use("chance_chaser") for seed in range(300)]
    results = [game.state.players[1].points for game in games]
    assert set(results) == {points, 2 * points}
    assert 18 <= results.count(2 * points) <= 42
    assert not any(game.state.players[1].bag for game in games)


def test_chance_chaser_needs_points_to_double():
    assert Game().why_not_use("chance_chaser") == "no_points"


def test_match_modifier_puts_a_rule_on_view_for_good():
    game = Game().use("match_modifier", text=" No  names ").wrong(4)
    assert [(rule.seat, rule.text) for rule in game.view.custom_rules] == [(1, "No names")]


@pytest.mark.parametrize("text", ["", "x" * 61, "No\x1b[2Jnames"])
def test_match_modifier_needs_a_short_line_of_text(text):
    assert Game().why_not_use("match_modifier", text=text) == "bad_text"


def test_custom_rules_are_capped():
    game = Game()
    for _ in range(MOST_RULES):
        game.use("match_modifier", text="x" * 60)
    assert game.hold("match_modifier").offer("use", "match_modifier").barred == (
        "rules_full",
        1,
        12,
    )


def test_a_refusal_names_the_player_and_the_limit_that_it_is_about():
    game = Game().put(1, used={"power_pint": 2}, running=("minor_mute",)).shield(3)
    assert game.hold("power_pint").offer("use", "power_pint").barred == ("pint_limit", 1, 2)
    assert game.offer("buy", "power_pint").barred == ("muted", 1, 0)
    spared = game.hold("toxic_tribute").offer("use", "toxic_tribute").spared
    assert spared == {1: ("yourself", 1, 0), 3: ("shielded", 3, 0)}


@pytest.mark.parametrize(
    ("item", "target", "kind"),
    [
        ("group_gift", 0, "points_changed"),
        ("glitch_gamble", 0, "points_changed"),
        ("time_thief", 2, "effect_queued"),
        ("item_intruder", 2, "item_lost"),
        ("shield_shredder", 2, "effect_ended"),
    ],
)
def test_what_an_item_does_is_put_down_to_its_user(item, target, kind):
    game = Game(2, points=[0, 7], bags=[{}, {"power_pint": 1}]).shield(2).use(item, target)
    assert game.told("item_used", "target") == [(target,)]
    assert set(game.told(kind, "by")) == {(1,)}


def test_a_gamble_with_an_equal_is_told_as_coming_to_nothing():
    games = [Game(seed=seed, points=[1, 1, 3]).use("glitch_gamble") for seed in range(10)]
    results = {(game.each("points")[0], *game.told("came_to_nothing", "seat")) for game in games}
    assert results == {(1, (1,)), (3,)}


def test_a_chance_chaser_tells_of_a_miss_as_of_a_hit():
    games = [Game(seed=seed, points=[7]).use("chance_chaser") for seed in range(30)]
    told = {
        (*g.told("points_changed", "by", "total"), *g.told("came_to_nothing", "seat"))
        for g in games
    }
    assert told == {((1, 14),), ((1,),)}
