from contextlib import ExitStack, closing

import pygame
import pytest

from hardware.driver import Button, Control
from hardware.usb import Pad, Press, input_name
from hardware.usb.ports import port_of_joystick, sdl
from tests.hardware.benches import UsbBench, moves

ONE, TWO = Control(1, Button.OK), Control(2, Button.OK)
LEFT, RIGHT = Control(1, Button.LEFT), Control(1, Button.RIGHT)
TWINS = [Pad({"button 0": ONE}, port="north"), Pad({"button 0": TWO}, port="south")]


@pytest.fixture
def table():
    with ExitStack() as benches:
        yield lambda pads, *ports: benches.enter_context(closing(UsbBench(pads, ports)))


def push(bench, encoder):
    bench.poll()
    encoder.button(0, True)
    return moves(bench.poll())


def tilt(bench, axis, *values):
    edges = []
    for value in values:
        bench.encoders[0].axis(axis, value)
        edges += bench.poll()
    return moves(edges)


@pytest.mark.parametrize("order", [("north", "south"), ("south", "north")])
def test_identical_encoders_keep_their_seats_in_any_boot_order(table, order):
    bench = table(TWINS, *order)
    assert push(bench, bench.encoders[order.index("south")]) == [(TWO, True)]
    assert push(bench, bench.encoders[order.index("north")]) == [(ONE, True)]


def test_an_unplug_releases_its_buttons_and_puts_only_its_seats_out(table):
    bench = table(TWINS, "north", "south")
    for encoder in bench.encoders:
        push(bench, encoder)
    bench.encoders[0].unplug()
    assert moves(bench.poll()) == [(ONE, False)]
    assert bench.driver.outages() == {1: "the USB encoder is unplugged, or in the wrong socket"}


def test_encoders_plugged_back_in_the_other_order_keep_their_seats(table):
    bench = table(TWINS, "north", "south")
    bench.hub.close()
    south, north = bench.hub.plug("south"), bench.hub.plug("north")
    assert push(bench, south) + push(bench, north) == [(TWO, True), (ONE, True)]
    assert bench.driver.outages() == {}


def test_an_encoder_in_a_strange_port_takes_no_seat(table):
    bench = table(TWINS, "north", "east")
    assert push(bench, bench.encoders[1]) == []
    assert list(bench.driver.outages()) == [2]


def test_where_ports_cannot_be_known_twins_are_out_and_not_guessed(table):
    bench = table(TWINS, None, None)
    assert push(bench, bench.encoders[0]) == []
    assert bench.driver.outages() == dict.fromkeys(
        [1, 2], "cannot tell which port the USB encoder is in"
    )


@pytest.mark.parametrize("ports", [(None, None), ("north", None), ("north", "north")])
def test_a_twin_with_no_port_of_its_own_is_out_even_if_alone(table, ports):
    pads = [pad._replace(port=port) for pad, port in zip(TWINS, ports, strict=True)]
    bench = table(pads, "south")
    assert push(bench, bench.encoders[0]) == []
    assert "port of their own" in bench.driver.outages()[2]


def test_different_models_are_told_apart_by_name_alone(table):
    bench = table([Pad({"button 0": ONE}, "zero delay"), Pad({"button 0": TWO}, "Gamepad")])
    assert push(bench, bench.hub.plug(None, "Gamepad")) == [(TWO, True)]
    assert push(bench, bench.hub.plug(None, "Zero   Delay ")) == [(ONE, True)]


def test_a_spare_plugged_in_later_takes_nothing_from_the_encoder_in_play(table):
    bench = table([Pad({"button 0": ONE})], "north")
    assert push(bench, bench.hub.plug("south")) == []
    assert push(bench, bench.encoders[0]) == [(ONE, True)]


def test_two_encoders_for_one_pad_are_an_outage_until_one_goes(table):
    bench = table([Pad({"button 0": ONE})], "north", "south")
    assert "several" in bench.driver.outages()[1]
    bench.encoders[0].unplug()
    assert push(bench, bench.encoders[1]) == [(ONE, True)]


def test_an_encoder_that_comes_and_goes_within_a_frame_is_no_trouble(table):
    bench = table(TWINS, "north")
    bench.hub.plug("south").unplug()
    assert push(bench, bench.encoders[0]) == [(ONE, True)]


def test_an_encoder_that_will_not_open_is_logged_and_out(table, mocker, caplog):
    mocker.patch("pygame.joystick.Joystick", side_effect=pygame.error("Permission denied"))
    assert list(table(TWINS, "north").driver.outages()) == [1, 2]
    assert "Permission denied" in caplog.text


def test_presses_within_a_frame_are_ties(table):
    bench = table(TWINS, "north", "south")
    for encoder in bench.encoders:
        encoder.button(0, True)
    for event in pygame.event.get():
        bench.driver.feed(event)
        bench.clock.advance(0.001)
    first, second = bench.driver.poll()
    assert first.at == second.at


def test_a_hat_is_four_buttons(table):
    bench = table([Pad({"hat 0 left": LEFT, "hat 0 up": ONE})], None)
    bench.encoders[0].hat("left", "up")
    assert moves(bench.poll()) == [(LEFT, True), (ONE, True)]
    bench.encoders[0].hat("up", "right")
    assert moves(bench.poll()) == [(LEFT, False)]


def test_an_axis_is_two_buttons_that_do_not_chatter(table):
    bench = table([Pad({"axis 0 -": LEFT, "Axis 0+": RIGHT})], None)
    assert tilt(bench, 0, 0.3, 0.5, 0.61, 0.59, 0.61, 0.5) == [(RIGHT, True)]
    assert set(tilt(bench, 0, -1)) == {(RIGHT, False), (LEFT, True)}


def test_an_input_on_an_unmapped_encoder_can_be_learnt(table):
    bench = table([], "north", "south")
    bench.encoders[1].button(7, True)
    assert bench.poll() == []
    assert bench.driver.take_pressed() == Press("Arcade Encoder", "south", "button 7")
    assert bench.driver.take_pressed() is None


def test_a_trigger_is_learnt_by_its_pull_and_not_by_where_it_rests(table):
    bench = table([], None)
    tilt(bench, 4, -0.9)
    assert bench.driver.take_pressed() is None
    tilt(bench, 4, 1, -1)
    assert bench.driver.take_pressed().input == "axis 4 +"


@pytest.mark.parametrize("pads", [[], [Pad({"axis 0 -": LEFT})]], ids=["learning", "playing"])
def test_a_two_axis_encoder_presses_nothing_before_its_first_report(table, pads):
    bench = table(pads)
    bench.encoders.append(encoder := bench.hub.plug(None, axes=2))
    encoder.axis(0, -1)
    assert bench.poll() + bench.poll() == []
    assert (tilt(bench, 0, 0.004), bench.driver.take_pressed()) == ([], None)
    assert tilt(bench, 0, -1) == [(LEFT, True)] * len(pads)
    assert bench.driver.take_pressed().input == "axis 0 -"


def test_only_the_encoders_in_play_are_taken(table):
    bench = table(TWINS, "east", "north")
    assert bench.driver.joysticks() == {pygame.joystick.Joystick(1).get_instance_id()}


def test_encoders_are_heard_without_the_windows_focus(table):
    table([])
    assert sdl().SDL_GetHintBoolean(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", 0)


def test_a_joystick_with_no_device_node_has_no_port(table):
    assert port_of_joystick(table([], None).encoders[0].index()) is None


def test_an_inputs_name_has_one_spelling():
    typed = ["Button03", " HAT 0  Left", "axis 1-"]
    assert list(map(input_name, typed)) == ["button 3", "hat 0 left", "axis 1 -"]


@pytest.mark.parametrize("text", ["", "3", "button", "axis 1", "hat 0 north", "button -1"])
def test_a_wrong_input_is_shown_what_a_right_one_looks_like(text):
    with pytest.raises(ValueError, match='like "button 0"'):
        input_name(text)
