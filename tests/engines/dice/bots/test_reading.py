import pytest

from engines.dice.bots.odds import spread
from engines.dice.bots.reading import held, held_by_rest, reaches
from tests.engines.dice.positions import Game


def normalised(*weights):
    return pytest.approx([weight / sum(weights) for weight in weights])


def test_a_rival_who_has_said_nothing_holds_fair_dice():
    assert held(Game("11", "22").view(1), 2, face=3) == normalised(9, 6, 1)


def test_a_claim_favours_the_hands_that_would_make_it_likely():
    view = Game("1", "23").declare(2, 4).view(2)
    # Two 4s need both of the other dice (1 in 16) or, with a 4 in hand, either (7 in 16).
    without, with_one = (0.05 + odds**3 for odds in (1 / 16, 7 / 16))
    assert held(view, 1, face=4) == normalised(3 * without, with_one)


def test_a_claim_of_one_face_counts_against_holding_another():
    view = Game("1", "23").declare(2, 4).view(2)
    assert held(view, 1, face=2) == normalised(3, 0.75)


def test_dice_in_sight_are_certain_and_the_rest_add_up():
    view = Game("12", "44", "3", "1", passing="dice_up").declare(1, 1).play("pass").view(1)
    assert held_by_rest(view, 4) == normalised(0, 0, 9, 6, 1)
    assert held_by_rest(view, 2, apart_from=3) == normalised(0, 3, 1)


def test_dice_that_were_taken_out_are_not_counted():
    view = Game("12", "44", "3", passing="dice_out").declare(1, 1).play("pass").view(1)
    assert held_by_rest(view, 4) == normalised(3, 1)


@pytest.mark.parametrize(("quantity", "sixteenths"), [(-1, 16), (0, 16), (1, 7), (2, 1), (3, 0)])
def test_a_quantity_is_reached_by_that_many_or_more(quantity, sixteenths):
    assert reaches(spread(2), quantity) == sixteenths / 16
