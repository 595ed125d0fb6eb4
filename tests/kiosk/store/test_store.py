import threading
from datetime import date, datetime

import pytest

from kiosk.store import AddFacts, PutDocument, SavedGame, limits, open_store
from tests.kiosk.store.saves import facts, numbers, put

NOON = datetime(2025, 3, 1, 12).timestamp()
DAY = 24 * 60 * 60


@pytest.fixture(params=["in memory", "on disk", "reopened"])
def after(request, opened, tmp_path):
    """A store that has taken these batches. Every kind of store must answer alike."""

    def write_all(*batches, now=lambda: NOON):
        store = opened(None if request.param == "in memory" else tmp_path, now=now)
        for batch in batches:
            store.write(*batch)
        if request.param != "reopened":
            return store
        store.close()
        return opened()

    return write_all


def statuses(store):
    return [(game.id, game.status) for game in store.unfinished()]


def test_a_new_store_is_empty_and_has_nothing_to_report(after):
    store = after()
    assert (store.document("evening"), store.unfinished(), store.plays()) == (None, [], {})
    assert (store.notice, store.trouble) == (None, None)


def test_the_last_word_on_a_document_stands(after):
    store = after(
        [PutDocument("a", "1"), PutDocument("b", "2")],
        [PutDocument("a", '"Zoë"'), PutDocument("b", None)],
    )
    assert (store.document("a"), store.document("b")) == ('"Zoë"', None)


def test_an_unfinished_game_comes_back_whole(after):
    store = after([facts(1, 0, 2), put(1)], [put(1, snapshot='"later"'), facts(1, 2, 3)])
    whole = SavedGame(1, "cards", "running", '"summary 1"', '"later"', numbers(0, 3), 3)
    assert store.unfinished() == [whole]


def test_a_seq_written_again_is_replaced(after):
    (game,) = after([put(1), facts(1, 0, 3)], [AddFacts(1, 1, ('"new"',))]).unfinished()
    assert (game.facts, game.next_seq) == (("0", '"new"', "2"), 3)


def test_only_the_last_300_facts_come_back(after):
    (game,) = after([put(1), facts(1, 0, 250)], [facts(1, 250, 500)]).unfinished()
    assert (game.facts, game.next_seq) == (numbers(200, 500), 500)


def test_a_game_whose_last_move_is_taken_back_keeps_its_facts(after):
    (game,) = after([put(1), facts(1, 0, 3)], [put(1, "finished")], [put(1)]).unfinished()
    assert game.facts == numbers(0, 3)


def test_running_one_game_puts_another_aside(after):
    assert statuses(after([put(1)], [put(2)], [put(1)])) == [(2, "aside"), (1, "running")]


def test_a_fourth_game_put_aside_finishes_the_oldest(after):
    store = after(*([put(n, "aside")] for n in range(1, 5)), [put(5)])
    assert statuses(store) == [(5, "running"), (4, "aside"), (3, "aside"), (2, "aside")]


def test_a_game_counts_as_one_play_on_the_day_it_began(after):
    times = iter([NOON, NOON, NOON + DAY, NOON + DAY, NOON + DAY])
    puts = [put(1), put(2), put(2, "finished"), put(2, "finished"), put(3, game="darts")]
    store = after(puts, now=lambda: next(times))
    assert store.plays() == {date(2025, 3, 1): {"cards": 2}, date(2025, 3, 2): {"darts": 1}}


def test_the_oldest_days_of_plays_are_forgotten(after, monkeypatch):
    monkeypatch.setattr(limits, "DAYS_OF_PLAYS", 2)
    times = (NOON + n * DAY for n in range(3))
    store = after([put(1)], [put(2)], [put(3)], now=lambda: next(times))
    assert list(store.plays()) == [date(2025, 3, 2), date(2025, 3, 3)]


def test_a_game_id_is_never_given_twice(after):
    store = after([put(1, "finished")], [put(2, "finished")])
    assert [store.new_game_id(), store.new_game_id()] == [3, 4]


def test_facts_for_an_unknown_game_refuse_the_whole_batch(after):
    store = after()
    with pytest.raises(ValueError, match="game 7"):
        store.write(PutDocument("a", "1"), facts(7, 0, 1))
    assert store.document("a") is None


def test_a_store_in_memory_saves_at_once_with_no_thread():
    threads = set(threading.enumerate())
    store = open_store(None)
    assert [store.write(put(1)), store.write(put(2)), store.saved] == [1, 2, 2]
    assert store.flush(0)
    assert set(threading.enumerate()) <= threads


def test_printing_a_game_shows_no_secret(after):
    assert "secret" not in repr([put(1), after([put(1)]).unfinished()])
