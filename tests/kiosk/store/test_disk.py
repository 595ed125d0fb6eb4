import sqlite3
from contextlib import closing

from kiosk.store import AddFacts, PutDocument, limits, past_games
from tests.kiosk.store.saves import facts, files_in, numbers, pull_the_plug, put, save


def holds(folder, word):
    return any(word.encode() in data for data in files_in(folder).values())


def secret(game_id, length=1):
    return f'"{f"<hand of {game_id}>" * length}"'


def test_a_finished_game_leaves_no_secret_in_any_file(opened, tmp_path):
    store = opened()
    # Snapshots that grow and shrink move about within pages, between them, and off them.
    for length in (1, 90, 2000, 150, 7):
        save(store, *(put(n, "aside", secret(n, length * n)) for n in (1, 2, 3)))
    for game_id in (2, 1, 3):
        assert holds(tmp_path, f"hand of {game_id}")
        save(store, put(game_id, "finished", secret(game_id)))
        assert not holds(tmp_path, f"hand of {game_id}")


def test_finishing_one_game_keeps_the_secrets_of_another(opened):
    store = opened()
    save(store, put(1, "aside", secret(1)), put(2))
    save(store, put(2, "finished"))
    store.close()
    assert [game.snapshot for game in opened().unfinished()] == [secret(1)]


def test_a_game_aside_for_too_long_loses_its_secrets(opened, tmp_path):
    store = opened()
    for game_id in range(1, 5):
        save(store, put(game_id, "aside", secret(game_id)))
    assert not holds(tmp_path, "hand of 1")


def test_an_erasure_put_off_by_a_reader_is_done_later_even_after_a_power_cut(opened, tmp_path):
    store = opened()
    save(store, put(1, snapshot=secret(1)))
    with closing(sqlite3.connect(tmp_path / "lastcall.db")) as reader:
        reader.executescript("BEGIN; SELECT * FROM games")
        save(store, put(1, "finished"))
        copy = pull_the_plug(tmp_path)
        assert holds(copy, "hand of 1")
    save(store, PutDocument("a", "1"))
    opened(copy)
    assert not holds(tmp_path, "hand of 1")
    assert not holds(copy, "hand of 1")


def test_the_file_stops_growing(opened, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FINISHED_GAMES", 3)
    store = opened()
    sizes = []
    for game_id in range(1, 31):
        save(store, put(game_id), facts(game_id, 0, 1000))
        save(store, put(game_id, "finished"))
        sizes.append((tmp_path / "lastcall.db").stat().st_size)
    assert [game.id for game in past_games(tmp_path)] == [30, 29, 28]
    assert sizes[-1] <= sizes[9] + 2 * 4096


def test_an_endless_game_keeps_its_latest_facts(opened, tmp_path):
    store = opened()
    save(store, put(1), facts(1, 0, 1500))
    save(store, facts(1, 1500, 3000))
    with closing(sqlite3.connect(tmp_path / "lastcall.db")) as db:
        assert db.execute("SELECT count(*) FROM facts").fetchone() == (2000,)
    assert next(past_games(tmp_path)).facts == numbers(1000, 3000)


def test_the_wal_stays_small_through_a_long_game(opened, tmp_path):
    store = opened()
    for seq in range(40):
        save(store, put(1), AddFacts(1, seq, (f'"{"x" * 100_000}"',)))
    assert (tmp_path / "lastcall.db-wal").stat().st_size <= limits.WAL_BYTES
