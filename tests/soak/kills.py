"""Kills a playing kiosk, again and again. Each time, the next must have every move that showed."""

import os
import random
import signal
import time
import traceback
from collections import Counter
from hashlib import sha256

from kiosk.games import registry
from kiosk.store import PutGame, open_store
from tests.kiosk.tables import Bar

_SHORT_GAMES = {
    "hilo": {"rounds": 2, "event_chance": 20},
    "dice": {"dice": 2},
    "sloshed": {"rounds": 1},
}
_OVER = "over"


def run(count, seed, folder):
    chance, games = random.Random(seed), list(registry.PACKAGES)
    for game in games:
        registry.load(game)
    allowed, tally = {game: [_OVER] for game in games}, Counter()
    for kill in range(count):
        game = games[kill % len(games)]
        found, *lines = _one_life(game, folder / game, chance)
        assert found[1] in allowed[game], f"kill {kill}: {game} lost a move that was shown"
        allowed[game] = [found[1]]
        for word, state in lines:
            assert word in ("made", "shown"), f"kill {kill}: {game} failed"
            allowed[game] = [*allowed[game], state] if word == "made" else [state]
            tally[word] += 1
        tally["mid-save"] += len(allowed[game]) > 1
    return (
        f"{count} kills, {tally['mid-save']} of them between a move and its showing; "
        f"{tally['made']:,} moves; none that was shown was lost"
    )


def _one_life(game, folder, chance):
    seed, (ours, theirs) = chance.randrange(2**32), os.pipe()
    if (child := os.fork()) == 0:
        try:
            _play(
                game,
                folder,
                seed,
                lambda *words: os.write(theirs, " ".join(words).encode() + b"\n"),
            )
        finally:
            traceback.print_exc()
            os.write(theirs, b"failed here\n")
            os._exit(1)
    os.close(theirs)
    with os.fdopen(ours) as pipe:
        # After some moves, and then some way into the next.
        lines = [pipe.readline() for _ in range(chance.randrange(1, 40))]
        deadline = time.monotonic() + chance.random() ** 2 * 0.02
        while time.monotonic() < deadline:
            pass
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        return [line.split() for line in (*lines, *pipe) if line]


def _play(game, folder, seed, say):
    store = open_store(folder)
    assert not store.notice, store.notice
    latest = next(iter(store.unfinished()), None)
    say("found", _mark(latest))
    write, unshown = store.write, []

    def telling(*changes):
        for put in (change for change in changes if isinstance(change, PutGame)):
            unshown.append(_mark(put))
            say("made", unshown[-1])
        return write(*changes)

    store.write = telling
    bar = Bar(store, seed=seed)
    bar.disk_timeout = 30
    if latest:
        bar.tap(bar.table.evening.people[0], "Carry on")
    while True:
        if bar.scene != "play":
            bar.start(game, 2 + seed % 4, **_SHORT_GAMES.get(game, {}))
        for _ in bar.guests_play(seed):
            if (
                unshown
                and not bar.machine.waiting_for_save
                and not bar.table.saves.overdue(bar.clock())
            ):
                say("shown", unshown[-1])
                unshown.clear()


def _mark(game):
    """Stands for all that is stored of a game: its state, its players and its history."""
    if game is None or game.status == "finished":
        return _OVER
    return sha256(game.snapshot.encode()).hexdigest()[:16]
