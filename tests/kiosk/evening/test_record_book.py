"""The record book, against a clock that jumps and a store that holds anything."""

import json
from datetime import datetime

import pytest

from kiosk.evening.record_book import Record, RecordBook
from kiosk.store import PutDocument, open_store


class Table:
    """A store, and a wall clock that the test sets."""

    def __init__(self):
        self.date = (2026, 3)
        self.store = open_store(None, now=lambda: datetime(*self.date, 15).timestamp())

    @property
    def book(self):
        return RecordBook(self.store)

    def achieve(self, merit, preset="full"):
        """Returns which kind of record fell, if any."""
        words = {"title": "Longest streak", "figure": str(merit), "unit": "in a row"}
        feat = Record(game="hilo", preset=preset, feat="streak", merit=merit, **words)
        if (fall := self.book.challenge(feat)) is None:
            return None
        self.store.write(*self.book.entering([fall.record]))
        return "all time" if fall.all_time else "month"

    @property
    def bests(self):
        return [(best.merit, lately and lately.merit) for best, lately in self.book.standing()]


@pytest.fixture
def table():
    return Table()


def test_a_record_must_be_beaten_and_not_just_matched(table):
    assert [table.achieve(merit) for merit in (5, 5, 4, 6)] == ["all time", None, None, "all time"]
    assert table.bests == [(6, 6)]


def test_each_preset_has_records_of_its_own(table):
    assert (table.achieve(9), table.achieve(3, "quick")) == ("all time", "all time")


def test_each_month_starts_afresh(table):
    table.achieve(9)
    table.date = (2026, 4)
    assert table.bests == [(9, None)]
    assert (table.achieve(3), table.bests) == ("month", [(9, 3)])


@pytest.mark.parametrize("wrong", [(1971, 1), (2025, 6), (2099, 1)])
def test_a_clock_that_jumps_and_comes_back_loses_nothing(table, wrong):
    table.achieve(9)
    table.date = (2026, 4)
    table.achieve(5)
    table.date = wrong
    table.achieve(2)
    table.date = (2026, 4)
    assert table.bests == [(9, 5)]


def test_the_book_stays_small_and_keeps_the_all_time_record(table):
    table.achieve(99)
    for year in range(2027, 2070):
        table.date = (year, 1)
        table.achieve(3)
    assert table.bests == [(99, 3)]
    assert len(json.loads(table.store.document("records"))) == 13


def test_the_next_best_month_stands_when_a_record_is_removed(table):
    table.achieve(4)
    table.date = (2026, 4)
    table.achieve(9)
    table.store.write(*table.book.removing(table.book.standing()[0].all_time))
    assert table.bests == [(4, None)]


@pytest.mark.parametrize("junk", ["", "7", "{}", "[null]", '[{"merit": 1e999}]', "[" * 5000])
def test_a_book_that_cannot_be_read_is_kept_when_a_new_one_begins(table, junk):
    table.store.write(PutDocument("records", junk))
    assert (table.bests, table.achieve(3), table.bests) == ([], "all time", [(3, 3)])
    assert table.store.document("unreadable records") == junk


@pytest.mark.parametrize("fault", [{"name": "\0"}, {"title": "W" * 999}, {"preset": "turbo"}])
def test_one_bad_record_does_not_spoil_the_rest(table, fault):
    table.achieve(3)
    (sound,) = json.loads(table.store.document("records"))
    table.store.write(PutDocument("records", json.dumps([sound | fault | {"merit": 9}, sound])))
    assert table.bests == [(3, 3)]


def test_what_a_later_release_added_to_a_record_is_kept(table):
    table.achieve(3)
    (record,) = json.loads(table.store.document("records"))
    table.store.write(PutDocument("records", json.dumps([record | {"motto": "Cheers"}])))
    table.achieve(4, "quick")
    assert "Cheers" in table.store.document("records")
