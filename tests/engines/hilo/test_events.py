from collections import Counter
from typing import get_args

import pytest

from engines.hilo import ENGINE
from engines.hilo.events import EVENTS
from engines.hilo.items import ITEMS
from engines.hilo.names import EventId
from tests.engines.hilo.positions import Game

ROUND_LONG = ["economy_round", "target_locked", "blackout", "silent_round", "off_hand_only"]
LASTING = [*ROUND_LONG, "vulture", "prize_pool", "point_streak"]
PINT, THIEF = {"power_pint": 1}, {"time_thief": 2}


def ripe(**options):
    """A position in which every event could do something."""
    return Game(points=[3, 9, 5], bags=[PINT, THIEF], **options)


def strikes(game, event, by=None):
    return "event_struck" in game.strike(event, by).kinds


def struck(state, tries):
    move = Game().offer("guess", "higher").move()
    steps = (ENGINE.apply(state.but(seed=seed), move) for seed in range(tries))
    return Counter(f.event for step in steps for f in step.facts if f.kind == "event_struck")


def test_every_event_is_declared():
    assert set(EVENTS) == set(get_args(EventId))


def test_an_event_follows_one_guess_in_twenty_by_default():
    assert 75 <= struck(ripe().state.but(options=ENGINE.options_type()), 2000).total() <= 125


def test_events_are_drawn_evenly_from_those_switched_on():
    options = ENGINE.options_type(event_chance=100, events_off=("blackout",))
    counts = struck(ripe().state.but(options=options), 1050)
    assert set(counts) == set(EVENTS) - {"blackout"}
    assert all(30 <= count <= 70 for count in counts.values())


@pytest.mark.parametrize("event", EVENTS)
def test_an_events_consequences_follow_it_directly_and_name_it(event):
    game = ripe().strike(event, Game.right)
    consequences = game.facts[game.kinds.index("event_struck") + 1 :]
    assert {fact.cause for fact in consequences} == {event}


@pytest.mark.parametrize("event", [*LASTING, "time_loop", "underdog_uprising", "lucky_number"])
def test_an_active_event_is_on_view_and_does_not_strike_again(event):
    game = ripe().strike(event, Game.right)
    assert game.view.events == (event,)
    assert not strikes(game, event, Game.right)


@pytest.mark.parametrize("event", ["item_tax", "item_check", "trade_off", "shared_wealth"])
def test_an_event_that_could_do_nothing_is_left_out(event):
    assert not strikes(Game(), event)


@pytest.mark.parametrize("event", ["mystery_bag", "itemageddon", "economy_round"])
def test_an_empty_shop_leaves_out_the_events_that_need_one(event):
    assert not strikes(Game(items_off=tuple(ITEMS)), event)


@pytest.mark.parametrize("event", ROUND_LONG)
def test_a_round_long_event_is_left_out_once_the_rounds_last_turn_has_ended(event):
    assert not strikes(Game().wrong(2), event)
    assert strikes(Game().wrong(2), event, Game.right)
    assert strikes(Game().wrong(2).strike("time_loop", Game.right), event)


def test_a_payout_can_strike_on_the_rounds_last_guess_if_anyone_qualifies():
    assert Game().turn(1).wrong().strike("prize_pool").each("points") == [11, 0, 0]
    assert not strikes(Game().wrong(2), "prize_pool")
    assert not strikes(Game().turn(4).wrong(), "point_streak")
    assert not strikes(Game(2, points=[0, 9]).turn(1), "vulture")


@pytest.mark.parametrize("event", LASTING)
def test_an_event_for_the_round_ends_with_it(event):
    game = Game().strike(event)
    assert (game.wrong().view.events, game.wrong().view.events) == ((event,), ())


@pytest.mark.parametrize("event", ["point_purge", "losers_luck", "lowest_sips_drinks"])
def test_ties_are_broken_at_random(event):
    assert {Game(seed=seed).strike(event).facts[2].seat for seed in range(15)} == {1, 2, 3}


def test_lowest_sips_drinks_a_shot():
    game = Game().put(1, sips=4).put(3, sips=2).strike("lowest_sips_drinks")
    assert game.told("drink_owed", "seat", "sips", "form") == [(2, 10, "shots")]


def test_bonus_points_gives_everyone_three():
    assert ripe().strike("bonus_points").each("points") == [6, 12, 8]


def test_point_purge_takes_five_from_the_leader_even_below_zero():
    assert Game(points=[0, 2]).strike("point_purge").each("points") == [0, -3, 0]


def test_losers_luck_gives_the_last_five():
    assert ripe().strike("losers_luck").each("points") == [8, 9, 5]


def test_item_tax_takes_one_item_from_each_holder():
    assert ripe().strike("item_tax").each("bag") == [{}, {"time_thief": 1}, {}]


def test_mystery_bag_gives_an_item_that_is_still_in_the_shop():
    game = Game(items_off=tuple(ITEMS.keys() - PINT.keys())).strike("mystery_bag")
    assert [bag for bag in game.each("bag") if bag] == [PINT]


def test_item_check_hits_holders_of_two_or_more():
    assert ripe().strike("item_check").each("sips") == [0, 3, 0]


def test_trade_off_leaves_nobody_their_own_bag():
    results = [ripe(seed=seed).strike("trade_off").each("bag") for seed in range(10)]
    assert set(map(repr, results)) == {repr([THIEF, {}, PINT]), repr([{}, PINT, THIEF])}


def test_itemageddon_clears_an_item_from_shop_and_bags_but_its_effects_go_on():
    game = Game(bags=[THIEF, THIEF], items_off=tuple(ITEMS.keys() - THIEF.keys()))
    game.use("time_thief", 2).strike("itemageddon")
    assert (game.view.shop, game.each("bag"), game.view.turn) == ({}, [{}, {}, {}], 3)
    assert game.told("item_lost", "seat", "count") == [(1, 2), (2, 2)]


@pytest.mark.parametrize(
    ("points", "mean"), [([0, 5], 3), ([0, -5], -2), ([0, 0, 4], 1), ([0, 0, -5], -2)]
)
def test_shared_wealth_rounds_the_mean_with_halves_up(points, mean):
    assert set(Game(len(points), points=points).strike("shared_wealth").each("points")) == {mean}


def test_time_loop_gives_a_new_turn_after_the_hand_out():
    game = Game().right(2).strike("time_loop").give(2, 2)
    assert game.told("turn_started", "seat", "again") == [(1, True)]
    assert (game.view.streak, game.each("points")[0], game.wrong().view.turn) == (0, 2, 2)


def test_a_looped_turn_is_a_next_turn_for_shields_and_curses():
    game = Game().use("minor_mute", 2).wrong().use("sip_shield").strike("time_loop")
    assert (game.view.turn, game.view.players[2].running) == (2, ())


def test_underdog_uprising_skips_everyone_else_once_this_turn_is_over():
    game = Game(points=[5, 5, 0]).strike("underdog_uprising", Game.right)
    assert (game.told("underdog_named", "seat"), game.view.turn) == ([(3,)], 1)
    assert [game.turn(0).view.turn for _ in range(4)] == [3, 2, 3, 1]


def test_skips_do_not_add_up():
    game = Game(points=[0, 5, 5]).use("time_thief", 2).strike("underdog_uprising", Game.right)
    assert game.hold("time_thief").offer("use", "time_thief").spared[3].code == "already_waiting"
    assert [game.turn(0).view.turn for _ in range(2)] == [1, 2]


@pytest.mark.parametrize("right", [True, False])
def test_the_lucky_number_pays_whoever_draws_it_first(right):
    game = Game().strike("lucky_number").wrong(3)
    lucky = game.view.lucky_number
    game.guess("higher" if (lucky > 50) == right else "lower", lucky).give(3, 5)
    assert game.told("drink_owed", "seat", "cause") == [(3, "lucky_number")]
    assert (game.each("points")[1], game.view.turn) == ((6, 2) if right else (5, 3))
    assert (game.view.lucky_number, game.view.events) == (None, ())


def test_the_lucky_number_sleeps_through_a_blackout():
    game = Game().strike("lucky_number").strike("blackout")
    lucky = game.view.lucky_number
    assert (game.guess("same", lucky).each("points"), game.view.lucky_number) == ([0, 0, 0], lucky)


def test_rock_paper_scissors_pairs_any_two_players():
    pairs = {Game(seed=seed).strike("rock_paper_scissors").view.battle for seed in range(15)}
    assert pairs == {(1, 2), (1, 3), (2, 3)}


def test_economy_round_halves_prices_rounding_down():
    game = Game(points=[0, 7]).strike("economy_round").play("buy", "sip_shield")
    assert (game.view.shop["error_eraser"], game.view.shop["group_gift"]) == (2, 3)
    assert game.each("points")[1] == 0


def test_target_locked_doubles_one_player():
    game = Game().strike("target_locked")
    [(seat,)] = game.told("effect_started", "seat")
    assert (game.view.players[seat].multiplier, sorted(game.each("multiplier"))) == (2, [1, 1, 2])


def test_a_blackout_tells_only_right_or_wrong():
    game = Game().strike("blackout").hold("error_eraser").guess("higher", 9)
    assert [(fact.kind, fact.correct) for fact in game.public] == [("guessed_blind", False)]
    assert game.told("guessed", "drawn") == [(9,)]
    assert (game.view.number, game.view.drawn, game.view.recent) == (None, None, ())


def test_only_the_standing_number_shows_when_a_blackout_lifts():
    view = Game().strike("blackout").guess("higher", 9).guess("lower", 33).view
    assert (view.number, view.recent) == (33, ())


def test_vulture_feeds_the_leader_on_the_scoreless_and_the_skipped():
    game = Game(4, points=[9]).use("time_thief", 4).strike("vulture").turn(1).wrong()
    assert game.each("points") == [19, 1, -5, -5]


def test_prize_pool_goes_to_the_best_round_score():
    assert Game().strike("prize_pool").turn(2).turn(1).each("points") == [0, 12, 1]


def test_prize_pool_goes_to_nobody_if_nobody_scored():
    game = Game().strike("prize_pool").wrong(2)
    assert game.each("points") == [0, 0, 0]
    assert game.told("came_to_nothing", "cause") == [("prize_pool",)]


def test_point_streak_rewards_round_scores_of_five():
    assert Game().strike("point_streak").turn(5).turn(4).each("points") == [0, 8, 4]


def test_no_event_strikes_at_a_chance_of_nothing_and_one_always_does_at_a_hundred():
    never, always = (ENGINE.options_type(event_chance=chance) for chance in (0, 100))
    assert struck(ripe().state.but(options=never), 400).total() == 0
    assert struck(ripe().state.but(options=always), 400).total() == 400


def test_point_streak_can_strike_on_the_rounds_last_guess_for_a_score_of_five():
    assert strikes(Game().turn(5).wrong(), "point_streak")


def test_vulture_can_strike_on_a_scoreless_leader_while_the_lead_can_still_change():
    assert strikes(Game(2, points=[0, 9]).right(), "vulture", Game.right)


def test_time_loop_is_left_out_when_the_new_turn_would_be_skipped():
    assert not strikes(Game().put(1, waiting=("time_thief",)), "time_loop")


def test_underdog_uprising_is_left_out_when_nobody_has_a_turn_to_lose():
    assert strikes(Game(2, points=[0, 5], rounds=1), "underdog_uprising")
    assert not strikes(Game(2, points=[5, 0], rounds=1), "underdog_uprising")
    assert not strikes(Game(2, points=[0, 5]).use("time_thief", 2), "underdog_uprising")


def test_a_lucky_number_is_left_out_when_nobody_could_ever_draw_it():
    assert strikes(Game(2).wrong(), "lucky_number")
    assert strikes(Game(2, rounds=1), "lucky_number")
    assert not strikes(Game(2, rounds=1).wrong(), "lucky_number")
    assert not strikes(Game(2, rounds=1).running("blackout"), "lucky_number")


def test_the_lucky_numbers_points_are_put_down_to_it():
    game = Game().strike("lucky_number")
    game.guess("same", game.view.lucky_number)
    assert game.told("points_changed", "amount", "cause", "by") == [(5, "lucky_number", 0)]
