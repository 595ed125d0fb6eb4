"""This package presents Higher or Lower on the table. Its rules are in `engines.hilo`."""

from kiosk.draw.theme import VIOLET
from kiosk.games.poster import Poster

POSTER = Poster(
    "Higher or Lower",
    "Call the next number. Spend your points on trouble.",
    "2 to 8 players",
    "hilo",
    VIOLET,
)
