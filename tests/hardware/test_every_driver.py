"""The rules that the kiosk relies on, whatever is wired to it."""

import random
from contextlib import closing

import pytest

from hardware.driver import Lamps
from tests.hardware.benches import (
    CONTROLS,
    BoardBench,
    GpioBench,
    KeyBench,
    UsbBench,
    moves,
)

FIRST, SECOND = CONTROLS[0], CONTROLS[7]


@pytest.fixture(params=[GpioBench, BoardBench, UsbBench, KeyBench])
def bench(request, tmp_path):
    made = BoardBench(tmp_path) if request.param is BoardBench else request.param()
    with closing(made):
        yield made


def test_an_untouched_table_has_no_edges_and_no_outages(bench):
    assert bench.wait(2) == []
    assert bench.driver.outages() == {}


def test_a_tap_is_one_down_and_one_up_of_its_own_control(bench):
    for control in CONTROLS:
        assert moves(bench.tap(control)) == [(control, True), (control, False)]


def test_an_edge_is_dated_on_the_shared_clock_and_not_by_its_poll(bench):
    for down in (True, False):
        at = bench.clock()
        bench.set(FIRST, down)
        bench.clock.advance(0.2)
        assert [edge.at for edge in bench.wait()] == [pytest.approx(at, abs=0.001)]


def test_a_long_hold_is_one_press(bench):
    bench.set(FIRST, True)
    assert moves(bench.wait(5)) == [(FIRST, True)]


def test_a_tap_between_two_polls_is_kept(bench):
    bench.set(FIRST, True)
    bench.clock.advance(0.008)
    bench.set(FIRST, False)
    assert moves(bench.wait()) == [(FIRST, True), (FIRST, False)]


def test_a_glass_on_one_button_blocks_no_other(bench):
    bench.set(FIRST, True)
    bench.wait()
    assert moves(bench.tap(SECOND)) == [(SECOND, True), (SECOND, False)]


def test_a_later_press_is_never_dated_earlier(bench):
    bench.set(SECOND, True)
    bench.clock.advance(0.001)
    bench.set(FIRST, True)
    times = {edge.control: edge.at for edge in bench.wait()}
    assert times[SECOND] <= times[FIRST]


def test_under_mashing_each_control_goes_down_and_up_in_turn(bench):
    chance, edges = random.Random(1), []
    for _ in range(400):
        bench.set(chance.choice(CONTROLS), chance.random() < 0.5)
        bench.clock.advance(chance.choice([0.0005, 0.003, 0.03]))
        edges += bench.poll()
        assert all(edge.at <= bench.clock() for edge in edges[-len(CONTROLS) :])
    for control in CONTROLS:
        bench.set(control, False)
    edges += bench.wait()
    for control in CONTROLS:
        own = [edge for edge in edges if edge.control == control]
        assert [edge.down for edge in own] == [True, False] * max(len(own) // 2, 1)
        assert own == sorted(own, key=lambda edge: edge.at)


def test_any_lamps_may_be_asked_for_and_press_nothing(bench):
    bench.driver.light(Lamps(frozenset(CONTROLS), frozenset(range(9))))
    assert bench.wait() == []


def test_closing_twice_is_harmless(bench):
    bench.driver.close()
    bench.driver.close()
    assert bench.driver.poll() == []
