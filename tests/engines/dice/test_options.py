import pytest
from pydantic import ValidationError

from engines.dice.options import Options


@pytest.mark.parametrize(
    "bad",
    [
        {"dice": 0},
        {"dice": 6},
        {"min_bet": 0},
        {"min_bet": 10**9},
        {"max_bet": 0},
        {"max_bet": 10**9},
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
