import pytest

from engines.model import TABLE
from tests.engines.sloshed.positions import last_guesses, setting_up, taken_over, telling


def test_a_player_who_joins_during_set_up_counts_from_the_start():
    table = setting_up().join(7).each((1, 2, 3, 7), "ready")
    assert (table.view.rounds, table.view.players[7].late) == (4, False)


def test_a_late_player_sets_up_while_the_story_goes_on():
    table = telling().join(5).do(5, "swap_secret").do(5, "ready")
    assert table.view.waiting == (1,)
    assert table.why_not(5, "insult") == "not_now"
    assert table.offer(1, "name").targets == (2, 3)
    assert table.do(1, "rules_vote").view.waiting == (1, 2, 3)


def test_a_late_player_comes_in_between_rounds_with_ten_new_pennies():
    table = telling().join(5).do(5, "ready").end_stories(3)
    assert table.fact("round_began") == {"round": 2, "opener": 1, "newcomers": (5,)}
    assert (table.pennies, table.view.rounds) == ([10] * 4, 3)
    assert table.end_stories(3).teller == 5


def test_a_new_round_waits_for_a_late_player_to_be_ready_or_go():
    def between_rounds():
        return telling().join(5).end_stories(3)

    assert (between_rounds().view.phase, between_rounds().view.waiting) == ("setup", (5,))
    assert between_rounds().do(5, "ready").view.round == between_rounds().leave(5).view.round == 2


def test_nobody_joins_in_the_last_round_or_at_a_full_table():
    assert telling(rounds=1).why_not(TABLE, "join", target=5) == "too_late"
    assert telling(*[10] * 8).offer(TABLE, "join").barred.code == "table_full"


def test_a_leaver_takes_their_pennies_and_secret():
    table = telling(10, 13, 7).leave(2)
    assert (table.fact("left"), table.pennies) == ({"seat": 2, "pennies": 13}, [10, 7])
    assert table.seen_by(2).secret is None


def test_set_up_does_not_wait_for_a_leaver():
    assert setting_up().each((1, 2), "ready").leave(3).view.phase == "story"


@pytest.mark.parametrize("leaver", [1, 2])
def test_an_action_that_needs_a_leaver_is_dropped_and_its_bid_returned(leaver):
    table = telling().do(2, "correct", amount=4).leave(leaver)
    assert (table.fact("left")["pennies"], table.pennies, table.view.action) == (10, [10, 10], None)


def test_an_action_between_others_outlasts_even_the_teller():
    table = telling(10, 13, 7).do(2, "guess_secret", target=3).leave(1)
    assert table.do(3, "judge", "right").pennies == [20, 0]


def test_a_vote_is_counted_without_a_leaver_or_their_ballot():
    table = telling(*[10] * 4).do(1, "rules_vote").vote(yes=[2], no=[1, 3]).leave(2).leave(4)
    count = table.fact("vote_counted")
    assert (count["yes"], count["no"], count["absent"]) == (0, 2, 0)


def test_an_accusation_that_loses_its_last_voter_is_put_to_the_accused():
    assert telling().do(2, "accuse", target=1).leave(3).do(1, "admit").pennies == [0, 20]


def test_the_story_ends_if_its_teller_leaves():
    table = telling().end_stories(1).leave(2)
    assert (table.fact("story_ended"), table.teller) == ({"teller": 2, "how": "left"}, 3)


def test_a_story_taken_over_outlasts_the_player_whose_turn_it_was():
    table = taken_over(telling(), 3).leave(1)
    assert table.teller == 3
    assert table.end_stories(1).teller == 2


def test_the_round_ends_at_the_openers_empty_seat_and_the_next_player_opens():
    table = telling().leave(1)
    assert (table.view.round, table.teller, table.view.opener) == (1, 2, 2)
    assert table.end_stories(2).fact("round_began") == {"round": 2, "opener": 2, "newcomers": ()}


def test_a_newcomer_in_the_openers_seat_does_not_open():
    table = telling().leave(1).join(1).do(1, "ready").end_stories(2)
    assert table.fact("round_began") == {"round": 2, "opener": 2, "newcomers": (1,)}


def test_the_game_ends_when_the_last_hidden_secret_leaves():
    table = telling().given(1, out=True).given(2, out=True).leave(3)
    assert table.fact("game_over")["reason"] == "secrets"


def test_with_one_player_left_the_game_ends_and_waits_for_nobody():
    table = telling(10, 10).leave(1)
    assert table.fact("game_over") == {"reason": "deserted", "pennies": {2: 10}}


def test_a_late_player_saves_a_game_from_being_deserted():
    table = telling(10, 10).join(5).do(5, "ready").leave(2)
    assert table.fact("round_began") == {"round": 2, "opener": 1, "newcomers": (5,)}


def test_the_table_ends_a_game_at_once_and_shows_no_secret():
    table = telling().do(2, "correct", amount=4).do(TABLE, "end")
    assert table.fact("game_over") == {"reason": "vote", "pennies": {1: 10, 2: 10, 3: 10}}
    assert (table.view.story, table.view.ending) == (None, "vote")
    assert not any(player.secret for player in table.view.players.values())


def test_a_game_that_was_already_ending_keeps_its_reason():
    assert last_guesses(11, 9).leave(1).fact("game_over")["reason"] == "rounds"


def test_a_game_that_never_began_has_no_honours():
    honours = setting_up().do(TABLE, "end").view.honours
    assert honours.richest == honours.secrets_kept == ()


def test_a_leaver_is_no_longer_named_and_no_longer_an_accuser():
    table = telling(*[10] * 4).do(1, "name", target=2).do(1, "name", target=3)
    story = table.do(2, "accuse", target=1).vote(abstain=[3, 4]).leave(2).view.story
    assert (story.named, story.accusers) == ((3,), ())


def test_the_opening_stays_with_its_new_holder_when_the_old_seat_fills_again():
    table = telling().leave(1).join(1).do(1, "ready").end_stories(2)
    assert table.end_stories(3).fact("round_began") == {"round": 3, "opener": 2, "newcomers": ()}


def test_a_player_left_with_only_newcomers_tells_no_story_to_an_empty_table():
    assert telling(10, 10).join(5).leave(1).view.phase == "setup"
