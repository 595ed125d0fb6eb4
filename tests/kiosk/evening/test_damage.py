"""Whatever one value in the store has turned into, the table starts and its menus work."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from hardware.driver import SHARED
from kiosk.cli import main
from kiosk.store import PutDocument, PutGame, open_store
from tests.kiosk.tables import Bar

COLUMNS = [
    *(f"games.{name}" for name in ("game", "status", "started", "summary")),
    *("documents.json", "snapshots.json", "facts.json", "plays.count"),
]
VALUES = ["'[1e999, 1e999]'", "CAST(X'7BFF7D' AS TEXT)", "X'7B7D'", "-1e300"]


def put_aside(store=None):
    bar = Bar(store, size=(640, 360)).start("hilo", 2)
    bar.machine.flow.lobby()
    bar.step()
    return bar.calm()


@pytest.fixture(scope="module")
def sound_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")
    with closing(put_aside(open_store(folder))) as bar:
        for name in ("buttons", "wrong PINs"):
            bar.table.saves.store.write(PutDocument(name, "[]"))
    return folder / "lastcall.db"


@pytest.mark.parametrize("value", VALUES)
@pytest.mark.parametrize("column", COLUMNS)
def test_any_column_may_hold_anything(column, value, sound_file, tmp_path, capsys):
    table, name = column.split(".")
    with closing(sqlite3.connect(shutil.copy(sound_file, tmp_path))) as db:
        db.executescript(
            f"PRAGMA ignore_check_constraints = 1; UPDATE {table} SET {name} = {value}"
        )
    assert main(["history", "--state-dir", str(tmp_path)]) == 0
    capsys.readouterr()
    assert main(["history", "--json", "--state-dir", str(tmp_path)]) == 0
    assert len(json.loads(capsys.readouterr().out)) == 1
    with closing(Bar(open_store(tmp_path), size=(640, 360))) as bar:
        bar.wait(20)  # Any notice about the saves has gone by now.
        bar.sit(3).press(SHARED, "table")
        assert "Paused" in bar.text()
        assert bar.table.saves.aside() or list(tmp_path.glob("damaged-1/lastcall.db"))


def rewritten(bar, **changes):
    (saved,) = bar.table.saves.aside()
    fields = {"summary": saved.summary, "snapshot": saved.snapshot} | changes
    bar.table.saves.store.write(PutGame(saved.id, saved.game, "aside", **fields))
    return bar


def test_a_game_with_a_damaged_summary_can_still_be_picked_up():
    bar = rewritten(put_aside(), summary='{"seatz": [1, 2]}').menu(1, "Pick up a game")
    assert (bar.scene, bar.match.players) == ("play", (1, 2))


def test_a_saved_game_that_parses_but_makes_no_sense_is_refused_and_kept():
    bar = put_aside()
    snapshot = json.loads(bar.table.saves.aside()[0].snapshot)
    snapshot["state"] = json.dumps(json.loads(snapshot["state"]) | {"turn": 7})
    rewritten(bar, snapshot=json.dumps(snapshot)).menu(1, "Pick up a game")
    assert "cannot be read. It has been kept" in bar.text()
    assert len(bar.table.saves.aside()) == 1


def test_an_evening_with_a_player_in_the_wrong_seat_gives_way_to_a_new_one():
    store = Bar().sit(1).table.saves.store
    garbled = store.document("evening").replace('"seat":1', '"seat":3')
    store.write(PutDocument("evening", garbled))
    assert (Bar(store).scene, store.document("unreadable evening")) == ("attract", garbled)
