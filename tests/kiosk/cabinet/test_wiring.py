import sys

import pygame
import pytest

from hardware.driver import SHARED, Button, Control, Lamps
from hardware.mock import ManualClock, MockPins
from hardware.usb.mock import MockHub
from kiosk.base.errors import UserError
from kiosk.cabinet import Cabinet, load
from kiosk.cabinet.wiring import connect
from tests.kiosk.cabinet.files import EXAMPLES, PINS, USB, cabinet

TABLE = Control(SHARED, Button.TABLE)


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
def pins(clock):
    return MockPins(clock)


@pytest.fixture
def hub():
    pygame.display.init()
    hub = MockHub()
    yield hub
    hub.close()
    pygame.event.clear()


def test_with_no_file_there_are_no_drivers(clock):
    assert connect(Cabinet(), clock).drivers == ()


@pytest.mark.parametrize("name", ["gpio-5-seats", "gpio-4-seats-lamps", "shared-panel"])
def test_each_pin_of_an_example_presses_its_own_button(name, clock, pins):
    example = load(EXAMPLES[name])
    rig = connect(example, clock, pin_factory=pins)
    inputs = [wire for wire in example.wires() if not wire.is_lamp]
    for wire in inputs:
        pins.set(wire.address, True)
        clock.advance(0.01)
    assert [edge.control for edge in rig.poll()] == [wire.control for wire in inputs]


def test_lamps_are_lit_by_seat_and_by_button(clock, pins):
    text = "seats.3 = { edge = 'top', lamp = 4 }\nshared.lamps = { ok = 5, call = 6 }"
    rig = connect(cabinet(text), clock, pin_factory=pins)
    rig.light(Lamps(frozenset({Control(SHARED, Button.CALL)}), frozenset({3})))
    assert [pins.pin(number).state for number in (4, 5, 6)] == [True, False, True]


def test_drivers_mix_in_one_cabinet(clock, pins, hub, tmp_path):
    encoder = hub.plug(port=None)
    text = f"""
        board.port = '{tmp_path}/board'
        seats.1 = {{ edge = 'bottom', {PINS} }}
        seats.2 = {{ edge = 'left', {USB} }}
        seats.3 = {{ edge = 'top', board = true }}
        shared.keys = {{ left = 'A', ok = 's', right = 'd', call = 'left ctrl', peek = 1 }}
        table_button.usb = 'Button 7'
    """
    rig = connect(cabinet(text), clock, pin_factory=pins)
    pins.set(6, True)
    clock.advance(0.01)
    encoder.button(3, True)
    encoder.button(7, True)
    for event in [*pygame.event.get(), pygame.Event(pygame.KEYDOWN, key=pygame.K_a)]:
        rig.feed(event)
    assert {edge.control for edge in rig.poll()} == {(1, "ok"), (2, "call"), (0, "left"), TABLE}
    assert list(rig.outages()) == [3]
    rig.close()


def test_each_port_is_an_encoder_of_its_own(clock, hub):
    example = load(EXAMPLES["usb-4-seats"])
    hub.plug(example.seats[1].usb_port)
    rig = connect(example, clock, port_of=hub.port_of)
    assert set(rig.outages()) == {2, 3, 4}  # Seat 1's encoder also has the table button.
    rig.close()


@pytest.mark.parametrize("section", ["shared", "table_button"])
def test_the_board_can_serve_what_is_shared(section, clock, tmp_path):
    rig = connect(cabinet(f"board.port = '{tmp_path}/board'\n{section}.board = true"), clock)
    rig.poll()
    assert f"{tmp_path}/board" in rig.outages()[SHARED]


def test_pins_that_cannot_be_had_are_an_error_not_a_mock(clock, monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", None)
    with pytest.raises(UserError, match="uses GPIO pins, but the lgpio library is missing"):
        connect(load(EXAMPLES["gpio-5-seats"]), clock)


def test_the_named_chip_is_the_one_opened(clock, pins, mocker):
    pi_pins = mocker.patch("hardware.gpio.pi_pins", return_value=pins)
    connect(cabinet("gpio.chip = 0\ntable_button.gpio = 4"), clock)
    pi_pins.assert_called_once_with(0)
