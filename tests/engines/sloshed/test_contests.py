import pytest

from tests.engines.sloshed.positions import telling


def named(*pennies, **options):
    return telling(*pennies, **options).do(1, "name", target=2)


def test_only_a_named_listener_may_dispute_or_take_over():
    table = named()
    assert table.why_not(3, "dispute", target=1) == table.why_not(3, "take_over") == "not_named"
    assert table.why_not(2, "dispute", target=1) is table.why_not(2, "take_over") is None


def test_a_listener_disputes_only_with_the_teller():
    assert named().do(1, "name", target=3).why_not(2, "dispute", target=3) == "bad_target"


def test_the_teller_disputes_only_with_a_named_listener():
    offer = named().offer(1, "dispute")
    assert (offer.targets, offer.spared[3].code) == ((2,), "not_named")
    assert telling().offer(1, "dispute").barred.code == "not_named"


def test_a_forfeited_listener_may_dispute_but_not_take_over():
    table = named().given(2, forfeited=True)
    assert table.why_not(2, "dispute", target=1) is None
    assert table.why_not(2, "take_over") == "forfeited"


def test_nobody_forfeits_over_a_dispute():
    table = named().do(2, "dispute", target=1).do(1, "concede")
    assert table.fact("contest_settled") == {"about": "dispute", "winner": 2, "loser": 1}
    assert (table.teller, table.forfeited) == (1, [])


@pytest.mark.parametrize(("winner", "loser"), [(1, 2), (2, 1)])
def test_a_takeovers_winner_tells_the_rest_and_the_loser_forfeits(winner, loser):
    table = named().do(2, "take_over").do(loser, "concede")
    assert table.fact("contest_settled") == {"about": "takeover", "winner": winner, "loser": loser}
    assert (table.teller, table.forfeited) == (winner, [loser])


def test_a_fact_is_contested_with_whoever_objects():
    table = telling().do(2, "settle_fact").do(3, "object")
    assert table.view.waiting == (3,)
    table.do(3, "concede")
    assert table.fact("contest_settled") == {"about": "fact", "winner": 2, "loser": 3}
    assert (table.teller, table.forfeited) == (1, [])


def test_a_fact_stands_once_all_agree():
    table = telling().do(1, "settle_fact").do(2, "agree")
    assert table.view.waiting == (3,)
    assert table.do(3, "agree").fact("fact_stood") == {"seat": 1}


def test_a_fact_stands_when_nobody_objects():
    table = telling().do(2, "settle_fact").do(2, "nobody_objects")
    assert (table.fact("fact_stood"), table.view.action) == ({"seat": 2}, None)


def test_with_sips_a_contests_loser_drinks():
    table = named(sips=True).do(2, "dispute", target=1).do(2, "concede")
    assert [(one.seat, one.cause) for one in table.facts("drink_owed")] == [(2, "contest")]
