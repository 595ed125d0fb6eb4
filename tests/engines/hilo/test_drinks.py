import pytest

from engines.hilo import ENGINE
from tests.engines.hilo.positions import Game

TWO_ITEMS = {"time_thief": 2}


def battle(game):
    return game.strike("rock_paper_scissors", Game.right).play("battle", "loser", target=2)


def reported(game, penalty):
    return game.strike(penalty, Game.right).play("report", penalty, target=2)


def lucky(game):
    game.state = game.state.but(lucky_number=70)
    return game.right()


#: Each way to make seat 2 drink, with its sips. For those in CHOSEN, a player picks the drinker.
CHOSEN = {
    "hand_out": (3, lambda game: game.right(3).wrong().give(2, 3)),
    "shot": (10, lambda game: game.right(10).wrong().give(2, 1, "shots")),
    "lucky_number": (5, lambda game: lucky(game).give(2, 5)),
    "toxic_tribute": (10, lambda game: game.use("toxic_tribute", 2)),
    "silent_round": (2, lambda game: reported(game, "silent_round")),
    "off_hand_only": (1, lambda game: reported(game, "off_hand_only")),
}
DEALT = {
    "lowest_sips_drinks": (10, lambda g: g.put(1, sips=1).strike("lowest_sips_drinks", Game.right)),
    "item_check": (3, lambda game: game.put(2, bag=TWO_ITEMS).strike("item_check", Game.right)),
    "rock_paper_scissors": (3, battle),
}


def doubled(game, *, dose, lock):
    game.running(*["double_dose"] * dose)
    return game.put(2, running=("target_locked",) if lock else ())


@pytest.mark.parametrize("source", CHOSEN | DEALT)
@pytest.mark.parametrize(("dose", "lock", "times"), [(0, 0, 1), (1, 0, 2), (0, 1, 2), (1, 1, 4)])
def test_double_dose_and_target_locked_multiply_every_drink(source, dose, lock, times):
    sips, pour = (CHOSEN | DEALT)[source]
    game = pour(doubled(Game(2), dose=dose, lock=lock))
    assert game.told("drink_owed", "seat", "sips") == [(2, sips * times)]
    assert game.view.players[2].sips == sips * times


def test_finishing_a_drink_is_never_multiplied():
    game = doubled(Game(), dose=True, lock=True).guess("same", 50).play("finish", target=2)
    assert game.each("sips") == [0, 10, 0]


@pytest.mark.parametrize("source", CHOSEN)
def test_a_shielded_player_cannot_be_chosen_to_drink(source):
    with pytest.raises(ValueError, match=": shielded"):
        CHOSEN[source][1](Game().shield(2))


def test_a_shielded_player_cannot_be_made_to_finish_a_drink():
    assert Game().shield(2).guess("same", 50).why_not("finish", target=2) == "shielded"


@pytest.mark.parametrize("source", DEALT)
def test_a_shield_blocks_an_events_drink_and_it_does_not_move_on(source):
    sips, pour = DEALT[source]
    game = pour(Game(2).shield(2))
    assert game.told("drink_blocked", "seat", "sips", "cause") == [(2, sips, source)]
    assert "drink_owed" not in game.kinds


def test_the_whole_streak_is_handed_out_split_freely():
    game = Game().right(4).wrong().give(3, 1)
    assert game.told("drink_owed", "seat", "cause", "giver", "form") == [(3, "hand_out", 1, "sips")]
    assert (game.view.hand_out.sips, game.view.turn) == (3, 1)
    assert game.why_not("give", "sips", target=2, amount=4) == "bad_amount"
    assert game.why_not("give", "sips", target=1, amount=1) == "yourself"
    assert (game.give(2, 3).each("sips"), game.view.turn, game.view.streak) == ([0, 3, 1], 2, 0)


def test_each_full_ten_sips_may_go_as_a_shot():
    game = Game().right(23).wrong()
    assert game.offer("give", "shots").amounts == range(1, 3)
    assert game.give(2, 2, "shots").told("drink_owed", "sips", "form") == [(20, "shots")]
    assert game.offer("give", "shots").barred == ("too_few_sips", 0, 7)
    assert game.offer("give", "sips").amounts == range(1, 4)


def test_sips_lapse_when_the_only_other_player_is_shielded():
    game = Game(2).shield(2).right(3).wrong()
    assert (game.told("sips_lapsed", "seat", "sips"), game.view.turn) == ([(1, 3)], 2)
    assert game.view.hand_out is None


def test_a_battle_waits_for_its_two_players_and_then_play_goes_on():
    game = Game(4).strike("rock_paper_scissors")
    one, other = game.view.battle
    assert (game.view.phase, ENGINE.waiting(game.state)) == ("battle", (one, other))
    game.play("battle", "loser", seat=one, target=other)
    assert game.told("battle_decided", "winner", "loser") == [(one, other)]
    assert game.told("drink_owed", "seat", "giver") == [(other, one)]
    assert (game.view.players[other].sips, game.view.turn, game.view.phase) == (3, 2, "guess")


def test_lots_can_fall_on_either_side_of_a_battle():
    games = (Game(2, seed=seed).strike("rock_paper_scissors") for seed in range(10))
    assert {tuple(game.play("battle", "lots").each("sips")) for game in games} == {(3, 0), (0, 3)}


def test_anyone_can_report_a_player_again_and_again_without_stopping_play():
    game = Game().right().strike("silent_round")
    game.play("report", "silent_round", seat=3, target=1)
    assert game.told("drink_owed", "seat", "giver") == [(1, 3)]
    game.play("report", "silent_round", seat=1, target=1)
    assert (game.each("sips"), game.view.phase) == ([4, 0, 0], "hand_out")


def test_nobody_is_reported_without_a_penalty_running():
    assert Game().why_not("report", "silent_round", target=2) == "not_now"
    assert Game().strike("blackout").why_not("report", "blackout", target=3) == "not_now"
