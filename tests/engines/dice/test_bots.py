from itertools import product

import pytest

from engines.autoplay import any_move, ask, bot_policy, play_on
from engines.chance import Chance
from engines.dice import ENGINE
from engines.dice.claims import claim_at
from engines.dice.options import Options
from tests.engines.dice.positions import Game

PLAIN, SHARP, SHARK = (ENGINE.bots[name] for name in ("plain", "sharp", "shark"))
EACH = pytest.mark.parametrize("bot", ENGINE.bots.values(), ids=ENGINE.bots)


def at_random(view, offers, chance):
    """It never refuses a drink, which would hand over the game."""
    offers = [offer for offer in offers if not offer.barred and offer.kind != "refuse"]
    weights = [ENGINE.rules[offer.kind].weight for offer in offers]
    return any_move(chance.weighted(offers, weights), chance)


def winners(bots, options, seed):
    chance = Chance(seed)
    start = ENGINE.start(bots, options, chance.new_seed())
    *_, (_, last) = play_on(ENGINE, start.state, bot_policy(bots), chance)
    return ENGINE.outcome(last.state).winners


def share_won(bot, rival, games):
    won = 0
    for seed in range(games):
        seat = 1 + seed % 2
        won += winners({seat: bot, 3 - seat: rival}, Options(), seed) == (seat,)
    return won / games


def choice(bot, game, seat=None, seed=1):
    return ask(bot, ENGINE, game.state, seat or game.turn, Chance(seed))


def test_plain_beats_random_play_nine_times_in_ten():
    assert share_won(PLAIN, at_random, 60) >= 0.9


def test_sharp_beats_plain_seven_times_in_ten():
    assert share_won(SHARP, PLAIN, 120) >= 0.7


def test_shark_beats_sharp_six_times_in_ten():
    assert share_won(SHARK, SHARP, 30) >= 0.6


@pytest.mark.parametrize("passing", ["off", "dice_out"])
def test_shark_plays_the_fullest_table(passing):
    options = Options(passing=passing, max_players=8, max_rounds=4)
    assert winners(dict.fromkeys(range(1, 9), SHARK), options, seed=1)


@pytest.mark.parametrize("passing", ["off", "dice_in", "dice_up", "dice_out"])
def test_bots_finish_a_game_of_every_variant(passing):
    stakes = [{"no_limit": True}, {"min_bet": 3, "max_bet": 7}, {"betting": False}]
    for seed, (real_dice, limits) in enumerate(product([False, True], stakes)):
        options = Options(passing=passing, real_dice=real_dice, exact_match=True, dice=3, **limits)
        bots = {seat: (PLAIN, SHARK, SHARP)[seat % 3] for seat in range(1, 3 + seed % 4)}
        assert len(winners(bots, options, seed)) == 1


@EACH
def test_out_of_turn_a_bot_calls_a_wild_claim_and_lets_a_fair_one_be(bot):
    hands = ("11223", "12334", "11234")
    assert choice(bot, Game(*hands).declare(12, 4), seat=3).kind == "call"
    assert choice(bot, Game(*hands).declare(4, 4), seat=3) is None
    assert choice(bot, Game(*hands, betting=True), seat=3) is None


@EACH
def test_a_bot_never_calls_what_its_own_dice_prove(bot):
    assert choice(bot, Game("12", "44").declare(2, 4)).kind == "declare"


@EACH
def test_a_bot_counts_the_dice_that_were_turned_up(bot):
    def third_players_move(shown):
        return choice(bot, Game("1", shown, "2", passing="dice_up").declare(4, 4).play("pass"))

    assert third_players_move("1111").kind == "call"
    assert third_players_move("4444").kind != "call"


def test_plain_passes_when_calling_and_claiming_both_look_lost():
    assert choice(PLAIN, Game("1", "4", passing="dice_in").declare(1, 4)).kind == "pass"


def test_sharp_believes_a_face_that_a_rival_keeps_naming():
    def doubts(first_face):
        view = Game("11111", "12234").declare(2, first_face).declare(2, 4).declare(4, 3).view(2)
        return PLAIN.doubt(view), SHARP.doubt(view)

    (plain_if_same, sharp_if_same), (plain_if_other, sharp_if_other) = doubts(3), doubts(1)
    assert plain_if_same == plain_if_other
    assert sharp_if_same < sharp_if_other


def test_sharp_sometimes_names_a_face_that_it_does_not_hold():
    game = Game("11223", "12344")
    faces = {claim_at(choice(SHARP, game, seed=seed).amount)[1] for seed in range(60)}
    assert 4 in faces
    assert len(faces) > 1


def test_sharp_bets_more_on_a_better_hand():
    def raised(hand):
        game = Game(hand, "11234", betting=True)
        return sum(choice(SHARP, game, seed=seed).amount for seed in range(40))

    assert raised("44444") > raised("12444") > raised("12344") > 0


def test_plain_makes_any_of_its_surest_claims_and_no_other():
    game = Game("334", "111")
    claims = {claim_at(choice(PLAIN, game, seed=seed).amount) for seed in range(30)}
    assert claims == {(1, 3), (1, 4), (2, 3)}


def test_a_bot_imagines_real_dice_to_be_fair():
    game = Game("1111", "1111", real_dice=True).declare(1, 1).call()
    counts = [choice(PLAIN, game, seed=seed).amount for seed in range(200)]
    assert sum(counts) / 200 == pytest.approx(2, abs=0.3)
