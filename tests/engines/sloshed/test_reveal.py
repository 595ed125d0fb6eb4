from engines.model import Outcome
from engines.sloshed import ENGINE
from tests.engines.sloshed.positions import last_guesses, telling


def test_the_game_ends_after_as_many_rounds_as_there_were_players():
    table = telling().end_stories(8)
    assert table.view.phase == "story"
    table.end_stories(1).each((1, 2, 3), "keep")
    assert table.fact("game_over") == {"reason": "rounds", "pennies": {1: 10, 2: 10, 3: 10}}


def test_the_game_ends_when_every_secret_is_out():
    table = (
        telling(11, 9).given(1, out=True).do(1, "guess_secret", target=2).do(2, "judge", "right")
    )
    assert table.fact("game_over") == {"reason": "secrets", "pennies": {1: 20, 2: 0}}


def test_a_game_voted_to_an_end_says_so():
    table = telling().do(1, "end_vote").vote(yes=[1, 2, 3]).each((1, 2, 3), "reveal")
    assert table.fact("game_over")["reason"] == "vote"


def test_the_game_is_not_over_until_each_hidden_secret_is_shown_or_kept():
    table = last_guesses(10, 10, 10).given(3, out=True)
    assert table.view.waiting == (1, 2)
    assert ENGINE.outcome(table.do(2, "reveal").game) is None
    assert table.do(1, "keep").view.phase == "over"


def test_a_shown_secret_is_public_and_a_kept_one_never_is():
    players = last_guesses(10, 10).do(1, "reveal").do(2, "keep").view.players
    assert (players[1].secret.text, players[1].sin) == ("S1", "pride")
    assert (players[2].secret, players[2].sin) == (None, None)
    assert (players[1].shown, players[2].shown) == (True, False)


def test_showing_a_secret_tells_its_card():
    card = last_guesses(10, 10).do(1, "reveal").fact("secret_shown")["card"]
    assert card == {"sin": "pride", "text": "S1"}


def test_a_paper_secret_is_left_to_its_owner_to_read_out():
    table = last_guesses(10, 10).given(1, secret=None).do(1, "reveal")
    assert table.fact("secret_shown") == {"seat": 1, "card": None, "guessed": False}


def test_there_are_honours_but_no_winner():
    table = last_guesses(12, 12, 6).do(1, "guess_secret", target=3).do(3, "judge", "right")
    table.do(1, "reveal").do(2, "keep")
    assert table.view.honours.model_dump() == {"richest": (1,), "secrets_kept": (1, 2)}
    assert ENGINE.outcome(table.game) == Outcome(winners=(), scores={1: 18, 2: 12, 3: 0})


def test_the_richest_share_the_honour():
    assert last_guesses(10, 10).each((1, 2), "keep").view.honours.richest == (1, 2)


def test_the_last_secret_out_in_the_last_guesses_ends_the_game_for_that_reason():
    table = last_guesses(11, 9).given(1, out=True).do(1, "guess_secret", target=2)
    assert table.do(2, "judge", "right").fact("game_over")["reason"] == "secrets"


def test_the_ending_drops_the_story_and_whatever_was_open_in_it():
    table = telling().given(1, out=True).given(2, out=True).do(2, "insult").leave(3)
    assert table.fact("action_dropped")["cause"] == "ended"
    view = telling().do(1, "end_vote").vote(yes=[1, 2, 3]).view
    assert (view.phase, view.story, view.ending, view.honours) == ("reveal", None, "vote", None)
