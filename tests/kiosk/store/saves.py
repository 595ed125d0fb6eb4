"""Short ways to fill a store, and a card that misbehaves on demand."""

import shutil
import threading

from kiosk.store import AddFacts, PutGame

TIMEOUT = 30


def put(game_id, status="running", snapshot='"secret"', game="cards"):
    return PutGame(game_id, game, status, f'"summary {game_id}"', snapshot)


def facts(game_id, start, stop):
    return AddFacts(game_id, start, numbers(start, stop))


def numbers(start, stop):
    return tuple(str(seq) for seq in range(start, stop))


def save(store, *changes):
    store.write(*changes)
    assert store.flush(TIMEOUT)


def files_in(folder):
    """All but the lock file that Windows has, which holds nothing and may not be read."""
    files = (path for path in folder.iterdir() if path.is_file() and path.suffix != ".lock")
    return {path.name: path.read_bytes() for path in files}


def pull_the_plug(folder):
    """A copy of an open store's folder, with its last commits still in the WAL."""
    return shutil.copytree(folder, folder / "copy", ignore=shutil.ignore_patterns("*-shm", "copy"))


class Card:
    """Goes in `before_commit`."""

    def __init__(self):
        self.error = None
        self.moving = threading.Event()
        self.moving.set()
        self._tries = threading.Semaphore(0)

    def __call__(self):
        error = self.error
        self._tries.release()
        assert self.moving.wait(TIMEOUT)
        if error:
            raise error

    def wait_for_tries(self, count):
        while self._tries.acquire(blocking=False):
            pass
        for _ in range(count):
            assert self._tries.acquire(timeout=TIMEOUT)
