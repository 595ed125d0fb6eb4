import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kiosk.base.errors import UserError
from kiosk.store import PutDocument, SavedGame, faults, past_games, schema
from tests.kiosk.store.saves import facts, files_in, numbers, pull_the_plug, put, save


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / "lastcall.db")) as db:
        db.executescript(script)


@pytest.fixture
def version_1(tmp_path):
    run_sql(tmp_path, Path(__file__).with_name("version-1.sql").read_text())


def test_a_second_kiosk_is_refused_until_the_first_has_closed(opened):
    first = opened()
    with pytest.raises(UserError, match="already running"):
        opened()
    first.close()
    assert opened().trouble is None


def test_a_missing_folder_is_made_and_the_saves_are_private(opened, tmp_path):
    folder = tmp_path / "odd? 100% #1" / "state"
    save(opened(folder), put(1))
    assert [game.id for game in past_games(folder)] == [1]
    assert {path.stat().st_mode & 0o077 for path in folder.iterdir()} == {0}


def test_a_folder_that_cannot_be_made_plays_on_in_memory(opened, tmp_path):
    (tmp_path / "file").touch()
    store = opened(tmp_path / "file")
    store.write(PutDocument("a", "1"))
    assert store.document("a") == "1"
    assert store.notice == store.trouble == faults.FAILING


def test_commits_still_in_the_wal_are_read(opened, tmp_path):
    save(opened(), PutDocument("a", "1"))
    assert opened(pull_the_plug(tmp_path)).document("a") == "1"


@pytest.mark.parametrize("damage", [b"", b"not a database" * 500], ids=["empty", "junk"])
def test_a_damaged_file_is_set_aside_with_its_wal(opened, tmp_path, damage):
    save(opened(), PutDocument("a", "1"))
    folder = pull_the_plug(tmp_path)
    (folder / "lastcall.db").write_bytes(damage)
    before = files_in(folder)
    store = opened(folder)
    save(store, put(1))
    assert store.notice == faults.DAMAGED
    assert files_in(folder / "damaged-1") == before


@pytest.mark.parametrize(
    "damage",
    [
        "DROP TABLE games",
        "PRAGMA user_version = 0",
        "UPDATE documents SET json = CAST(x'ff' AS TEXT)",
        "UPDATE plays SET day = 'Friday'",
    ],
)
def test_a_database_that_is_no_store_is_set_aside(opened, tmp_path, version_1, damage):
    run_sql(tmp_path, damage)
    assert opened().notice == faults.DAMAGED


def test_a_file_set_aside_never_replaces_an_earlier_one(opened, tmp_path):
    for junk in (b"first", b"second"):
        (tmp_path / "lastcall.db").write_bytes(junk)
        opened().close()
    kept = [path.read_bytes() for path in sorted(tmp_path.glob("damaged-*/lastcall.db"))]
    assert kept == [b"first", b"second"]


def test_a_wal_without_its_file_is_set_aside(opened, tmp_path):
    (tmp_path / "lastcall.db-wal").write_bytes(b"orphan")
    save(opened(), put(1))
    assert files_in(tmp_path / "damaged-1") == {"lastcall.db-wal": b"orphan"}


def test_damage_found_in_mid_game_moves_the_game_to_a_new_file(opened, tmp_path):
    store = opened()
    save(store, put(1, "finished"), facts(1, 0, 5))
    store.close()
    with closing(sqlite3.connect(tmp_path / "lastcall.db")) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'facts'").fetchone()
    with (tmp_path / "lastcall.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    store = opened()
    assert store.notice is None
    save(store, put(2), facts(2, 0, 3))
    assert store.notice == faults.DAMAGED
    assert [(g.id, g.facts) for g in past_games(tmp_path)] == [(2, numbers(0, 3)), (1, ())]


@pytest.mark.parametrize("seed", range(12))
def test_the_table_starts_and_saves_whatever_part_of_the_file_is_garbled(opened, tmp_path, seed):
    store = opened()
    save(store, PutDocument("a", "1"), put(1), facts(1, 0, 900))
    store.close()
    chance, data = random.Random(seed), bytearray((tmp_path / "lastcall.db").read_bytes())
    sector = chance.randrange(len(data) // 512) * 512
    data[sector : sector + 512] = chance.randbytes(512)
    (tmp_path / "lastcall.db").write_bytes(data)
    store = opened()
    save(store, PutDocument("b", "2"), put(store.new_game_id()))
    store.close()
    assert opened().document("b") == "2"


def test_a_file_from_a_newer_version_is_left_untouched(opened, tmp_path):
    opened()
    run_sql(tmp_path, "PRAGMA user_version = 99")
    folder = pull_the_plug(tmp_path)
    before = files_in(folder)
    store = opened(folder)
    store.write(put(1))
    store.close()
    assert store.notice == store.trouble == faults.NEWER
    assert files_in(folder) == before


def test_a_version_1_file_still_opens(opened, version_1):
    whole = SavedGame(1, "cards", "running", '"summary 1"', '"secret"', numbers(0, 2), 2)
    assert opened().unfinished() == [whole]


def test_an_older_file_is_migrated_once(opened, version_1, monkeypatch):
    step = "UPDATE documents SET json = '[' || json || ']'"
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
    for _ in range(2):
        store = opened()
        assert store.document("evening") == '["old"]'
        store.close()


def test_a_migration_that_fails_loses_nothing(opened, tmp_path, version_1, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "DELETE FROM games; nonsense"])
    before = files_in(tmp_path)
    assert opened().notice == faults.DAMAGED
    assert files_in(tmp_path / "damaged-1") == before
