from collections import Counter
from itertools import permutations

import pytest

from engines.chance import Chance
from hardware.debounce import LONGEST_HOLD_BACK
from hardware.driver import Button, Control, Edge
from hardware.gpio import GpioDriver
from hardware.mock import ManualClock, MockPins
from kiosk.controls.race import WINDOW, Race, Touch

SEATS = (1, 2, 3)
CALL = {seat: Control(seat, Button.CALL) for seat in SEATS}
CLAIM, PEEK = Control(1, Button.OK), Control(2, Button.PEEK)

#: The milliseconds, from the first touch, at which a contact closes and opens in turn.
CLEAN, BOUNCY, WORN = (0,), (0, 0.25, 0.75, 1.5, 2.5), tuple(1.5 * n for n in range(11))


def new_race(seed=0):
    return Race(Chance(seed), lambda control: control.button != Button.PEEK)


def drain(race, now=100):
    edges = []
    while edge := race.next(now):
        edges.append(edge)
    return edges


class Table:
    """Each button is on a board of its own, so a test can choose the order of reading."""

    def __init__(self, reading=SEATS, frame_ms=16):
        self.clock, self.race, self.frame_ms = ManualClock(50), new_race(), frame_ms
        controls = [*(CALL[seat] for seat in reading), CLAIM]
        self.pins = {control: MockPins(self.clock) for control in controls}
        self.drivers = [GpioDriver(self.pins[c], self.clock, {c: 4}) for c in controls]

    def press(self, presses):
        """Who came out, in order, of presses given as {control: (first touch in ms, contact)}."""
        changes = [
            (start + ms, control, index % 2 == 0)
            for control, (start, contact) in presses.items()
            for index, ms in enumerate((*contact, 60))
        ]
        frames = [(ms, None, None) for ms in range(0, 130, self.frame_ms)]
        began, downs = self.clock(), []
        for ms, control, closed in sorted(changes + frames, key=lambda moment: moment[0]):
            self.clock.advance(began + ms / 1000 - self.clock())
            if control:
                self.pins[control].set(4, closed)
            else:
                self._frame(downs)
        return [edge.control for edge in downs]

    def _frame(self, downs):
        """As the kiosk does: the first press counts, and the other seats' calls chase it."""
        for driver in self.drivers:
            self.race.add(driver.poll())
        while edge := self.race.next(self.clock()):
            if edge.down and not downs:
                self.race.won(edge, set(CALL.values()) - {edge.control})
            downs += [edge] * edge.down


@pytest.mark.parametrize("frame_ms", [1, 16, 33])
@pytest.mark.parametrize("reading", list(permutations(SEATS)))
def test_presses_a_millisecond_apart_keep_their_order_however_they_bounce_or_are_read(
    reading, frame_ms
):
    table = Table(reading, frame_ms)
    for contacts in permutations((CLEAN, BOUNCY, WORN)):
        for start in (3, 14.5):
            presses = {CALL[seat]: (start + seat, contacts[seat - 1]) for seat in SEATS}
            assert table.press(presses) == [CALL[1], CALL[2], CALL[3]]


@pytest.mark.parametrize(("lead", "order"), [(1, [CALL[2], CLAIM]), (-1, [CLAIM, CALL[2]])])
def test_a_call_races_the_next_claim(lead, order):
    assert Table().press({CLAIM: (5 + lead, CLEAN), CALL[2]: (5, WORN)}) == order


def test_over_many_dead_heats_no_seat_is_favoured_by_its_wiring_or_its_button():
    table = Table()
    presses = {CALL[1]: (5, CLEAN), CALL[2]: (5, BOUNCY), CALL[3]: (5, WORN)}
    orders = Counter(tuple(control.seat for control in table.press(presses)) for _ in range(600))
    assert set(orders) == set(permutations(SEATS))
    assert all(70 <= count <= 130 for count in orders.values())


@pytest.mark.parametrize("ms", [1, 12, 40])
def test_the_margin_runs_from_first_touch_to_the_runner_ups_first_touch(ms):
    table = Table()
    table.press({CALL[3]: (2, WORN), CALL[1]: (2 + ms, BOUNCY), CALL[2]: (5 + ms, CLEAN)})
    assert table.race.margin == (3, 1, pytest.approx(ms / 1000))


def test_a_dead_heat_has_a_margin_of_nothing():
    table = Table()
    winner, runner_up = table.press({CALL[1]: (5, WORN), CALL[2]: (5, CLEAN)})
    assert table.race.margin == (winner.seat, runner_up.seat, 0)


def test_a_lone_press_has_no_margin_and_clears_the_last_one():
    table = Table()
    assert table.race.margin is None
    table.press({CALL[1]: (5, CLEAN), CALL[2]: (9, CLEAN)})
    table.press({CALL[1]: (5, BOUNCY)})
    assert table.race.margin is None


def margin_after(*edges):
    """Seat 1's call at 2 seconds has counted, with seat 2 for a rival."""
    race = new_race()
    race.won(Edge(CALL[1], True, 2), [CALL[2]])
    race.add(edges)
    drain(race)
    return race.margin


@pytest.mark.parametrize(("at", "margin"), [(2.5, (1, 2, 0.5)), (2.51, None), (1.99, None)])
def test_only_a_press_in_the_next_half_second_lost_the_race(at, margin):
    assert margin_after(Edge(CALL[2], True, at)) == margin


def test_neither_a_release_nor_a_bystanders_press_sets_the_margin():
    others = Edge(CALL[2], False, 2.1), Edge(CALL[3], True, 2.2)
    assert margin_after(*others, Edge(CALL[2], True, 2.25)) == (1, 2, 0.25)


def test_a_racing_press_waits_out_the_window_and_no_longer():
    race, call = new_race(), Edge(CALL[1], True, 1)
    race.add([call])
    assert (race.next(1 + WINDOW - 0.001), bool(race)) == (None, True)
    assert (race.next(1 + WINDOW), bool(race)) == (call, False)


def test_the_window_outlasts_the_debouncer_but_is_too_short_to_feel():
    assert LONGEST_HOLD_BACK < WINDOW < 0.05


@pytest.mark.parametrize("edge", [Edge(PEEK, True, 1), Edge(CALL[1], False, 1)])
def test_an_edge_that_races_nobody_does_not_wait(edge):
    race = new_race()
    race.add([edge])
    assert race.next(1) == edge


def test_later_edges_queue_behind_an_open_race():
    race, edges = new_race(), [Edge(CALL[1], True, 1), Edge(PEEK, True, 1.001)]
    race.add(edges[::-1])
    assert (drain(race, now=1.002), drain(race)) == ([], edges)


def test_lots_are_drawn_only_among_racing_presses():
    edges = [Edge(CALL[1], True, 1), Edge(CALL[2], False, 1), Edge(PEEK, True, 1)]
    for seed in range(10):
        race = new_race(seed)
        race.add(edges)
        assert drain(race) == edges


@pytest.mark.parametrize(("control", "races"), [(PEEK, True), (CALL[1], False)])
def test_a_tap_on_a_phone_says_for_itself_whether_it_races(control, races):
    race = new_race()
    race.add([Touch(control, 1, races, lambda: None)])
    assert (race.next(1) is None) == races


def test_a_tap_on_a_phone_can_be_the_runner_up():
    assert margin_after(Touch(CALL[2], 2.25, True, lambda: None)) == (1, 2, 0.25)
