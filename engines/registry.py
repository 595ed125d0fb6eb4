"""The games by id. Each is imported only when it is asked for."""

from importlib import import_module

from engines.game import AnyEngine

#: Each module has an `ENGINE`.
MODULES = {
    "hilo": "engines.hilo",
    "dice": "engines.dice",
    "sloshed": "engines.sloshed",
}


def load(game: str) -> AnyEngine:
    engine: AnyEngine = import_module(MODULES[game]).ENGINE
    return engine
