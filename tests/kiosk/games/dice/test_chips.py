from kiosk.draw.svg import Drawing
from kiosk.games.dice import chips


def test_the_tallest_pile_fits_in_its_picture():
    svg = chips._pile(chips._how_many(10**9), chips.GAME_POT)
    assert Drawing(svg, chips._PILE, chips._PILE).rasterise().get_bounding_rect().top > 0
