"""Watches one process's memory through the attract mode and many short games."""

from collections.abc import Iterable
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from kiosk.bench.stand import Sitting, Stand
from kiosk.games import registry
from kiosk.store import open_store

#: Far fewer frames than a real table draws, but enough for every picture to be seen.
_FRAME = 0.25
_ATTRACT_SECONDS, _RESULTS_SECONDS = 50, 2
_PATIENCE = 30


class Memory(NamedTuple):
    """Resident memory in MiB."""

    after_a_tenth: float
    after_all: float
    peak: float


def measure(games: int) -> Memory:
    """The games take turns, and are saved to a real folder. Run it in a new process."""
    with TemporaryDirectory() as folder:
        store = open_store(Path(folder))
        stand, sizes = Stand("table", store), []
        _draw(stand, stand.wait(_ATTRACT_SECONDS, _FRAME))
        for count, game in enumerate(islice(cycle(registry.PACKAGES), games)):
            _draw(stand, stand.play(_short(game, full=count % 10 == 0), _FRAME))
            _draw(stand, stand.wait(_RESULTS_SECONDS, _FRAME))
            store.flush(_PATIENCE)
            sizes.append(_status("VmRSS"))
        stand.machine.close()
    return Memory(sizes[max(games // 10, 1) - 1], sizes[-1], _status("VmHWM"))


def _draw(stand: Stand, frames: Iterable[None]) -> None:
    for _ in frames:
        stand.frame()


def _short(game: str, *, full: bool) -> Sitting:
    """With every option that counts from 1, such as rounds or dice, set to 1."""
    engine = registry.load(game).engine
    fields = engine.options_type.model_fields.items()
    counts = [name for name, f in fields if any(getattr(m, "ge", 0) == 1 for m in f.metadata)]
    return Sitting(game, engine.sizes[-1 if full else 0], dict.fromkeys(counts, 1))


def _status(name: str) -> float:
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) / 1024 for line in lines if line.startswith(name))
