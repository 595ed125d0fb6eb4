import weakref

import pygame
import pytest
from pygame import SRCALPHA, Surface

from kiosk.draw import shapes
from kiosk.draw.cache import SurfaceCache


@pytest.fixture
def cache():
    return SurfaceCache(2**20)


@pytest.fixture
def square(cache):
    return cache.cached(lambda side, name: Surface((side, side), SRCALPHA))


def test_a_surface_is_made_once(cache, square):
    assert not cache.holds(square, 10, "a")
    assert square(10, "a") is square(10, "a")
    assert cache.holds(square, 10, "a")
    assert square(10, "a") is not square(10, "b")


def test_one_that_is_in_use_stays_while_others_are_pushed_out(square):
    used, unused = square(200, "used"), square(200, "unused")
    for number in range(30):
        square(200, number)
        assert square(200, "used") is used
    assert square(200, "unused") is not unused


def test_art_outlasts_any_amount_of_what_is_cheap_to_make():
    pygame.display.init()
    pygame.display.set_mode((8, 8))
    drawing = '<circle r="9"/>', (20, 20), (20, 20)
    art = shapes.art(*drawing)
    for width in range(1000, 1030):
        shapes.box(width, 1000, 4, (1, 2, 3), None, 1)
    assert shapes.art(*drawing) is art


def test_tiny_ones_cannot_pile_up(square):
    first = weakref.ref(square(1, "speck"))
    for number in range(2000):
        square(1, number)
    assert first() is None
