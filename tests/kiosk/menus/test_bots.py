import pytest

from engines import registry
from kiosk.evening.players import bot_name
from tests.kiosk.tables import Bar


def lobby(game):
    bar = Bar().sit(1)
    while bar.table.scene.game != game:
        bar.tap(1, "Game")
    return bar


def strengths(bar):
    return [player.bot for player in bar.table.evening.players.values() if player.bot]


@pytest.mark.parametrize(
    ("names", "chosen"),
    [
        (list(registry.load("dice").bots), ["plain", "sharp", "shark"]),
        (list(registry.load("hilo").bots), ["tipsy", "sharp", "sharp"]),
        (["only"], ["only", "only", "only"]),
        (["weak", "fair", "strong"], ["weak", "strong", "strong"]),
    ],
)
def test_each_strength_picks_one_of_a_games_bots(names, chosen):
    assert [bot_name(names, strength) for strength in ("easy", "sharp", "expert")] == chosen


def test_an_expert_bot_is_saved_and_plays_dice_to_the_end():
    bar = lobby("dice").tap(1, "Set-up").choose(1, "Add a bot", "Expert bot")
    bar.tap(1, "Start").read_on()
    bar = Bar(bar.table.saves.store).tap(1, "Carry on")
    assert strengths(bar) == ["expert"]
    assert bar.play_out().scene == "results"


@pytest.mark.parametrize(("game", "promise"), [("dice", "hard to read"), ("hilo", "as the Sharp")])
def test_the_expert_promises_only_what_the_game_has(game, promise):
    bar = lobby(game).tap(1, "Set-up").choose(1, "Add a bot").tap(1, "Next").tap(1, "Next")
    assert promise in bar.text()


def test_a_lone_guest_makes_their_bot_stronger_in_the_middle_of_a_game():
    bar = lobby("hilo").tap(1, "Play a bot").read_on()
    assert strengths(bar.menu(1, "Bot strength", "Sharp bot")) == ["sharp"]


def test_with_several_bots_the_menu_asks_which_to_change():
    bar = lobby("dice")
    for seat in (2, 3):
        bar.table.sit(seat, "easy")
    bar.tap(1, "Set-up").choose(1, "Bot strength", bar.table.name(3), "Expert bot")
    assert strengths(bar) == ["easy", "expert"]
