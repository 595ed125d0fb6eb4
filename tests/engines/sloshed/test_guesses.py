import pytest

from engines.sloshed.options import SINS
from tests.engines.sloshed.positions import last_guesses, telling


def test_nobody_can_guess_at_the_start():
    table = telling()
    offers = [table.offer(1, "guess_secret"), *(table.offer(2, "guess_sin", sin) for sin in SINS)]
    assert {offer.barred.code for offer in offers} == {"not_richer"}


def test_a_guesser_must_be_strictly_richer_than_the_target():
    offer = telling(10, 9, 10).offer(1, "guess_secret")
    assert (offer.targets, offer.spared) == ((2,), {3: ("not_richer", 3, 10)})


def test_a_right_sin_costs_the_target_half_rounded_up_and_is_public_for_good():
    table = telling(13, 7, 10).do(1, "guess_sin", "greed", target=2)
    assert table.fact("guess_settled") == {
        "guesser": 1,
        "target": 2,
        "about": "sin",
        "correct": True,
        "guesser_had": 13,
        "target_had": 7,
        "paid": 4,
    }
    assert (table.pennies, table.step.undoable) == ([17, 3, 10], False)
    assert (table.view.players[2].sin, table.view.players[2].secret) == ("greed", None)
    assert table.offer(3, "guess_sin", "lust").spared[2].code == "sin_found"
    assert table.why_not(3, "guess_secret", target=2) is None


def test_a_wrong_sin_costs_the_guesser_half_rounded_up_and_is_struck_out():
    table = telling(13, 1, 16, 0).do(1, "guess_sin", "lust", target=2)
    assert (table.pennies, table.view.players[2].struck) == ([6, 8, 16, 0], ("lust",))
    assert table.why_not(3, "guess_sin", "lust", target=2) == "sin_struck"
    assert table.why_not(3, "guess_sin", "envy", target=2) is None


@pytest.mark.parametrize(("answer", "sin"), [("right", "lust"), ("wrong", None)])
def test_the_owner_judges_a_sin_on_paper(answer, sin):
    table = telling(13, 7).given(2, secret=None).do(1, "guess_sin", "lust", target=2)
    assert table.view.waiting == (2,)
    assert table.do(2, "judge", answer).view.players[2].sin == sin


def test_a_right_secret_costs_the_target_everything_and_is_out_with_its_sin():
    table = telling(13, 7, 10).do(1, "guess_secret", target=2).do(2, "judge", "right")
    exposed = table.view.players[2]
    assert table.pennies == [20, 0, 10]
    assert (exposed.out, exposed.sin, exposed.secret.text) == (True, "greed", "S2")
    card = {"sin": "greed", "text": "S2"}
    assert table.fact("secret_shown") == {"seat": 2, "card": card, "guessed": True}
    assert table.why_not(1, "guess_secret", target=2) == "secret_out"
    assert table.why_not(1, "guess_sin", "greed", target=2) == "secret_out"


def test_a_wrong_secret_costs_the_guesser_everything():
    table = telling(13, 7).do(1, "guess_secret", target=2).do(2, "judge", "wrong")
    assert (table.pennies, table.view.players[2].out) == ([0, 20], False)


def test_a_broke_and_exposed_player_stays_in_the_game():
    assert telling(20, 0, 10).given(2, out=True).end_stories(1).teller == 2


def test_the_view_shows_the_stakes():
    assert telling(13, 7).view.players[2].stakes == {"sin": 4, "secret": 7}
    assert telling(12, 8).view.players[2].stakes == {"sin": 4, "secret": 8}


@pytest.mark.parametrize(("sin", "loser"), [("greed", 2), ("lust", 1)])
def test_with_sips_a_guesss_loser_drinks(sin, loser):
    table = telling(13, 7, sips=True).do(1, "guess_sin", sin, target=2)
    assert [(one.seat, one.cause) for one in table.facts("drink_owed")] == [(loser, "guess")]


def test_after_the_last_story_each_player_who_can_guess_has_one_chance():
    table = last_guesses(13, 7, 10)
    assert (table.view.phase, table.view.waiting) == ("last_guesses", (1, 3))
    table.do(1, "guess_sin", "greed", target=2)
    assert table.why_not(1, "guess_secret", target=2) == "not_now"
    assert table.do(3, "pass_guess").view.phase == "reveal"


def test_a_last_guess_can_give_its_target_a_chance():
    assert last_guesses(11, 9).do(1, "guess_sin", "lust", target=2).view.waiting == (2,)


def test_last_guesses_are_skipped_when_nobody_can_make_one():
    assert last_guesses(10, 10).view.phase == "reveal"


def test_nothing_but_guessing_follows_the_last_story():
    assert last_guesses(11, 9).why_not(2, "accuse", target=1) == "not_now"


def test_there_are_seven_sins_to_guess_from():
    assert SINS == ("pride", "greed", "envy", "wrath", "lust", "gluttony", "sloth")


def test_a_late_player_does_not_guess():
    assert telling(13, 7).join(5).why_not(5, "guess_secret", target=2) == "not_now"
