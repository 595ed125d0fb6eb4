"""This module lists the art to rasterise on idle frames, so that it is ready when needed."""

from collections.abc import Iterator

from engines.dice.view import DiceView
from kiosk.draw.preload import DrawCall
from kiosk.draw.theme import seat_colour
from kiosk.games.dice import chips, dice, glasses, rolling, showdown
from kiosk.games.dice.tavern import draw_tray

#: The sizes of the trays that hold the stake or claim, the showdown's tally and a served drink.
_TRAYS = ((760, 330), (570, 330), (520, 436), (740, 440))


def draw_calls(view: DiceView) -> Iterator[DrawCall]:
    colours = [seat_colour(seat) for seat in view.players]
    for colour in colours:
        yield rolling.draw_every_pose, colour
    for size in _TRAYS:
        yield draw_tray, 0, 0, *size
    for colour in (chips.ROUND_POT, chips.GAME_POT):
        yield chips.draw_every_pile, colour
    yield showdown.draw_blast, 0
    yield (glasses.draw_wheel,)
    yield dice.draw_claim, 1, 1, 184
    for colour in colours:
        yield draw_tray, 0, 0, 520, 420, colour
