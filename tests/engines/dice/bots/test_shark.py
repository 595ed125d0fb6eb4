from collections import Counter

import pytest

from engines.autoplay import ask
from engines.chance import Chance
from engines.dice import ENGINE
from engines.dice.bots.hands import every_hand
from engines.dice.bots.outlook import Outlook
from engines.dice.bots.rivals import likely_hands
from engines.dice.claims import claim_at, rank_of
from tests.engines.dice.positions import Game

SHARK = ENGINE.bots["shark"]


def moves(game, tries):
    return [ask(SHARK, ENGINE, game.state, game.turn, Chance(seed)) for seed in range(tries)]


def expected_fours(game):
    hands = zip(every_hand(5), likely_hands(game.view(2), 1), strict=True)
    return sum(hand.count(4) * chance for hand, chance in hands)


def test_a_rival_is_thought_to_hold_more_of_the_faces_that_they_name():
    def after(*claims):
        game = Game("11111", "12233")
        for claim in claims:
            game.declare(*claim)
        return expected_fours(game)

    assert after() == pytest.approx(5 / 4)
    assert after((2, 1)) < after() < after((2, 4)) < after((2, 4), (3, 1), (3, 4))


def test_no_claim_rules_a_hand_out():
    chances = likely_hands(Game("11111", "12233").declare(10, 4).view(2), 1)
    assert min(chances) > 0
    assert sum(chances) == pytest.approx(1)


def test_the_claims_of_a_player_who_is_not_next_count_too():
    def odds(face):
        game = Game("111", "111", "123").declare(1, 1).declare(3, face)
        return Outlook(game.view(3)).odds(rank_of(3, 4))

    assert odds(4) > odds(3)


def test_the_top_claim_is_worth_its_odds_since_it_must_be_called():
    assert Outlook(Game("4444", "1").view(1)).worth(rank_of(5, 4)) == pytest.approx(1 / 4)


def test_an_opening_names_every_face_and_often_not_the_commonest():
    faces = Counter(claim_at(move.amount)[1] for move in moves(Game("11233", "12344"), 60))
    assert len(faces) == 4
    assert faces[2] + faces[4] >= 15


def test_bets_vary_but_not_with_the_hand():
    strong, weak = (moves(Game(hand, "11234", betting=True), 40) for hand in ("44444", "12344"))
    assert strong == weak
    assert {move.amount for move in strong} == {0, 10, 20, 30, 40}


def test_a_raise_is_only_matched():
    game = Game("11", "44444", betting=True).raise_by(10)
    assert {move.kind for move in moves(game, 20)} == {"match"}


def test_a_big_table_is_spared_the_claims_that_nobody_could_doubt():
    game = Game(*["12344"] * 8, max_players=8)
    assert min(claim_at(move.amount)[0] for move in moves(game, 10)) > 5


def test_it_passes_rather_than_lose_a_die():
    game = Game("1", "4", passing="dice_in").declare(1, 2).declare(1, 4)
    assert {move.kind for move in moves(game, 5)} == {"pass"}
