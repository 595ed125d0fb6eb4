from datetime import datetime

import pytest

from kiosk.base.errors import UserError
from kiosk.store import PastGame, past_games
from tests.kiosk.store.saves import facts, files_in, numbers, put, save


def test_past_games_go_by_id_whatever_the_clock_did(opened, tmp_path):
    late, early = datetime(2025, 3, 1, 21), datetime(2020, 1, 1)
    times = iter([late.timestamp(), early.timestamp()])
    save(opened(now=lambda: next(times)), put(1, "finished"), facts(1, 0, 2), put(2))
    assert list(past_games(tmp_path)) == [
        PastGame(2, "cards", "running", early, '"summary 2"', ()),
        PastGame(1, "cards", "finished", late, '"summary 1"', numbers(0, 2)),
    ]


def test_a_history_half_read_does_not_hold_up_an_erasure(opened, tmp_path):
    store = opened()
    save(store, put(1, "finished"), put(2))
    games = past_games(tmp_path)
    next(games)
    save(store, put(2, "finished"))
    assert b'"secret"' not in b"".join(files_in(tmp_path).values())
    assert [game.id for game in games] == [1]


def test_reading_the_history_changes_no_file(opened, tmp_path):
    store = opened()
    store.write(put(1))
    store.close()
    before = files_in(tmp_path)
    assert len(list(past_games(tmp_path))) == 1
    assert files_in(tmp_path) == before


def test_a_table_never_played_has_no_history(tmp_path):
    assert list(past_games(tmp_path / "missing")) == []


def test_a_damaged_history_is_reported_and_left_alone(tmp_path):
    (tmp_path / "lastcall.db").write_bytes(b"junk" * 100)
    with pytest.raises(UserError, match=r"lastcall\.db: file is not a database"):
        list(past_games(tmp_path))
    assert files_in(tmp_path) == {"lastcall.db": b"junk" * 100}
