import io
from functools import cache
from itertools import combinations
from xml.etree import ElementTree

import pygame
import pytest

from kiosk.base import assets

NAMES = sorted(file.name.removesuffix(".svg") for file in assets.find("icons").iterdir())
BOX = 'viewBox="0 0 64 64"'
every_icon = pytest.mark.parametrize("name", NAMES)


def source(name):
    return assets.find("icons", f"{name}.svg").read_text()


def draw(svg, size):
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (size, size))


@cache
def ink(name):
    """The full-strength pixels at the smallest size that an icon is shown."""
    return pygame.mask.from_surface(draw(source(name), 28), 160)


@every_icon
def test_an_icon_is_only_paths_since_pygame_skips_text_masks_and_filters(name):
    tags = {node.tag.rpartition("}")[2] for node in ElementTree.fromstring(source(name)).iter()}
    assert tags == {"svg", "path"}


@every_icon
def test_an_icon_is_neither_empty_nor_a_filled_square(name):
    assert 0.08 < ink(name).count() / 28**2 < 0.75


@every_icon
def test_an_icon_is_white_so_that_it_takes_a_tint(name):
    pixels = pygame.image.tobytes(draw(source(name), 28), "RGBA")
    shown = [pixels[i : i + 3] for i in range(0, len(pixels), 4) if pixels[i + 3] > 64]
    assert min(b"".join(shown)) >= 245


@every_icon
def test_an_icon_stays_inside_its_box(name):
    assert BOX in source(name)
    from_afar = draw(source(name).replace(BOX, 'viewBox="-32 -32 128 128"'), 128)
    assert pygame.Rect(33, 33, 62, 62).contains(from_afar.get_bounding_rect())


def test_no_two_icons_look_alike_when_small():
    for one, other in combinations(NAMES, 2):
        shared = ink(one).overlap_area(ink(other), (0, 0))
        assert ink(one).count() + ink(other).count() - 2 * shared > 40, (one, other)
