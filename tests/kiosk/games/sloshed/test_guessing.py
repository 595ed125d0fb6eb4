import pytest

from engines.sloshed.options import SINS
from tests.engines.sloshed import positions
from tests.kiosk.games.sloshed.booths import guess, keys, on_keys, pennies, seated, telling


@pytest.mark.parametrize("sin", SINS)
def test_any_sin_of_the_tellers_is_guessed_in_three_presses(sin):
    side = "Pride…" if sin in SINS[:4] else "Lust…"
    teller = guess(telling(7, 13, 5), 2, side, sin.capitalize()).view.players[1]
    assert sin in (teller.sin, *teller.struck)


def test_a_secret_is_guessed_in_three_presses_and_turned_over():
    bar = guess(telling(7, 13, 10), 2, "Secret")
    assert "Right: you win 7 pennies. Wrong: you pay 13 pennies." in bar.text(2)
    assert "Wrong: Dot pays 13 Right: Sal pays 7" in bar.tap(2, "Guess").text()
    assert "Pride S1" in bar.tap(1, "Right").text()
    assert pennies(bar) == [0, 20, 10]


def test_a_guess_takes_four_keys_on_a_keyboard():
    bar = keys(on_keys(telling(7, 13, 10)), "2", "return", "left", "left")
    assert bar.view.players[1].sin == "pride"


def test_the_other_targets_come_up_with_the_latest_teller_first():
    bar, asked = guess(seated(positions.telling(5, 5, 5, 25).end_stories(1)), 4), []
    for _ in range(4):
        asked.append(bar.card(4).title.split()[-1])
        bar.tap(4, "Who?")
    assert asked == ["Dot", "Sal", "Gus", "Dot"]


def test_a_guess_shows_its_stakes_first_and_a_wrong_sin_is_struck_out():
    bar = guess(telling(7, 13, 10), 2, "Lust…")
    assert "Right: you win 4 pennies. Wrong: you pay 7 pennies." in bar.text(2)
    assert pennies(bar.tap(2, "Sloth")) == [14, 6, 10]
    bar = guess(seated(positions.telling(7, 13, 10).given(1, struck=("sloth",))), 2, "Lust…")
    assert bar.labels(2) == ["Lust", "Gluttony", "Back"]


def test_a_right_sin_stays_on_its_owners_panel_and_leaves_only_the_secret_to_guess():
    bar = guess(telling(7, 13, 10), 2, "Pride…", "Pride")
    assert pennies(bar) == [3, 17, 10]
    assert "Pride" in bar.text(1)
    assert guess(bar, 2).labels(2) == ["Secret", "Back", "Who?"]


def test_a_guess_is_not_made_at_stakes_that_have_changed():
    bar = guess(guess(telling(5, 13, 12), 2, "Lust…"), 3, "Pride…", "Envy")
    assert bar.card(2).title == "Guess about Sal"


def test_a_guess_is_not_turned_on_someone_else_when_its_target_leaves():
    bar = guess(telling(7, 13, 5, 5), 2, "Who?", "Secret")
    assert bar.card(2).title == "Bea: the secret?"
    bar.table.leave(4)
    bar.table.time.wake()
    bar.wait(1)
    assert bar.card(2).title == "Guess about Sal"


def test_the_owner_judges_a_guess_at_a_paper_sin():
    bar = seated(positions.telling(7, 13, 10).given(1, secret=None))
    assert guess(bar, 2, "Lust…", "Lust").tap(1, "Right").view.players[1].sin == "lust"
