"""A game's lessons and rules, as rows of a menu."""

from collections.abc import Iterator

from kiosk.evening.terms import Terms
from kiosk.games.game import Game
from kiosk.sheets.menu import Row
from kiosk.sheets.pages import Pages


def rows(game: Game, terms: Terms, seat: int) -> Iterator[Row]:
    title, colour = game.poster.title, game.poster.colour
    yield Row(
        "How to play",
        detail=f"{title}, in a few pictures.",
        icon="question",
        opens=lambda: Pages(seat, game.lessons(terms), colour),
    )
    yield Row(
        "Rules",
        detail=f"The rules of {title}.",
        icon="rules",
        opens=lambda: Pages(seat, game.rules(terms), colour),
    )
