"""Which button changes the game in the lobby, and which the preset, for each kind of input."""

from tests.kiosk.tables import Bar


def test_blue_goes_to_the_previous_game_and_red_switches_the_preset():
    bar = Bar().sit(1)
    bar.press(1, "left")
    bar.calm().press(1, "call")
    assert (bar.table.scene.game, bar.table.evening.preset) == ("sloshed", "quick")


def test_on_a_keyboard_up_and_down_switch_the_preset_and_backspace_still_adds_a_player():
    bar, seen = Bar(), []
    for key in ("return", "down", "left", "up", "backspace"):
        bar.key(key)
        seen.append(bar.calm().table.evening.preset)
    assert seen == ["full", "quick", "quick", "full", "full"]
    assert (bar.table.scene.game, bar.table.evening.people) == ("sloshed", [1, 2])


def test_a_wired_shared_panel_switches_the_preset_with_blue():
    pins = {"left": 17, "ok": 27, "right": 22, "call": 23, "peek": 24}
    bar = Bar(cabinet={"shared": {"gpio": pins}}).tap(0, "Sit down")
    assert (bar.buttons(0)["left"], bar.buttons(0)["call"]) == ("Quick", "+ Player")
