import pytest

from hardware.driver import SHARED, Button, Control
from kiosk.sheets.menu import Menu, Row
from tests.engines.dice.positions import Game
from tests.kiosk.games.dice.taverns import Tavern


def shared(*hands, **options):
    bar = Tavern(*hands, **options)
    bar.machine.use_keyboard()
    return bar.arrange(Game(*hands).state)


def enter(bar, times=1):
    for _ in range(times):
        bar.key("return")
        bar.calm()
    return bar


def test_on_a_shared_panel_each_player_has_a_private_moment():
    bar, seen = shared("12", "34", "44", table={"layout": "table"}), []
    for name in ("Mara", "Theo", "Zoë"):
        assert f"{name}’s look Everyone else, look away" in bar.text()
        bar.down(SHARED, "peek")
        seen.append([bar.dice_on(seat) for seat in (1, 2, 3)])
        bar.up(SHARED, "peek")
        enter(bar)
    assert seen == [["12", "", ""], ["", "34", ""], ["", "", "44"]]
    assert "Mara’s turn" in bar.text()


def test_the_private_moments_come_again_after_each_roll_from_the_opener():
    bar = enter(shared("12", "34"), 4)
    bar.key("2")
    enter(bar.calm())
    assert (bar.view.round, "Theo’s look" in bar.text()) == (2, True)


def test_a_private_moment_that_nobody_takes_passes_on():
    bar = shared("12", "34")
    bar.wait(26)
    assert "Theo’s look" in bar.text()
    bar.wait(26)
    assert "Mara’s turn" in bar.text()


def test_bots_wait_for_the_private_moments_and_then_play():
    bar = shared("12", "34", "44", bots=[1])
    bar.wait(20)
    assert not enter(bar, 2).view.claims
    bar.wait(4)
    assert bar.view.claims


def test_a_lone_player_on_a_shared_panel_needs_no_private_moment():
    bar = shared("12", "34", bots=[2])
    assert "Mara’s turn" in bar.text()
    bar.down(SHARED, "peek")
    assert "1 2" in bar.text(1)


def test_on_the_sofa_a_look_shows_only_the_lookers_dice():
    def seen(*hands):
        bar = shared(*hands)
        bar.down(SHARED, "peek")
        return bar.show()

    assert seen("12", "34") == seen("12", "11") != seen("13", "34")


def test_a_digit_is_that_seats_call():
    bar = enter(shared("12", "34", "44"), 5)
    bar.key("3")
    assert bar.view.caller == 3


def test_leaving_during_a_private_moment_starts_them_again_for_the_new_roll():
    bar = enter(shared("12", "34", "44"))
    bar.table.leave(1)
    bar.table.time.wake()
    bar.step()
    assert "Theo’s look" in bar.calm().text()
    assert "Zoë’s look" in enter(bar).text()


def click(bar, seat, button):
    """Click a seat's button on its panel or, on the sofa, in the bar."""
    wanted = (Control(seat, Button(button)), Control(SHARED, Button(button)))
    bar.click(*next(s.rect for s in bar.machine.picture().hotspots if s.target in wanted).center)
    return bar.calm()


def lookers(bar):
    """Whose looks are still to come, found by letting each time out."""
    names = []
    while "’s look" in (text := bar.text()):
        names.append(text.split("’s look")[0].split()[-1])
        bar.wait(25.1)
    return names


@pytest.mark.parametrize("layout", ["table", "upright"])
def test_no_stray_click_takes_a_look_away_in_this_round_or_the_next(layout):
    bar = shared("12", "34", "44", table={"layout": layout})
    for spot in bar.machine.picture().hotspots:
        if isinstance(spot.target, Control) and spot.target.button not in ("ok", "table"):
            bar.click(*spot.rect.center)
            bar.wait(0.2)
    assert lookers(bar.calm()) == ["Mara", "Theo", "Zoë"]
    bar.table.scene.move_runner.play([bar.match.offer(0, "void").move()])
    assert lookers(bar.refresh()) == ["Theo", "Zoë", "Mara"]


@pytest.mark.parametrize("layout", ["table", "upright"])
def test_a_click_on_done_ends_only_that_players_look(layout):
    bar = shared("12", "34", "44", table={"layout": layout})
    assert lookers(click(bar, 1, "ok")) == ["Theo", "Zoë"]


@pytest.mark.parametrize("button", ["left", "ok", "call"])
def test_a_press_of_another_seats_own_button_takes_no_look_away(button):
    bar = shared("12", "34", "44")
    bar.press(3, button)
    assert lookers(bar.calm()) == ["Mara", "Theo", "Zoë"]


def test_the_tables_menu_takes_no_look_away():
    bar = shared("12", "34")
    for _ in range(2):
        bar.key("escape")
        bar.calm()
    assert "Done" in bar.labels(1)
    assert lookers(bar) == ["Mara", "Theo"]


def test_a_look_comes_back_after_a_menu_has_closed_all_of_that_seats_sheets():
    bar = shared("12", "34")
    bar.table.open(Menu(1, "Set-up", lambda: [Row("wave", "Wave", lambda: None)]))
    enter(bar.calm())
    assert lookers(bar) == ["Mara", "Theo"]


def test_bots_play_on_when_the_last_look_times_out_behind_the_tables_menu():
    bar = enter(shared("12", "34", "44", bots=[1]))
    bar.key("escape")
    bar.wait(200)
    assert not bar.table.pause.top
    assert bar.view.claims


def test_only_seats_with_neither_buttons_nor_a_phone_get_a_look():
    hands = ("12", "34", "44", "11")
    bar = Tavern(*hands).give(2, "gamepad").give(3, "phone").give(4, "gamepad")
    bar.give(4, "paired phone")
    assert lookers(bar.arrange(Game(*hands).state)) == ["Theo"]


def test_the_one_player_at_the_keyboard_gets_a_look_among_phones():
    assert lookers(shared("12", "34", "44").give(1, "phone").give(3, "paired phone")) == ["Theo"]


def test_a_gamepad_warns_the_others_before_it_peeks_out_of_turn():
    bar = Tavern("12", "34").give(2, "gamepad")
    for _ in range(2):
        bar.down(2, "peek")
        bar.wait(0.5)
        assert ("Theo is peeking: look away" in bar.text(), bar.dice_on(2)) == (True, "")
        bar.wait(0.6)
        assert bar.dice_on(2) == "34"
        bar.up(2, "peek")


def test_a_lone_keyboard_among_phones_warns_the_others_before_it_peeks():
    bar = enter(shared("12", "34").give(2, "phone"))
    bar.down(SHARED, "peek")
    assert "1 2" not in bar.text(1)
    bar.wait(1)
    assert "1 2" in bar.text(1)
