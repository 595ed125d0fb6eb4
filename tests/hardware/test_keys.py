import subprocess
import sys

import pygame
import pytest

from hardware.driver import SHARED, Button, Control
from hardware.keys import LAPTOP_KEYS, KeyDriver, key_code
from hardware.mock import ManualClock
from tests.hardware.benches import TABLE, moves

OK = Control(SHARED, Button.OK)


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
def keys(clock):
    return KeyDriver(LAPTOP_KEYS, clock)


def press(driver, *codes):
    for code in codes:
        driver.feed(pygame.event.Event(pygame.KEYDOWN, key=code))


def release(driver, code):
    driver.feed(pygame.event.Event(pygame.KEYUP, key=code))


@pytest.mark.parametrize(
    ("code", "control"),
    [
        (pygame.K_LEFT, Control(SHARED, Button.LEFT)),
        (pygame.K_RIGHT, Control(SHARED, Button.RIGHT)),
        (pygame.K_RETURN, OK),
        (pygame.K_KP_ENTER, OK),
        (pygame.K_BACKSPACE, Control(SHARED, Button.CALL)),
        (pygame.K_SPACE, Control(SHARED, Button.PEEK)),
        (pygame.K_ESCAPE, TABLE),
        (pygame.K_1, Control(1, Button.CALL)),
        (pygame.K_8, Control(8, Button.CALL)),
    ],
)
def test_a_laptop_is_a_shared_panel_with_a_call_for_each_seat(keys, code, control):
    press(keys, code)
    assert moves(keys.poll()) == [(control, True)]


def test_keys_between_two_polls_are_ties(keys, clock):
    press(keys, pygame.K_1)
    clock.advance(0.005)
    press(keys, pygame.K_2)
    assert [edge.at for edge in keys.poll()] == [0, 0]
    press(keys, pygame.K_3)
    assert [edge.at for edge in keys.poll()] == [0.005]


def test_losing_the_focus_releases_every_key_once(keys):
    press(keys, pygame.K_RETURN, pygame.K_ESCAPE)
    keys.poll()
    keys.feed(pygame.event.Event(pygame.WINDOWFOCUSLOST))
    assert moves(keys.poll()) == [(OK, False), (TABLE, False)]
    release(keys, pygame.K_RETURN)
    assert keys.poll() == []


def test_a_repeating_key_is_one_press(keys):
    press(keys, pygame.K_RETURN, pygame.K_RETURN)
    assert moves(keys.poll()) == [(OK, True)]


def test_a_control_with_two_keys_is_down_while_either_is(keys):
    press(keys, pygame.K_RETURN, pygame.K_KP_ENTER)
    release(keys, pygame.K_RETURN)
    assert moves(keys.poll()) == [(OK, True)]
    release(keys, pygame.K_KP_ENTER)
    assert moves(keys.poll()) == [(OK, False)]


def test_an_encoders_modifier_keys_are_buttons_like_any_other(clock):
    encoder = KeyDriver({"Left Ctrl": OK, "left alt": TABLE}, clock)
    press(encoder, pygame.K_LCTRL, pygame.K_LALT)
    assert moves(encoder.poll()) == [(OK, True), (TABLE, True)]


def test_an_unmapped_key_presses_nothing_but_can_be_learnt(keys):
    press(keys, pygame.K_LSHIFT)
    assert keys.poll() == []
    assert keys.take_pressed() == "left shift"
    assert keys.take_pressed() is None


def test_a_misspelt_key_is_given_its_likely_name():
    with pytest.raises(ValueError, match='no key called "esc"; did you mean "escape"'):
        key_code("esc")


def test_a_key_name_is_checked_with_no_display():
    script = "import hardware.keys as k; k.key_code('[1]'); print(k.pygame.display.get_init())"
    printed = subprocess.check_output([sys.executable, "-W", "error", "-c", script], text=True)
    assert printed.split()[-1] == "False"


#: The key where a US keyboard has Q, and the one where it has /, as each layout reports them.
Q = {"us": "q", "french": "a", "russian": "й"}
SLASH = {"us": "/", "french": "!", "russian": "."}


def strike(driver, scancode, typed):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        driver.feed(pygame.event.Event(kind, key=ord(typed), scancode=scancode))
    return [control for control, down in moves(driver.poll()) if down]


@pytest.mark.parametrize("learnt_under", Q)
@pytest.mark.parametrize("played_under", Q)
def test_a_key_that_was_learnt_under_one_layout_works_under_any(clock, learnt_under, played_under):
    listener, keymap = KeyDriver({}, clock), {"us .": Control(1, Button.OK)}
    for scancode, typed, control in ((pygame.KSCAN_Q, Q, OK), (pygame.KSCAN_SLASH, SLASH, TABLE)):
        strike(listener, scancode, typed[learnt_under])
        keymap[listener.take_pressed()] = control
    encoder = KeyDriver(keymap, clock)
    assert strike(encoder, pygame.KSCAN_Q, Q[played_under]) == [OK]
    assert strike(encoder, pygame.KSCAN_SLASH, SLASH[played_under]) == [TABLE]


@pytest.mark.parametrize(("layout", "control"), [("us", OK), ("french", TABLE), ("russian", OK)])
def test_a_plain_name_is_still_the_letter_typed_and_a_russian_key_is_not_dead(
    clock, layout, control
):
    assert strike(KeyDriver({"q": OK, "a": TABLE}, clock), pygame.KSCAN_Q, Q[layout]) == [control]
