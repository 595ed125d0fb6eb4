import pytest

from engines.autoplay import ask
from engines.chance import Chance
from engines.dice import ENGINE
from engines.dice.bots.sharp import best_claim
from engines.dice.bots.sharp import play as sharp
from engines.dice.claims import rank_of
from tests.engines.dice.positions import Game


def worth(game, quantity, face):
    """The chance of winning that it gives a claim, when no other is on offer."""
    rank = rank_of(quantity, face)
    offer = game.offer("declare")._replace(amounts=range(rank, rank + 1))
    return best_claim(game.view(game.turn), offer, Chance(0))[1]


def if_uncalled(seems):
    return 0.55 + 0.2 * (1 - seems)


def test_a_true_claim_is_worth_most_against_a_rival_who_doubts_it():
    # Three times in four the rival has no 4, gives the claim one chance in four, and calls it.
    assert worth(Game("4", "1"), 1, 4) == pytest.approx(3 / 4 + 1 / 4 * if_uncalled(1))


def test_a_bluff_is_worth_only_the_times_that_it_is_believed():
    assert worth(Game("2", "1"), 1, 4) == pytest.approx(1 / 4 * if_uncalled(1))


def test_a_claim_that_seems_about_as_likely_as_not_is_called_some_of_the_time():
    seems = 7 / 16
    called = 0.5 + (0.4 - seems) / 0.3
    expected = 3 / 4 * (1 - called) * if_uncalled(seems) + 1 / 4 * if_uncalled(1)
    assert worth(Game("23", "1"), 1, 4) == pytest.approx(expected)


def test_a_claim_that_needs_the_rivals_die_wins_only_if_they_have_it():
    assert worth(Game("4", "1"), 2, 4) == pytest.approx(1 / 4)


def test_a_claim_is_weighed_against_the_next_player_who_can_still_call():
    def after_a_pass(*hands):
        game = Game(*hands, passing="dice_out").declare(1, 1).play("pass").declare(1, 2)
        return worth(game, 2, 4)

    assert after_a_pass("4", "1", "23") == after_a_pass("4", "11111", "23")


@pytest.mark.parametrize(
    ("hands", "usual", "bluffing"),
    [
        (("11234", "11234"), 0, 10),
        (("11134", "11234"), 10, 30),
        (("11134", "12"), 40, 60),
        (("11134", "12", "1234"), 20, 40),
    ],
)
def test_it_raises_by_its_longest_run_against_the_biggest_hand(hands, usual, bluffing):
    state = Game(*hands, betting=True).state
    raises = [ask(sharp, ENGINE, state, 1, Chance(seed)).amount for seed in range(100)]
    assert set(raises) == {usual, bluffing}
    assert 5 <= raises.count(bluffing) <= 25
