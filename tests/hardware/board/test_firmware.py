"""The real driver against the real firmware over a pty, under CPython and under MicroPython."""

import os
from contextlib import ExitStack, closing

import pytest

from hardware.board.firmware.protocol import frame
from hardware.board.mock import MockBoard
from hardware.driver import PANEL, SHARED, Button, Control, Lamps
from tests.hardware.benches import TABLE, BoardBench, moves
from tests.hardware.board.pico import MicroPythonBoard

OK, CALL = Control(3, Button.OK), Control(8, Button.CALL)
TAP = [(OK, True), (OK, False)]
LAMPS = Lamps(frozenset({OK, CALL, TABLE, Control(1, Button.LEFT)}), frozenset({1, 8}))
WRAP = 2**30


@pytest.fixture(params=[MockBoard, MicroPythonBoard], ids=["cpython", "micropython"])
def build(request, tmp_path):
    with ExitStack() as benches:
        yield lambda **options: benches.enter_context(
            closing(BoardBench(tmp_path, request.param, **options))
        )


@pytest.fixture
def bench(build):
    return build()


def hold(bench, control=OK):
    bench.set(control, True)
    assert moves(bench.wait()) == [(control, True)]


def race(bench, first, second):
    """The seconds by which `first` is reported to lead, when it really leads by a millisecond."""
    bench.set(first, True)
    bench.clock.advance(0.001)
    bench.set(second, True)
    times = {edge.control: edge.at for edge in bench.wait()}
    bench.set(first, False)
    bench.set(second, False)
    bench.wait()
    return times[second] - times[first]


def test_every_switch_can_be_down_at_once(bench):
    controls = {TABLE} | {Control(s, b) for s in range(9) for b in (*PANEL, Button.CUP)}
    for control in controls:
        bench.set(control, True)
    assert sorted(moves(bench.wait(0.6))) == sorted((control, True) for control in controls)


def test_presses_a_millisecond_apart_keep_their_order_through_a_wrap_of_the_clock(build):
    bench = build(ticks=WRAP - 403_500, drift=100e-6)
    for first, second in [(OK, CALL), (CALL, OK)] * 5:
        assert race(bench, first, second) == pytest.approx(0.001, abs=0.0006)
    assert bench.driver.outages() == {}


def test_a_bouncy_press_is_one_press_dated_from_its_first_touch(bench):
    touched = bench.clock()
    for down in (True, False, True, False, True):
        bench.set(OK, down)
        bench.clock.advance(0.001)
    assert [edge.at for edge in bench.wait()] == [pytest.approx(touched, abs=0.001)]


def test_a_spike_is_no_press(bench):
    bench.set(OK, True)
    bench.clock.advance(0.001)
    bench.set(OK, False)
    assert bench.wait() == []


def test_lamps_show_what_is_asked_and_go_out_on_close(bench):
    bench.driver.light(LAMPS)
    bench.wait()
    assert bench.board.lamps() == LAMPS
    bench.driver.close()
    bench.wait()
    assert bench.board.lamps() == Lamps()


def test_lamps_go_out_when_the_kiosk_hangs_and_return_with_it(bench):
    bench.driver.light(LAMPS)
    bench.wait()
    bench.clock.advance(3.1)
    bench.board.run()
    assert bench.board.lamps() == Lamps()
    bench.wait(0.1)
    assert bench.board.lamps() == LAMPS


def test_a_stall_in_the_kiosk_is_no_outage(bench):
    hold(bench)
    bench.clock.advance(2)
    assert bench.poll() == []
    assert bench.driver.outages() == {}


def test_a_reset_releases_what_was_held_presses_nothing_and_gets_its_lamps_back(bench):
    bench.driver.light(LAMPS)
    hold(bench)
    bench.board.reset()
    bench.board.run()
    assert bench.board.lamps() == Lamps()
    assert moves(bench.wait(0.5)) == [(OK, False)]
    assert bench.board.lamps() == LAMPS
    bench.set(OK, False)
    assert bench.wait() == []
    assert moves(bench.tap(OK)) == TAP


def test_an_unplug_in_mid_press_puts_the_seats_out_until_the_board_is_back(build):
    bench = build(seats=[3, 8])
    bench.driver.light(LAMPS)
    hold(bench)
    bench.board.unplug()
    assert moves(bench.poll()) == [(OK, False)]
    assert bench.driver.outages() == dict.fromkeys([3, 8], "the board is unplugged")
    assert bench.wait(5.1) == []
    bench.board.plug()
    assert bench.wait(0.7) == []
    assert bench.driver.outages() == {}
    assert bench.board.lamps() == LAMPS
    hold(bench, CALL)


@pytest.mark.parametrize(
    "junk",
    [
        b"AT+GCAP\r\x03\x04\xff\xfe\n" + b"x" * 300 + b"$lamps ff",
        b"".join(map(frame, ["lamps", "lamps zz", "lamps " + "z" * 20, "hello", "ping", "é"])),
    ],
    ids=["noise", "nonsense"],
)
def test_the_board_shrugs_off_what_others_write_to_its_port(bench, junk):
    port = os.open(bench.board.port, os.O_WRONLY | os.O_NOCTTY)
    os.write(port, junk)
    os.close(port)
    assert bench.wait(0.6) == []
    assert bench.board.lamps() == Lamps()
    assert moves(bench.tap(OK)) == TAP


def test_only_the_seats_given_and_the_shared_row_are_read(build):
    bench = build(seats=[8])
    assert bench.tap(OK) == []
    hold(bench, Control(SHARED, Button.OK))
