import pytest
from pydantic import ValidationError

from engines.dice.options import Options


@pytest.mark.parametrize(
    "bad",
    [
        {"dice": 0},
        {"dice": 6},
        {"min_bet": 0},
        {"min_bet": 10_001},
        {"max_bet": 0},
        {"max_bet": 1_000_001},
        {"passing": "on"},
        {"drink_picker": "darts"},
        {"wild_ones": True},
    ],
)
def test_an_option_out_of_bounds_is_refused_by_name(bad):
    with pytest.raises(ValidationError, match=next(iter(bad))):
        Options(**bad)


def test_the_maximum_cannot_be_below_the_minimum():
    with pytest.raises(ValidationError, match=r"max_bet \(5\) is below min_bet \(10\)"):
        Options(max_bet=5)


def test_the_maximum_is_fifty_minimums_unless_set():
    assert Options().stake_limit == 500
    assert Options(min_bet=2).stake_limit == 100
    assert Options(max_bet=70).stake_limit == 70
    assert Options(max_bet=70, no_limit=True).stake_limit is None


def test_the_smallest_game_is_one_die_for_one_chip():
    assert Options(dice=1, min_bet=1, max_bet=1).stake_limit == 1


def test_the_usual_game_has_betting_a_rake_and_no_variant():
    usual = Options().model_dump()
    assert {name for name, value in usual.items() if value is True} == {"betting", "rake"}
    assert (usual["passing"], usual["drink_picker"]) == ("off", "turntable")
