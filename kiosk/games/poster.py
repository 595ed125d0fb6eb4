"""A poster is what the lobby shows of a game that has not been chosen yet."""

from typing import NamedTuple

from kiosk.draw.theme import Colour


class Poster(NamedTuple):
    title: str
    #: About 60 letters. It may use the markup of `Terms.say`.
    tagline: str
    players: str
    icon: str
    colour: Colour
