import weakref

from pygame import SRCALPHA, Surface

from kiosk.draw.cache import cached


@cached
def square(side, name):
    return Surface((side, side), SRCALPHA)


def flood(side, count):
    for number in range(count):
        square(side, number)


def test_a_surface_is_made_once():
    assert square(10, "a") is square(10, "a")
    assert square(10, "a") is not square(10, "b")


def test_large_surfaces_push_out_one_another_but_no_small_one():
    small, large = square(20, "letter"), square(500, "card")
    flood(500, 30)
    assert square(20, "letter") is small
    assert square(500, "card") is not large


def test_one_that_is_in_use_stays():
    large = square(500, "card")
    for number in range(30):
        square(500, number)
        assert square(500, "card") is large


def test_tiny_ones_cannot_pile_up():
    first = weakref.ref(square(1, "speck"))
    flood(1, 5000)
    assert first() is None
