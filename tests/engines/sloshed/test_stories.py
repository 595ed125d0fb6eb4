import pytest

from tests.engines.sloshed.positions import taken_over, telling


def offended(winner, **options):
    """Seat 2 has insulted seat 1, who took offence."""
    tables = (telling(seed=seed, **options) for seed in range(30))
    tables = (table.do(2, "insult").do(1, "take_offence") for table in tables)
    return next(table for table in tables if table.fact("insult_settled")["winner"] == winner)


def test_stories_go_left_and_the_opener_opens_every_round():
    table = telling(opener=2)
    turns = [(table.end_stories(1).view.round, table.teller) for _ in range(4)]
    assert turns == [(1, 3), (1, 1), (2, 2), (2, 3)]


def test_only_the_teller_ends_the_story():
    assert telling().why_not(2, "end_story") == "not_now"


def test_a_forfeited_player_is_skipped():
    assert telling().given(2, forfeited=True).end_stories(1).teller == 3


def test_a_round_ends_at_a_forfeited_opener_and_forfeits_clear():
    table = telling().given(1, forfeited=True).given(3, forfeited=True).end_stories(2)
    assert (table.view.round, table.teller, table.forfeited) == (2, 1, [])


def test_a_story_passed_up_is_not_a_story_told():
    table = telling().do(1, "pass_story").do(2, "end_story")
    assert [player.has_told for player in table.view.players.values()] == [False, True, False]


def test_a_story_under_way_cannot_be_passed_up():
    assert telling().do(1, "name", target=2).why_not(1, "pass_story") == "story_begun"


def test_whoever_takes_a_story_over_keeps_their_own_turn():
    assert taken_over(telling(), 2).end_stories(1).teller == 2


def test_the_next_story_is_left_of_the_player_whose_turn_it_was():
    table = taken_over(telling(), 3).end_stories(1)
    assert (table.view.round, table.teller) == (1, 2)


def test_whoever_takes_a_story_over_is_the_teller_in_every_respect():
    table = taken_over(telling(), 3)
    assert table.why_not(3, "name", target=1) is None
    assert table.do(1, "correct", amount=2).do(3, "accept").pennies == [8, 10, 12]


def test_one_action_is_open_at_a_time():
    table = telling().do(2, "insult")
    assert table.offer(3, "correct").barred == ("busy", 2, 0)
    assert table.why_not(1, "end_story") == "busy"


def test_only_a_listener_who_has_not_forfeited_may_insult():
    table = telling().given(2, forfeited=True)
    assert [table.why_not(seat, "insult") for seat in (1, 2, 3)] == ["telling", "forfeited", None]


def test_an_insult_let_go_changes_nothing():
    table = telling()
    before = table.game
    assert table.do(2, "insult").do(1, "let_go").game == before


@pytest.mark.parametrize(("winner", "loser"), [(1, 2), (2, 1)])
def test_an_insults_winner_tells_the_rest_and_the_loser_forfeits(winner, loser):
    table = offended(winner)
    dice = table.fact("rolled_off")["throws"][-1]
    assert dice[winner] > dice[loser]
    assert (table.teller, table.forfeited, table.pennies) == (winner, [loser], [10, 10, 10])
    assert not table.facts("drink_owed")


def test_an_insults_loser_rolls_for_any_of_their_six_reactions():
    tables = (telling(seed=seed).do(2, "insult").do(1, "take_offence") for seed in range(30))
    assert {table.fact("insult_settled")["reaction"] for table in tables} == {1, 2, 3, 4, 5, 6}


def test_with_sips_an_insults_loser_drinks():
    drink = offended(2, sips=True).fact("drink_owed")
    assert (drink["seat"], drink["sips"], drink["cause"]) == (1, 1, "insult")


def test_a_name_lasts_until_the_story_ends():
    table = telling().do(1, "name", target=3)
    assert table.view.story.named == (3,)
    assert table.why_not(1, "name", target=3) == table.why_not(3, "claim_named") == "already_named"
    assert table.end_stories(1).view.story.named == ()


def test_only_the_teller_names():
    assert telling().why_not(2, "name", target=3) == "not_telling"


@pytest.mark.parametrize(("answer", "named"), [("confirm_claim", (2,)), ("deny_claim", ())])
def test_the_teller_answers_a_claim_to_be_named(answer, named):
    view = telling().do(2, "claim_named").do(1, answer).view
    assert (view.story.named, view.action) == (named, None)


def test_stories_are_numbered_through_the_rounds():
    table = telling()
    assert [table.end_stories(1).view.story.number for _ in range(4)] == [2, 3, 4, 5]
