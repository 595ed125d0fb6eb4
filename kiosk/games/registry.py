"""The games by id, in the lobby's order. Only a game's poster is imported before it is chosen."""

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
    """The games that the owner offers. If every one is switched off, that is all of them."""
    return [game for game in PACKAGES if settings.game(game).enabled] or list(PACKAGES)
