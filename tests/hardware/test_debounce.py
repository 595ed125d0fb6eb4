import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardware.debounce import LONGEST_HOLD_BACK, QUIET, SPIKE, Debouncer
from hardware.driver import Button, Control

OK = Control(1, Button.OK)


def flip(*times, closed=False):
    """The edges, as (down, ms), of a contact that changes at these milliseconds and then rests."""
    debouncer, edges = Debouncer(OK, closed=closed), []
    for ms in times:
        closed = not closed
        edges += debouncer.change(closed, ms / 1000)
    edges += debouncer.reread(closed, times[-1] / 1000 + 1)
    return [(edge.down, round(edge.at * 1000, 3)) for edge in edges]


def test_a_bouncing_press_and_release_are_one_edge_each_at_their_first_change():
    assert flip(10, 10.4, 11, 12.5, 14, 200, 201, 203, 206, 207) == [(True, 10), (False, 200)]


def test_a_bounce_after_the_press_is_believed_is_no_second_press():
    assert flip(0, 3, 8, 100) == [(True, 0), (False, 100)]


@pytest.mark.parametrize("width", [0, 0.01, 1, 1.9])
def test_a_spike_is_no_press(width):
    assert flip(5, 5 + width) == []


def test_a_spike_does_not_backdate_a_later_press():
    assert flip(0, 0.1, 15) == [(True, 15)]


def test_a_dropout_does_not_end_a_hold():
    assert flip(0, 500, 505, 900) == [(True, 0), (False, 900)]


def test_a_press_is_reported_as_soon_as_it_outlasts_a_spike():
    debouncer = Debouncer(OK)
    debouncer.change(True, 1.0)
    assert debouncer.reread(True, 1.0 + SPIKE * 0.9) == []
    assert debouncer.reread(True, 1.0 + SPIKE) == [(OK, True, 1.0)]


def test_a_spike_whose_end_is_still_on_its_way_is_no_press():
    debouncer = Debouncer(OK)
    debouncer.change(True, 0)
    assert debouncer.reread(False, 0.005) == []
    assert debouncer.change(False, 0.0001) == []
    assert debouncer.reread(False, 1) == []
    assert debouncer.idle


def test_a_spike_whose_end_is_lost_is_no_press():
    debouncer = Debouncer(OK)
    debouncer.change(True, 0)
    assert debouncer.reread(False, 0.016) + debouncer.reread(False, 0.032) == []
    assert debouncer.idle


def test_a_late_release_keeps_its_own_time():
    debouncer = Debouncer(OK)
    debouncer.change(True, 0)
    debouncer.reread(True, 0.05)
    assert debouncer.reread(False, 0.104) == []
    debouncer.change(False, 0.1)
    assert debouncer.reread(False, 0.1 + QUIET) == [(OK, False, 0.1)]


def test_a_button_held_from_the_start_is_no_press_even_as_it_bounces_up():
    assert flip(100, 101, 105, 300, 400, closed=True) == [(True, 300), (False, 400)]


@given(st.lists(st.sampled_from([1, 1, 1, 2, 3, 9, 11, 40]), max_size=60))
def test_edges_alternate_in_time_order_and_none_is_held_back_too_long(spans):
    debouncer, edges, closed, ms = Debouncer(OK), [], False, 0
    for span in [*spans, 1] if len(spans) % 2 == 0 else spans:
        closed = not closed
        edges += [(edge, ms) for edge in debouncer.change(closed, ms / 1000)]
        for _ in range(span):
            ms += 1
            edges += [(edge, ms) for edge in debouncer.reread(closed, ms / 1000)]
    assert [edge.down for edge, _ in edges] == [i % 2 == 0 for i in range(len(edges))]
    assert sorted(edges, key=lambda pair: pair[0].at) == edges
    assert all(seen / 1000 - edge.at <= LONGEST_HOLD_BACK + 1e-6 for edge, seen in edges)


def test_a_contact_that_chatters_on_and_on_is_backdated_only_so_far():
    [(_, at)] = flip(*range(101))
    assert at == pytest.approx(100 + (SPIKE - LONGEST_HOLD_BACK) * 1000)


def test_a_contact_is_watched_from_its_first_change_until_it_is_up_and_settled():
    debouncer = Debouncer(OK)
    assert debouncer.idle
    debouncer.change(True, 0)
    assert not debouncer.idle
    debouncer.reread(True, 0.1)
    assert not debouncer.idle
    debouncer.change(False, 0.2)
    debouncer.reread(False, 0.3)
    assert debouncer.idle


def test_a_lost_release_is_believed_after_a_quiet_spell_and_dated_from_the_first_doubt():
    debouncer = Debouncer(OK)
    debouncer.change(True, 0)
    debouncer.reread(True, 0.05)
    assert debouncer.reread(False, 0.1) + debouncer.reread(False, 0.1 + QUIET * 0.9) == []
    assert debouncer.reread(False, 0.1 + QUIET) == [(OK, False, 0.1)]


def test_a_contact_that_nobody_touched_stays_idle_when_it_is_reread():
    debouncer = Debouncer(OK)
    assert (debouncer.reread(False, 0), debouncer.idle) == ([], True)
