import pytest

from tests.engines.dice.positions import Game


def serve(game, drinks):
    while len(game.told("drink_served")) < drinks:
        game.state = game.state.but(passed_rounds=0, round=game.state.round.but(may_pass=True))
        game.pass_round()
    return [fact.drink.place for fact in game.told("drink_served")]


def test_the_table_has_ten_drinks_a_player_of_one_to_three_sips():
    drinks = Game("1", "2", "3").view().drinks
    assert [drink.place for drink in drinks] == list(range(1, 31))
    assert [drink.strength for drink in drinks] == [1, 2, 3] * 10
    assert {(drink.contents, drink.card) for drink in drinks} == {("liquor", None)}


def test_a_served_drink_is_gone():
    view = Game("11", "22").declare(1, 1).call().view()
    assert len(view.drinks) == 19
    assert view.served.drink not in view.drinks


@pytest.mark.parametrize("picker", ["turntable", "cards"])
def test_the_order_is_random_and_secret(picker):
    games = [
        Game("1", "2", seed=seed, passing="dice_in", drink_picker=picker) for seed in range(99)
    ]
    assert games[0].view().drink_order == games[0].last("stocked").order == ()
    assert len({serve(game, 1)[0] for game in games}) > 17


def test_the_table_is_restocked_when_it_runs_out():
    game = Game("1", "2", passing="dice_in")
    assert sorted(serve(game, 20)) == list(range(1, 21))
    assert len(game.told("stocked")) == 2
    assert len(game.view().drinks) == 20


def test_the_table_is_restocked_between_two_drinks_of_one_round():
    game = Game("11", "22", exact_match=True)
    bar = game.state.bar
    game.state = game.state.but(bar=bar.but(left=(bar.next_drink,), order=bar.order[:1]))
    game.declare(2, 1).call().play("drink")
    assert (game.view().served.cause, len(game.view().drinks)) == ("exact_match", 19)


def test_a_stronger_drink_has_a_higher_card():
    drinks = Game("1", "2", drink_picker="cards", no_drinks_barred=True).view().drinks
    by_card = sorted(drinks, key=lambda drink: drink.card)
    assert [drink.card for drink in by_card] == list(range(1, 21))
    assert [drink.strength for drink in by_card] == sorted(drink.strength for drink in drinks)


def test_a_known_order_is_shown_kept_and_shuffled_again_at_each_restock():
    game = Game("1", "2", passing="dice_in", known_order=True)
    order = game.view().drink_order
    assert tuple(serve(game, 20)) == order
    assert game.view().drink_order == game.last("stocked").order != order


def test_a_known_order_replaces_the_picker():
    view = Game("1", "2", known_order=True, drink_picker="cards").view()
    assert view.options.picker == "known_order"
    assert {drink.card for drink in view.drinks} == {None}


def test_with_no_drinks_barred_a_third_are_harmless_and_all_can_see_where():
    drinks = Game("1", "2", "3", no_drinks_barred=True).view().drinks
    harmless = [drink.contents for drink in drinks if not drink.strength]
    assert len(harmless) == 10
    assert set(harmless) == {"water", "coffee", "potion"}
