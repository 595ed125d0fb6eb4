"""Higher or Lower at the table."""

from kiosk.draw.theme import VIOLET
from kiosk.games.poster import Poster

POSTER = Poster(
    "Higher or Lower",
    "Call the next number. Spend your points on trouble.",
    "2 to 8 players",
    "hilo",
    VIOLET,
)
