"""Drunkard's Dice at the table."""

from kiosk.draw.theme import GREEN
from kiosk.games.poster import Poster

POSTER = Poster(
    "Drunkard’s Dice",
    "Hide your dice, bluff big, and be first to shout Liar!",
    "2 to 5 players",
    "dice",
    GREEN,
)
