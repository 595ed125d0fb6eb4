import pytest

from tests.engines.sloshed.positions import telling


def voting(kind):
    return telling(10, 10, 10, 10).do(2, kind)


def test_everyone_has_one_vote():
    table = voting("rules_vote").vote(yes=[2])
    assert (table.view.waiting, table.view.action.answered) == ((1, 3, 4), (2,))
    assert table.why_not(2, "vote", "no") == "not_now"


def test_yes_no_and_abstain_look_alike_until_the_count():
    tables = [voting("end_vote").do(1, "vote", choice) for choice in ("yes", "no", "abstain")]
    yes, no, abstain = ((one.step.facts, one.step.undoable, one.seen_by(2)) for one in tables)
    assert yes == no == abstain


@pytest.mark.parametrize(
    ("ballots", "passed"),
    [({"yes": [1], "abstain": [2, 3, 4]}, True), ({"yes": [1, 2], "no": [3, 4]}, False)],
)
def test_a_rules_vote_takes_more_than_half_of_those_cast_and_moves_nothing(ballots, passed):
    table = voting("rules_vote").vote(**ballots)
    assert table.fact("vote_counted")["passed"] == passed
    assert table.game == telling(10, 10, 10, 10).game


def test_ending_takes_more_than_half_of_all_players():
    assert voting("end_vote").view.votes_needed == 3
    assert voting("end_vote").vote(yes=[1, 2], abstain=[3, 4]).view.phase == "story"
    assert voting("end_vote").vote(yes=[1, 2, 3], no=[4]).fact("reveal_began") == {"reason": "vote"}


def test_there_is_one_vote_to_end_a_story():
    table = voting("end_vote").vote(no=[1, 2, 3, 4])
    assert table.why_not(3, "end_vote") == "once_a_story"
    assert table.end_stories(1).why_not(3, "end_vote") is None


def test_a_vote_that_someone_walked_away_from_can_be_closed():
    table = voting("end_vote").vote(yes=[1, 2], no=[3])
    assert table.why_not(4, "close_vote") == "not_now"
    count = {"motion": "end", "yes": 2, "no": 1, "abstained": 0, "absent": 1, "passed": False}
    assert table.do(1, "close_vote").fact("vote_counted") == count
    assert not table.step.undoable


def test_a_party_can_close_an_accusation_that_nobody_voted_on():
    table = telling().do(2, "accuse", target=1).do(1, "close_vote")
    assert table.fact("accusation_settled")["verdict"] == "tied"


def test_two_of_three_can_end_the_game_over_an_abstention():
    count = telling().do(1, "end_vote").vote(yes=[1, 2], abstain=[3]).fact("vote_counted")
    assert (count["abstained"], count["passed"]) == (1, True)
