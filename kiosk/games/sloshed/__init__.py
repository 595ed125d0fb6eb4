"""This package puts Sloshed on the table, with its stage, buttons, wording and decks."""

from kiosk.games.poster import Poster

POSTER = Poster(
    "Sloshed",
    "Tell tall stories, and dig up your friends’ secrets.",
    "2 to 8 people",
    "sloshed",
    (255, 122, 150),
)
