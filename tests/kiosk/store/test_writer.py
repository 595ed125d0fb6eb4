import errno
import tracemalloc

import pytest

from kiosk.store import PutDocument, faults, past_games
from tests.kiosk.store.saves import TIMEOUT, Card, facts, numbers, put, save


@pytest.fixture
def card():
    return Card()


@pytest.fixture
def store(opened, card):
    yield opened(before_commit=card)
    card.moving.set()


def test_a_stalled_disk_holds_up_neither_writes_nor_reads(store, card, tmp_path):
    save(store, put(1))
    card.moving.clear()
    for seq in range(50):
        ticket = store.write(PutDocument("move", str(seq)), facts(1, seq, seq + 1))
    assert (store.document("move"), store.unfinished()[0].next_seq) == ("49", 50)
    assert (store.flush(0), store.saved, next(past_games(tmp_path)).facts) == (False, 1, ())
    card.moving.set()
    assert store.flush(TIMEOUT)
    assert (store.saved, next(past_games(tmp_path)).facts) == (ticket, numbers(0, 50))


@pytest.mark.parametrize(
    ("number", "trouble"),
    [(errno.ENOSPC, faults.FULL), (errno.EROFS, faults.READ_ONLY), (errno.EIO, faults.FAILING)],
)
def test_a_failing_disk_is_explained_and_then_caught_up(store, card, tmp_path, number, trouble):
    card.error = OSError(number, "no")
    store.write(put(1), facts(1, 0, 400))
    card.wait_for_tries(2)
    store.write(put(1, "finished"), put(2), facts(2, 0, 2))
    card.wait_for_tries(2)
    assert (store.trouble, store.saved, list(past_games(tmp_path))) == (trouble, 0, [])
    card.error = None
    assert store.flush(TIMEOUT)
    assert store.trouble is None
    assert [game.facts for game in past_games(tmp_path)] == [numbers(0, 2), numbers(0, 400)]


def test_memory_does_not_grow_with_the_moves_that_wait_for_the_disk(store, card):
    card.moving.clear()
    tracemalloc.start()
    for move in range(300):
        store.write(put(1, snapshot=f'"{move:>100000}"'))
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 1_000_000


def test_closing_saves_what_is_queued_and_takes_no_more(store, opened):
    store.write(PutDocument("a", "1"))
    store.close()
    assert opened().document("a") == "1"
    with pytest.raises(ValueError, match="closed"):
        store.write(put(1))


def test_closing_on_a_dead_disk_says_what_was_lost(store, card, caplog):
    card.error = OSError(errno.EIO, "no")
    store.write(put(1))
    store.close()
    assert "1 changes unsaved" in caplog.text
