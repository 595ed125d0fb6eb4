import pytest

from kiosk.games import registry
from kiosk.scenes.between import IDLE_SECONDS
from tests.kiosk.tables import Bar


def finished(bar):
    bar.menu(1, "End the game").tap(1, "End it")
    assert bar.read_on().scene == "results"
    return bar


def test_three_presses_start_a_game():
    bar = Bar()
    assert bar.scene == "attract"
    assert bar.sit(2).scene == "lobby"
    assert bar.sit(5).tap(2, "Start").match.players == (2, 5)


def test_a_lone_guest_plays_a_bot_in_two():
    bar = Bar().sit(3).tap(3, "Play a bot")
    assert (bar.scene, len(bar.table.evening.bots)) == ("play", 1)


def test_a_double_tap_on_sitting_down_starts_nothing():
    bar = Bar().sit(1)
    bar.press(2, "ok")
    bar.press(2, "ok")
    assert bar.calm().scene == "lobby"


def test_the_notice_and_the_lessons_come_once_an_evening():
    def opening():
        bar.press(1, "ok")
        seen = set()
        while bar.table.scene.dealer.reel:
            seen |= {"For adults only", "Call the next number"} & set(bar.show()["text"])
            bar.wait(1)
        return len(seen)

    bar = Bar().sit(1, 2)
    assert opening() == 2
    finished(bar)
    assert opening() == 0
    bar.menu(1, "New group").tap(1, "Clear").sit(1, 2)
    assert opening() == 2


def test_one_press_skips_all_the_lessons():
    bar = Bar().sit(1, 2)
    bar.press(1, "ok")
    while "Skip" not in bar.labels(2):
        bar.wait(1)
    bar.press(2, "ok")
    assert not bar.table.scene.dealer.reel


def test_players_keep_their_seats_names_and_wins():
    bar = Bar().start("hilo", rounds=1)
    names = [bar.table.name(seat) for seat in (1, 2, 3)]
    wins = dict.fromkeys((1, 2, 3), 0)
    for _ in range(2):
        match = bar.match
        bar.play_out()
        for seat in match.outcome.winners:
            wins[seat] += 1
            assert bar.table.name(seat) in bar.text()
        bar.tap(1, "Rematch")
    assert [bar.table.name(seat) for seat in (1, 2, 3)] == names
    assert {seat: player.wins for seat, player in bar.table.evening.players.items()} == wins


def test_the_lobby_shows_the_wins():
    bar = finished(Bar().start("hilo", 2)).tap(1, "Games")
    assert bar.scene == "lobby"
    assert {"1", "win"} <= set(bar.show()["seats"]["2"]["text"])


def test_the_groups_options_lie_over_the_owners():
    bar = Bar(cabinet={"games": {"hilo": {"options": {"rounds": 3, "pint_limit": 1}}}}).sit(1, 2)
    bar.tap(1, "Set-up").choose(1, "Game options", "Rounds", "5", "Which items", "Time Thief")
    options = bar.tap(2, "Start").view.options
    assert (options.rounds, options.pint_limit, options.items_off) == (5, 1, ("time_thief",))


def test_a_game_that_the_owner_switched_off_is_not_offered():
    bar = Bar(cabinet={"games": {"hilo": {"enabled": False}}}).sit(1)
    seen = {bar.tap(1, "Game").table.scene.game for _ in range(4)}
    assert seen == set(registry.PACKAGES) - {"hilo"}


@pytest.mark.parametrize("ending", ["idle", "new group", "all leave"])
def test_an_evening_ends_with_its_names_and_tallies(ending):
    bar = finished(Bar().start("hilo", 2)).tap(1, "Games")
    if ending == "idle":
        bar.wait(IDLE_SECONDS - 5)
        assert bar.scene == "lobby"
        bar.wait(10)
    elif ending == "new group":
        bar.menu(1, "New group").tap(1, "Clear")
    else:
        bar.tap(1, "Set-up").choose(1, "Add a bot", "Easy bot")
        for seat in (1, 2):
            bar.tap(seat, "Leave").tap(seat, "Leave")
    assert (bar.scene, bar.table.evening.players) == ("attract", {})
    assert '"players":{}' in bar.table.saves.store.document("evening")


def test_a_deserted_game_asks_then_is_put_aside_and_can_be_picked_up():
    bar = Bar().start("hilo")
    view, name, patience = bar.view, bar.table.name(2), registry.load("hilo").patience
    bar.wait(patience + 1)
    assert "Still there?" in bar.text()
    bar.tap(3, "Still here").wait(patience - 5)
    assert "Still there?" not in bar.text()
    bar.wait(70)
    assert (bar.scene, bar.table.evening.players) == ("attract", {})
    bar.menu(1, "Pick up a game")
    assert (bar.view, bar.table.name(2)) == (view, name)


def test_picking_a_game_up_forgets_nothing_that_the_sitter_has_drunk():
    bar = Bar().start("hilo").menu(1, "New group").tap(1, "Clear").sit(1)
    bar.table.change(1, drunk=((1.0, 30),), drinks="soft")
    player = bar.menu(1, "Pick up a game").table.evening.players[1]
    assert (player.drunk, player.drinks) == (((1.0, 30),), "soft")
