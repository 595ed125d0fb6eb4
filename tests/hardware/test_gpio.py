import builtins
import gc
import sys
import threading
from importlib.metadata import requires, version
from types import SimpleNamespace

import pytest
from gpiozero import Device

from hardware import gpio_chips
from hardware.driver import Button, Control, Lamps
from hardware.gpio import GpioDriver, GpioError, pi_pins
from hardware.mock import ManualClock, MockPins

ONE, TWO, CUP = Control(1, Button.OK), Control(2, Button.OK), Control(1, Button.CUP)
INPUTS = {ONE: 2, TWO: 17, CUP: 18}
BUTTON_LAMP, SEAT_LAMP = 20, 21


class Bench:
    def __init__(self, ticks_from=0.0):
        self.clock = ManualClock()
        self.pins = MockPins(lambda: self.clock() + ticks_from)
        self.driver = GpioDriver(self.pins, self.clock, INPUTS, {ONE: BUTTON_LAMP}, {2: SEAT_LAMP})

    def set(self, control, down, then_ms=0):
        self.pins.set(INPUTS[control], down)
        self.clock.advance(then_ms / 1000)

    def poll(self, frames=3):
        edges = []
        for _ in range(frames):
            edges += self.driver.poll()
            self.clock.advance(0.016)
        return [(edge.control, edge.down, round(edge.at * 1000, 3)) for edge in edges]


@pytest.fixture
def bench():
    return Bench()


def test_a_bouncing_contact_is_one_press(bench):
    for down, ms in [(1, 0.3), (0, 0.5), (1, 1), (0, 0.2), (1, 98), (0, 1), (1, 3), (0, 0)]:
        bench.set(ONE, down, ms)
    assert bench.poll() == [(ONE, True, 0), (ONE, False, 100)]


def test_a_spike_on_every_wire_presses_nothing(bench):
    for down in (True, False):
        for control in INPUTS:
            bench.set(control, down, 0.1)
    assert bench.poll() == []


def test_taps_of_30_ms_all_count_even_through_a_stalled_frame(bench):
    for down in (True, False) * 40:
        bench.set(ONE, down, 30)
    assert bench.poll() == [(ONE, n % 2 == 0, 30 * n) for n in range(80)]


def test_a_lost_release_is_found_by_rereading_the_pin(bench):
    bench.set(ONE, True)
    assert bench.poll() == [(ONE, True, 0)]
    bench.pins.pin(INPUTS[ONE]).edges = "falling"
    bench.set(ONE, False)
    assert bench.poll() == [(ONE, False, 48)]
    bench.set(ONE, True)
    assert bench.poll() == [(ONE, True, 96)]


def test_a_glass_on_one_button_does_not_block_another(bench):
    bench.set(ONE, True, 60_000)
    bench.set(TWO, True, 50)
    bench.set(TWO, False)
    assert bench.poll() == [(ONE, True, 0), (TWO, True, 60_000), (TWO, False, 60_050)]


def test_a_glass_left_there_overnight_presses_nothing_at_start_up(bench, mocker):
    pins = MockPins(bench.clock)
    mocker.patch.object(pins.pin(17), "_set_pull")  # gpiozero's mock would lift the pin.
    pins.set(17, True)
    bench.pins, bench.driver = pins, GpioDriver(pins, bench.clock, INPUTS)
    assert bench.poll() == []
    bench.set(TWO, False, 52)
    bench.set(TWO, True)
    assert bench.poll() == [(TWO, True, 100)]


@pytest.mark.parametrize(("first", "second"), [(ONE, TWO), (TWO, ONE)])
def test_presses_1_ms_apart_keep_their_order_though_the_first_bounces(bench, first, second):
    bench.set(first, True, 1)
    bench.set(second, True, 0.5)
    bench.set(first, False, 3)
    bench.set(first, True, 5)
    assert bench.poll() == [(first, True, 0), (second, True, 1)]


def test_a_penny_that_breaks_the_beam_for_3_ms_is_felt(bench):
    bench.set(CUP, True, 3)
    bench.set(CUP, False)
    assert bench.poll() == [(CUP, True, 0), (CUP, False, 3)]


def test_lamps_show_what_they_are_wired_for_and_go_out_on_closing(bench):
    lamps = [bench.pins.pin(BUTTON_LAMP), bench.pins.pin(SEAT_LAMP)]
    bench.driver.light(Lamps(frozenset({ONE, TWO}), frozenset({1})))
    assert [lamp.state for lamp in lamps] == [True, False]
    bench.driver.light(Lamps(seats=frozenset({2})))
    assert [lamp.state for lamp in lamps] == [False, True]
    bench.driver.close()
    assert [lamp.state for lamp in lamps] == [False, False]


def test_the_librarys_debounce_is_left_off(bench):
    assert [bench.pins.pin(number).bounce for number in INPUTS.values()] == [None] * 3


def test_a_fault_in_debouncing_cannot_reach_the_librarys_thread(bench, mocker):
    mocker.patch("hardware.debounce.Debouncer.change", side_effect=ZeroDivisionError)
    bench.set(ONE, True)
    with pytest.raises(ZeroDivisionError):
        bench.driver.poll()


def test_weakly_held_callbacks_outlive_a_garbage_collection(bench):
    bench.poll()
    gc.collect(1)
    bench.set(ONE, True)
    assert bench.poll() == [(ONE, True, 48)]


def test_closing_takes_the_callbacks_back_before_the_chip_goes(bench, mocker):
    mocker.patch.object(bench.pins, "close")  # The mock would take them back; lgpio does not.
    bench.driver.close()
    assert bench.pins.pin(17).when_changed is None


def test_ticks_may_have_any_origin():
    bench = Bench(ticks_from=86_400.0)
    bench.clock.advance(0.005)
    bench.set(ONE, True, 40)
    assert bench.poll() == [(ONE, True, 5)]


@pytest.mark.parametrize("stamp", [1.7e9, -1e6])
def test_an_edge_stamped_by_another_clock_is_timed_on_arrival(bench, stamp):
    pin = bench.pins.pin(INPUTS[ONE])
    pin.edges = "none"
    bench.set(ONE, True, 7)
    pin.when_changed(stamp, 0)
    assert bench.poll() == [(ONE, True, 7)]


def test_a_tap_that_is_delivered_seconds_late_is_not_taken_for_a_spike(bench):
    pin = bench.pins.pin(INPUTS[ONE])
    bench.clock.advance(3)
    pin.when_changed(0.5, 0)
    pin.when_changed(0.6, 1)
    assert bench.poll() == [(ONE, True, 500), (ONE, False, 600)]


def test_no_thread_is_started_and_no_default_factory_is_set():
    threads = threading.active_count()
    bench = Bench()
    assert (threading.active_count(), Device.pin_factory) == (threads, None)
    bench.driver.close()


def test_a_pin_that_cannot_be_claimed_is_named_and_the_rest_are_let_go():
    pins = MockPins(ManualClock())
    with pytest.raises(GpioError, match=r"GPIO99 cannot be used .* turn off I2C"):
        GpioDriver(pins, ManualClock(), {ONE: 17, TWO: 99})
    assert pins.pins == {}


@pytest.mark.parametrize("lgpio", [None, SimpleNamespace()], ids=["absent", "an empty stub"])
def test_without_lgpio_there_is_an_error_and_never_mock_pins(monkeypatch, lgpio):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setitem(sys.modules, "lgpio", lgpio)
    with pytest.raises(GpioError, match="install python3-lgpio"):
        pi_pins()


def test_a_folder_that_lgpio_cannot_write_to_is_named_as_the_cause(mocker):
    failing = mocker.patch.object(builtins, "__import__", side_effect=FileNotFoundError(".lgd-nfy"))
    with pytest.raises(GpioError) as raised:
        pi_pins()
    mocker.stop(failing)
    assert "folder that this user can write to" in str(raised.value)


def test_the_chip_can_be_named_and_one_that_will_not_open_is_explained(mocker):
    module = mocker.Mock()
    mocker.patch.dict(sys.modules, {"gpiozero.pins.lgpio": module})
    pi_pins(chip=4)
    module.LGPIOFactory.assert_called_once_with(chip=4)
    module.LGPIOFactory.side_effect = Exception("can not open gpiochip")
    with pytest.raises(GpioError, match="gpio group"):
        pi_pins(chip=4)


@pytest.fixture
def chips(tmp_path, mocker):
    """Makes /dev from each chip's label, by number. None is a chip that will not open."""
    factory = mocker.Mock()
    mocker.patch.dict(sys.modules, {"gpiozero.pins.lgpio": factory})
    mocker.patch.object(gpio_chips.labels, "__defaults__", (tmp_path,))

    def answer(node, request, record):
        if not (label := node.read_bytes()):
            raise PermissionError
        return node.name.encode().ljust(32, b"\0") + label.ljust(36, b"\0")

    def make(labels):
        for number, label in labels.items():
            (tmp_path / f"gpiochip{number}").write_text(label or "")
        return factory.LGPIOFactory

    mocker.patch.object(gpio_chips, "_ask", answer)
    return make


@pytest.mark.parametrize(
    ("labels", "header"),
    [
        ({0: "pinctrl-bcm2711", 1: "raspberrypi-exp-gpio"}, 0),
        ({0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}, 4),
        ({11: "gpio-brcmstb@107d508500", 12: None, 15: "pinctrl-rp1"}, 15),
    ],
)
def test_the_headers_chip_is_found_by_its_label(chips, labels, header):
    factory = chips(labels)
    pi_pins()
    factory.assert_called_once_with(chip=header)


@pytest.mark.parametrize(
    ("labels", "words"),
    [
        ({}, "needs a Raspberry Pi"),
        ({0: "gpio-brcmstb@107d508500", 4: None}, "gpio group"),
        ({0: "ftdi-cbus"}, r"\(0 is ftdi-cbus\); set chip under"),
    ],
)
def test_no_other_chip_is_ever_driven_in_the_headers_place(chips, labels, words):
    factory = chips(labels)
    with pytest.raises(GpioError, match=words):
        pi_pins()
    factory.assert_not_called()


def test_gpiozero_is_new_enough_to_find_a_pi_5s_chip():
    assert "gpiozero>=2.0.1.post3" in requires("lastcall")
    assert version("gpiozero") not in ("2.0.1", "2.0.1.post1", "2.0.1.post2")
