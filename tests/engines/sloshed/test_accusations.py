from tests.engines.sloshed.positions import telling


def accused(*pennies):
    """Seat 2 accuses seat 1."""
    return telling(*pennies).do(2, "accuse", target=1)


def test_only_a_present_or_past_teller_can_be_accused():
    offer = telling(10, 10, 10, 10).end_stories(1).offer(4, "accuse")
    assert (offer.targets, offer.spared[3].code) == ((1, 2), "no_story_yet")


def test_the_teller_may_accuse_too():
    assert telling().end_stories(1).why_not(2, "accuse", target=1) is None


def test_a_player_whose_secret_is_out_cannot_be_accused():
    assert telling().given(1, out=True).offer(2, "accuse").spared[1].code == "secret_out"


def test_each_player_may_accuse_once_a_story():
    table = accused().vote(abstain=[3])
    assert [table.why_not(seat, "accuse", target=1) for seat in (2, 3)] == ["once_a_story", None]
    assert table.end_stories(1).why_not(2, "accuse", target=1) is None


def test_the_two_parties_do_not_vote():
    table = accused(10, 10, 10, 10)
    assert table.view.waiting == (3, 4)
    assert table.why_not(1, "vote", "no") == table.why_not(2, "vote", "yes") == "not_now"


def test_a_cleared_player_gets_all_the_accusers_pennies():
    table = accused(10, 7, 10).vote(no=[3])
    assert (table.fact("accusation_settled")["verdict"], table.pennies) == ("cleared", [17, 0, 10])


def test_an_upheld_accusation_shares_the_pennies_and_the_accuser_gets_the_remainder():
    table = accused(11, 0, 0, 0).vote(yes=[3, 4])
    assert table.fact("accusation_settled") == {
        "accuser": 2,
        "accused": 1,
        "verdict": "upheld",
        "before": {1: 11, 2: 0, 3: 0, 4: 0},
        "after": {1: 0, 2: 5, 3: 3, 4: 3},
    }
    assert table.pennies == [0, 5, 3, 3]


def test_a_tie_moves_nothing():
    table = accused(10, 10, 10, 10).vote(yes=[3], no=[4])
    assert (table.fact("accusation_settled")["verdict"], table.pennies) == ("tied", [10] * 4)


def test_the_view_says_what_each_verdict_would_cost():
    verdicts = {"upheld": {1: 0, 2: 15, 3: 15}, "cleared": {1: 20, 2: 0, 3: 10}}
    assert accused().view.verdicts == verdicts


def test_with_no_third_player_the_accused_admits_it_or_it_is_dropped():
    assert accused(10, 10).do(1, "admit").pennies == [0, 20]
    denied = accused(10, 10).do(1, "deny")
    assert (denied.pennies, denied.view.action) == ([10, 10], None)


def test_with_no_third_player_the_view_shows_only_the_cost_of_admitting():
    assert accused(10, 10).view.verdicts == {"upheld": {1: 0, 2: 20}}
