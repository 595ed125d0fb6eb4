"""This package presents Drunkard's Dice on the table. Its rules are in `engines.dice`."""

from kiosk.draw.theme import GREEN
from kiosk.games.poster import Poster

POSTER = Poster(
    "Drunkard’s Dice",
    "Hide your dice, bluff big, and be first to shout Liar!",
    "2 to 5 players",
    "dice",
    GREEN,
)
