import pytest
from pydantic import ValidationError

from engines.sloshed import ENGINE
from engines.sloshed.options import Deck, Options
from tests.engines.sloshed.positions import setting_up, telling

DECK = Options().deck


def deck_of(secrets):
    return DECK.but(secrets=DECK.secrets[:secrets])


@pytest.mark.parametrize("players", [1, 9])
def test_two_to_eight_can_play(players):
    with pytest.raises(ValueError, match="2 to 8"):
        setting_up(players)


def test_everyone_gets_their_own_name_six_reactions_and_ten_pennies():
    players = setting_up(8).view.players.values()
    assert len({player.name for player in players}) == 8
    assert {(len(set(player.reactions)), player.pennies) for player in players} == {(6, 10)}


def test_a_deck_must_fill_a_card_of_reactions():
    with pytest.raises(ValidationError, match="6 different reactions"):
        Deck(secrets=(), names=("A",), reactions=("Hums",) * 6)


def test_all_seats_set_up_at_once():
    table = setting_up()
    assert table.view.waiting == (1, 2, 3)
    assert table.do(2, "ready").view.waiting == (1, 3)


def test_dealing_again_changes_the_character_but_not_the_secret():
    table = setting_up()
    before, after = table.seen_by(1), table.do(1, "deal_again").seen_by(1)
    assert after.players[1].name != before.players[1].name
    assert after.secret == before.secret


def test_a_name_and_a_reaction_can_be_edited():
    table = (
        setting_up().do(1, "edit_name", text=" Big  Sal").do(1, "edit_reaction", "6", text="Hums")
    )
    assert (table.view.players[1].name, table.view.players[1].reactions[5]) == ("Big Sal", "Hums")


@pytest.mark.parametrize("text", ["", "  ", "Thirteen Long", "A\x00", "A\nB"])
def test_a_name_is_a_short_line_of_text(text):
    assert setting_up().why_not(1, "edit_name", text=text) == "bad_text"


def test_three_reactions_must_differ():
    table = setting_up()
    for face in "1234":
        table.do(1, "edit_reaction", face, text="Hums")
    assert table.why_not(1, "ready") is None
    assert table.do(1, "edit_reaction", "5", text="HUMS").why_not(1, "ready") == "reactions_alike"
    assert table.offer(1, "ready").barred.amount == 3


def test_secrets_come_off_the_top_and_a_swapped_one_counts_as_dealt():
    table = setting_up().do(2, "swap_secret")
    assert [table.seen_by(seat).secret.text for seat in (1, 2, 3)] == ["S1", "S4", "S3"]
    assert table.view.secrets_dealt == 4
    assert not table.step.undoable


def test_a_used_deck_goes_round_again_less_the_secrets_that_are_held():
    table = setting_up(deck=deck_of(4)).do(2, "swap_secret").do(3, "swap_secret")
    assert (table.seen_by(3).secret.text, table.view.secrets_dealt) == ("S2", 4)


def test_with_no_card_left_a_player_is_on_paper_and_nobody_can_swap():
    table = setting_up(deck=deck_of(2))
    assert table.view.players[3].paper
    assert table.why_not(1, "swap_secret") == "deck_empty"


def test_a_player_can_go_to_paper_and_back():
    table = setting_up().do(1, "use_paper")
    assert (table.seen_by(1).secret, table.view.players[1].paper) == (None, True)
    assert table.do(1, "swap_secret").seen_by(1).secret.text == "S4"


def test_a_ready_player_changes_nothing_until_they_take_it_back():
    table = setting_up().do(1, "ready")
    assert table.why_not(1, "swap_secret") == "not_now"
    assert table.do(1, "not_ready").why_not(1, "swap_secret") is None


def test_characters_are_fixed_once_the_game_starts():
    kinds = {offer.kind for offer in ENGINE.offers(telling().game, 1)}
    assert not kinds & {"swap_secret", "deal_again", "use_paper", "not_ready"}


def test_the_highest_roll_opens_and_only_those_tied_for_it_roll_again():
    rerolls = 0
    for seed in range(12):
        table = setting_up(5, seed).each(range(1, 6), "ready")
        left = [1, 2, 3, 4, 5]
        for throw in table.fact("rolled_off")["throws"]:
            assert list(throw) == left
            rerolls += len(left) < 5
            left = [seat for seat, die in throw.items() if die == max(throw.values())]
        assert left == [table.teller] == [table.view.opener]
    assert rerolls


def test_there_are_as_many_rounds_as_players_unless_the_option_says_otherwise():
    assert (telling().view.rounds, telling(rounds=5).view.rounds) == (3, 5)
    assert Options(rounds=2).likely_minutes(4) * 2 == Options().likely_minutes(4)


def test_one_name_and_six_reactions_make_a_deck():
    assert Deck(secrets=(), names=("A",), reactions=tuple("abcdef")).names == ("A",)
    with pytest.raises(ValidationError, match="names"):
        Deck(secrets=(), names=(), reactions=tuple("abcdef"))


def test_the_deck_stays_out_of_anything_that_prints_the_options():
    assert "deck" not in repr(Options())


@pytest.mark.parametrize("rounds", [0, 21])
def test_a_game_has_one_to_twenty_rounds(rounds):
    with pytest.raises(ValidationError, match="rounds"):
        Options(rounds=rounds)


def test_a_story_is_reckoned_at_two_minutes():
    assert Options(rounds=3).likely_minutes(5) == 30


def test_each_face_has_a_reaction_of_up_to_28_letters_to_edit():
    offers = [one for one in ENGINE.offers(setting_up().game, 1) if one.kind == "edit_reaction"]
    assert [(one.choice, one.text_limit) for one in offers] == [(face, 28) for face in "123456"]


def test_a_change_of_secret_is_told_without_the_card():
    table = setting_up()
    assert table.do(1, "use_paper").fact("secret_changed") == {"seat": 1, "paper": True}
    assert table.do(1, "swap_secret").fact("secret_changed") == {"seat": 1, "paper": False}
    assert [fact.kind for fact in table.step.public] == ["secret_changed"]


def test_before_the_opening_roll_nobody_is_late_or_opens():
    view = setting_up().view
    assert (view.opener, view.rounds, view.players[1].late) == (0, 3, False)
