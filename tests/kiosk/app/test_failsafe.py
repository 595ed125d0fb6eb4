import pytest

from kiosk.games.hilo.stage import HiloStage
from kiosk.scenes.attract import Attract
from kiosk.scenes.lobby import Lobby
from tests.engines.hilo.positions import Game
from tests.kiosk.tables import Bar


@pytest.fixture
def bar():
    bar = Bar().start("hilo").arrange(Game().state).tap(1, "Higher").read_on()
    bar.machine.strict = False
    return bar


def guess(bar):
    bar.press(bar.match.waiting[0], "right")
    return bar.calm()


def test_an_error_is_logged_and_the_game_goes_back_to_its_last_saved_move(bar, mocker, caplog):
    view = bar.view
    mocker.patch.object(HiloStage, "beats", side_effect=KeyError("oops"))
    assert "Sorry!" in guess(bar).text()
    assert (bar.scene, bar.view) == ("play", view)
    assert "Traceback" in caplog.text
    mocker.stopall()
    assert guess(bar.tap(1, "OK")).view != view


def test_the_same_move_failing_again_puts_the_game_aside(bar, mocker):
    mocker.patch.object(HiloStage, "beats", side_effect=KeyError("oops"))
    guess(bar).tap(1, "OK").wait(200)
    assert "put aside" in guess(bar).text()
    assert (bar.scene, len(bar.table.saves.aside())) == ("lobby", 1)
    assert bar.table.evening.people == [1, 2, 3]


def test_a_stage_that_cannot_be_drawn_never_freezes_the_picture(bar, mocker):
    mocker.patch.object(HiloStage, "panel", side_effect=ZeroDivisionError)
    bar.press(1, "call")
    assert "Sorry!" in bar.text()
    assert bar.scene == "lobby"


def test_a_broken_lobby_gives_way_to_the_attract_screen(bar, mocker):
    mocker.patch.object(HiloStage, "panel", side_effect=ZeroDivisionError)
    mocker.patch.object(Lobby, "prompt", side_effect=ZeroDivisionError)
    bar.press(1, "call")
    bar.show()
    assert "Sorry!" in bar.calm().tap(1, "OK").text()
    assert bar.scene == "attract"


def test_with_nothing_left_to_try_the_error_ends_the_process(bar, mocker):
    for scene in (HiloStage, Lobby, Attract):
        mocker.patch.object(scene, "panel", side_effect=ZeroDivisionError)
    bar.press(1, "call")
    with pytest.raises(ZeroDivisionError):
        bar.show()
