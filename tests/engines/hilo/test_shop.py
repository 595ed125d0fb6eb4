from engines.hilo import ENGINE
from tests.engines.hilo.positions import Game


def test_the_prices_are_the_rulebooks():
    assert list(Game(4).view.shop.values()) == [5, 5, 8, 8, 8, 10, 10, 10, *[15] * 5, 20, 20]


def test_buying_pays_and_bags_the_item_without_using_it():
    game = Game(points=[25]).play("buy", "time_thief").play("buy", "time_thief")
    assert game.told("item_bought", "seat", "item", "price") == [(1, "time_thief", 10)]
    assert game.told("points_changed", "amount", "cause") == [(-10, "purchase")]
    assert (game.each("points")[0], game.each("bag")[0]) == (5, {"time_thief": 2})


def test_there_is_no_credit():
    game = Game(points=[8])
    assert game.offer("buy", "minor_mute").barred is None
    assert game.offer("buy", "time_thief").barred == ("too_dear", 1, 2)


def test_using_an_item_consumes_one():
    game = Game(bags=[{"toxic_tribute": 2}]).play("use", "toxic_tribute", target=2)
    assert game.told("item_used", "seat", "item") == [(1, "toxic_tribute")]
    assert game.each("bag")[0] == {"toxic_tribute": 1}


def test_an_item_that_is_not_held_cannot_be_used():
    assert Game().why_not("use", "sip_shield") == "not_now"


def test_the_shop_is_open_between_guesses_and_the_streak_stays():
    assert Game(points=[5]).right().play("buy", "power_pint").use("sip_shield").view.streak == 1


def test_the_shop_and_the_bag_are_shut_after_a_wrong_guess():
    game = Game(points=[20]).right().wrong()
    assert game.why_not("buy", "power_pint") == "not_between_guesses"
    assert game.why_not_use("sip_shield") == "not_between_guesses"


def test_out_of_turn_everything_is_shown_and_barred():
    offers = ENGINE.offers(Game(points=[0, 99], bags=[{}, {"sip_shield": 1}]).state, 2)
    assert [offer.barred for offer in offers] == [("not_your_turn", 1, 0)] * 16


def test_a_target_is_another_player():
    assert Game().why_not_use("time_thief", target=1) == "yourself"


def test_an_item_switched_off_is_not_sold():
    game = Game(points=[20], items_off=("power_pint",))
    assert "power_pint" not in game.view.shop
    assert game.why_not("buy", "power_pint") == "not_now"
