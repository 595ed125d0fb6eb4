from collections import Counter

import pytest

from engines.autoplay import ask
from engines.chance import Chance
from engines.sloshed import ENGINE
from engines.sloshed.patron import patron
from tests.engines.sloshed.positions import setting_up, telling

TRIES = 1500


def moves(table, seat):
    view, offers = table.seen_by(seat), ENGINE.offers(table.game, seat)
    return [patron(view, offers, Chance(seed)) for seed in range(TRIES)]


def share(table, seat, test):
    return pytest.approx(sum(bool(test(move)) for move in moves(table, seat)) / TRIES, abs=0.05)


def test_a_patron_types_nothing_and_is_soon_ready():
    kinds = Counter(move.kind for move in moves(setting_up(), 1))
    assert set(kinds) == {"ready", "deal_again", "swap_secret", "use_paper"}
    assert kinds["ready"] > TRIES * 0.7
    assert kinds["use_paper"] < kinds["deal_again"] / 2


def test_a_ready_patron_stays_ready():
    assert set(moves(setting_up().do(1, "ready"), 1)) == {None}


@pytest.mark.parametrize(("players", "often"), [(2, 0.6), (4, 0.2)])
def test_the_listeners_share_the_same_interruptions_however_many_they_are(players, often):
    assert share(telling(*[10] * players), 2, bool) == often


def test_a_patron_keeps_out_of_an_action_that_does_not_wait_for_it():
    table = telling().do(1, "rules_vote").vote(yes=[2])
    assert not any(ask(patron, ENGINE, table.game, 2, Chance(seed)) for seed in range(30))


@pytest.mark.parametrize(
    ("motion", "round_", "ayes"),
    [("end_vote", 1, 0.09), ("end_vote", 4, 0.62), ("rules_vote", 1, 0.45)],
)
def test_a_patron_warms_to_ending_the_game_as_it_goes_on(motion, round_, ayes):
    table = telling(10, 10, rounds=4).end_stories(2 * (round_ - 1)).do(1, motion)
    assert share(table, 2, lambda move: move.choice == "yes") == ayes


def test_a_patron_hits_a_neighbours_glass_a_little_over_half_the_time():
    table = telling().do(1, "name", target=2).do(1, "dispute", target=2)
    window = table.view.window_ms
    assert share(table, 1, lambda move: move.kind == "throw" and move.amount <= window) == 0.55


@pytest.mark.parametrize(
    ("opening", "answer", "often"),
    [
        (lambda table: table.do(2, "insult"), "take_offence", 3 / 4),
        (lambda table: table.do(2, "claim_named"), "confirm_claim", 5 / 6),
        (lambda table: table.do(2, "correct", amount=1), "accept", 2 / 3),
        (lambda table: table.do(2, "settle_fact"), "agree", 3 / 4),
        (lambda table: table.do(2, "accuse", target=1), "deny", 3 / 4),
        (lambda table: table.do(2, "guess_secret", target=1), "wrong", 5 / 7),
        (lambda table: table.do(1, "name", target=2).do(1, "dispute", target=2), "miss", 0.65),
    ],
)
def test_a_patron_leans_to_the_answer_that_people_mostly_give(opening, answer, often):
    table = opening(telling(9, 11, toss="real"))
    assert share(table, 1, lambda move: answer in (move.kind, move.choice)) == often
