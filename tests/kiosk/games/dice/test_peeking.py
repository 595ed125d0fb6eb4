import pygame
import pytest

from hardware.driver import SHARED
from tests.engines.dice.positions import Game
from tests.kiosk.games.dice.taverns import SMALL, Tavern
from tests.kiosk.tables import Bar


def test_holding_peek_shows_your_own_dice_sorted_and_letting_go_hides_them():
    bar = Tavern("4121", "33")
    bar.down(1, "peek")
    assert (bar.dice_on(1), bar.dice_on(2)) == ("1124", "")
    bar.up(1, "peek")
    assert bar.dice_on(1) == ""


def test_a_glass_on_the_button_does_not_leave_a_hand_on_show():
    bar = Tavern("4121", "33")
    bar.down(1, "peek")
    bar.wait(10)
    assert bar.dice_on(1) == ""


def test_a_peek_outlasts_another_players_claim_and_works_in_a_showdown():
    bar = Tavern("12", "34", "44")
    bar.down(3, "peek")
    assert bar.claim(1, 1).dice_on(3) == "44"
    bar.press(2, "call")
    assert bar.peek(1) == "12"


def test_a_hand_is_not_shown_until_the_stage_has_rolled_it():
    bar = Tavern("12", "34").claim(1, 1).tap(2, "Liar!")
    bar.down(1, "peek")
    bar.press(2, "ok")
    assert {bar.dice_on(1) for _ in bar.watch()} == {""}
    assert bar.dice_on(1) == "".join(map(str, bar.match.view(1).hand))


def test_the_first_hand_is_not_shown_during_the_lessons():
    bar = Bar(size=SMALL).sit(1, 2)
    bar.machine.flow.start("dice", (1, 2))
    bar.wait(10)
    assert bar.labels(1) == ["Skip"]


def film(state):
    """Every frame, sound and delay of a few turns, as seat 1 sees them with Peek held."""
    bar = Tavern("1", "1", "1", table={"layout": "table"}).arrange(state)
    bar.down(1, "peek")
    for frame in range(24):
        if frame % 3 == 0:
            bar.press(bar.view.turn, "ok")
        bar.wait(0.15)
        pixels = pygame.image.tobytes(bar.frame(), "RGB")
        yield hash(pixels), tuple(bar.speaker.played), bar.table.time.wake_at, bar.match.moves


@pytest.mark.parametrize("picker", ["turntable", "cards"])
def test_no_picture_sound_or_delay_depends_on_others_dice_or_the_order_of_drinks(picker):
    one = Game("123", "111", "44", betting=True, drink_picker=picker).state
    other = Game("123", "234", "12", betting=True, drink_picker=picker).state
    other = other.but(bar=other.bar.but(order=other.bar.order[::-1]))
    frames = list(film(one))
    assert frames == list(film(other))
    assert frames[-1][-1] > 6, "it has got past the betting"


def test_the_film_would_catch_a_hand_that_showed():
    assert next(film(Game("123", "1", "1").state)) != next(film(Game("124", "1", "1").state))


def test_a_roll_looks_the_same_whatever_is_rolled():
    def roll(seed):
        state = Game("12", "34").state
        bar = Tavern("12", "34").arrange(state.but(seed=seed))
        bar.table.scene.move_runner.play([bar.match.offer(0, "void").move()])
        bar.table.time.wake()
        frames = []
        for _ in range(30):
            bar.wait(0.15)
            frames.append(hash(pygame.image.tobytes(bar.frame(), "RGB")))
        return bar.match.view(1).hand, frames

    (hand, frames), (other_hand, other_frames) = roll(1), roll(3)
    assert hand != other_hand
    assert frames == other_frames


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
    bar, seen = shared("12", "34", "44"), []
    for name in ("Mara", "Theo", "Zoë"):
        assert f"{name}’s look Everyone else, look away" in bar.text()
        bar.down(SHARED, "peek")
        seen.append([bar.dice_on(seat) for seat in (1, 2, 3)])
        bar.up(SHARED, "peek")
        enter(bar)
    assert seen == [["12", "", ""], ["", "34", ""], ["", "", "44"]]
    assert "Mara’s turn" in bar.text()


def test_the_private_moments_come_again_after_each_roll_from_the_opener():
    bar = enter(shared("12", "34"), 3)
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
    bar.down(SHARED, "peek")
    assert "Mara’s turn" in bar.text()
    assert bar.dice_on(1) == "12"


def test_a_digit_is_that_seats_call():
    bar = enter(shared("12", "34", "44"), 4)
    bar.key("3")
    assert bar.view.caller == 3


def test_leaving_during_a_private_moment_starts_them_again_for_the_new_roll():
    bar = enter(shared("12", "34", "44"))
    bar.table.leave(1)
    bar.table.time.wake()
    bar.step()
    assert "Theo’s look" in bar.calm().text()
    assert "Zoë’s look" in enter(bar).text()
