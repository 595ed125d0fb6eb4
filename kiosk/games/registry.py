"""The registry lists the games by id, in the lobby's order.

Until a game is chosen, only its poster is imported.
"""

from importlib import import_module

from kiosk.cabinet.settings import Settings
from kiosk.games.game import Game
from kiosk.games.poster import Poster

#: Each package has a `POSTER`, and a module `game` with a `GAME`.
PACKAGES = {
    "hilo": "kiosk.games.hilo",
    "dice": "kiosk.games.dice",
    "sloshed": "kiosk.games.sloshed",
}


def poster(game: str) -> Poster:
    found: Poster = import_module(PACKAGES[game]).POSTER
    return found


def load(game: str) -> Game:
    found: Game = import_module(f"{PACKAGES[game]}.game").GAME
    return found


def enabled(settings: Settings) -> list[str]:
    """Return the games that the owner has enabled, or all of them if none is enabled."""
    return [game for game in PACKAGES if settings.game(game).enabled] or list(PACKAGES)
