from engines.dice import ENGINE
from tests.engines.dice.positions import Game


def test_a_drink_is_served_first_and_owed_once_the_drinker_confirms_it():
    game = Game("11", "22").declare(1, 1).call()
    assert game.view().served == game.last("drink_served")
    assert game.told("drink_owed") == []
    assert game.refusal("drink", 1) == "not_now"
    owed = game.play("drink").last("drink_owed")
    assert (owed.seat, owed.sips) == (2, game.last("drink_served").drink.strength)


def test_a_harmless_drink_adds_nothing_to_the_tally():
    game = Game("11", "22", no_drinks_barred=True)
    bar = game.state.bar
    water = next(drink for drink in bar.left if drink.contents == "water")
    order = tuple(sorted(bar.order, key=lambda place: place != water.place))
    game.state = game.state.but(bar=bar.but(order=order))
    assert game.declare(1, 1).call().drink_up().last("drank").drink == water
    assert game.told("drink_owed") == []


def test_the_drink_for_a_last_die_is_settled_before_its_loser_is_out():
    game = Game("11", "2").declare(1, 1).call()
    assert (game.outcome, ENGINE.players(game.state)) == (None, (1, 2))
    assert game.play("drink").by_seat("out") == [None, "no_dice"]
    assert game.outcome.winners == (1,)


def test_an_exact_match_on_a_last_die_still_costs_both_drinks():
    game = Game("11", "2", exact_match=True).declare(2, 1).call().drink_up()
    assert len(game.told("drank")) == 2


def test_refusing_pays_the_game_pot_its_own_size_and_puts_the_player_out():
    game = Game("11", "22", "33").with_game_pot(100).declare(1, 1).call()
    assert game.view().refusal_fee == 107
    view = game.play("refuse").view()
    assert (view.game_pot, view.players[2].chips, view.players[2].out) == (214, -117, "refused")
    assert (view.round, view.counted_dice) == (2, 4)
    assert game.told("drink_owed") == []


def test_everyone_who_refuses_in_one_round_pays_the_same_fee():
    game = Game("1", "2", "3", passing="dice_in").each("pass", "pass", "refuse", "refuse")
    assert [fact.fee for fact in game.told("refused")] == [7, 7]
    assert game.outcome.winners == (3,)


def test_one_refusal_covers_both_drinks_of_an_exact_match():
    game = Game("11", "22", "33", exact_match=True).declare(2, 1).call().play("refuse")
    assert (len(game.told("drink_served")), game.view().round) == (1, 2)
