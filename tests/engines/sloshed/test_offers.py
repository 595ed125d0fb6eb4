import pytest

from engines.sloshed import ENGINE
from tests.engines.sloshed.positions import last_guesses, telling


@pytest.mark.parametrize(
    ("changes", "kind", "choice", "reason"),
    [
        ({"out": True}, "accuse", "", "secret_out"),
        ({}, "accuse", "", "no_story_yet"),
        ({}, "dispute", "", "not_named"),
        ({"out": True}, "guess_secret", "", "secret_out"),
        ({"found": "greed"}, "guess_sin", "lust", "sin_found"),
        ({"struck": ("lust",)}, "guess_sin", "lust", "sin_struck"),
    ],
)
def test_a_move_with_its_one_target_spared_is_barred_in_their_name(changes, kind, choice, reason):
    assert telling(11, 9).given(2, **changes).offer(1, kind, choice).barred == (reason, 2, 0)


def test_a_move_with_all_spared_alike_is_barred_for_that_reason_and_names_nobody():
    assert telling().offer(1, "guess_secret").barred == ("not_richer", 0, 0)


def test_a_move_with_all_spared_for_different_reasons_has_no_target():
    assert telling().given(2, out=True).offer(1, "guess_secret").barred.code == "no_target"


def test_a_bar_names_whom_it_is_about():
    table = telling().do(1, "name", target=3)
    assert table.offer(2, "name").barred == ("not_telling", 1, 0)
    assert table.offer(3, "claim_named").barred == ("already_named", 3, 0)


@pytest.mark.parametrize("kind", ["take_over", "claim_named"])
def test_the_teller_cannot_make_a_listeners_move(kind):
    assert telling().why_not(1, kind) == "telling"


def test_only_what_a_listener_starts_is_an_interruption():
    assert {kind for kind, rule in ENGINE.rules.items() if rule.interrupts} == {
        *("insult", "claim_named", "correct", "dispute", "take_over", "settle_fact"),
        *("accuse", "guess_sin", "guess_secret", "rules_vote", "end_vote"),
    }


def test_the_moves_of_the_ending_wait_for_it_and_for_their_seat():
    table = telling(11, 9)
    assert table.why_not(1, "pass_guess") == table.why_not(1, "reveal") == "not_now"
    assert last_guesses(11, 9).why_not(2, "pass_guess") == "not_now"
    assert last_guesses(10, 10).do(1, "keep").why_not(1, "reveal") == "not_now"
