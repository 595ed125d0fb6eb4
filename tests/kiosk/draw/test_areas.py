from hypothesis import given
from hypothesis import strategies as st
from pygame import Mask, Rect

from kiosk.draw import areas

RECTS = st.builds(Rect, *[st.integers(0, 400)] * 4)


def mask(rects):
    whole = Mask((800, 800))
    for rect in filter(None, rects):
        whole.draw(Mask(rect.size, fill=True), rect.topleft)
    return whole


@given(st.lists(RECTS, max_size=12))
def test_the_areas_cover_every_changed_pixel(rects):
    changed = mask(rects)
    assert changed.overlap_area(mask(areas.covering(rects)), (0, 0)) == changed.count()


def test_neighbours_are_merged_and_distant_rectangles_are_not():
    near, far = [Rect(0, 0, 40, 40), Rect(50, 0, 40, 40)], Rect(700, 700, 40, 40)
    assert areas.covering([*near, far]) == [Rect(0, 0, 90, 40), far]


def test_a_large_overlap_is_painted_once():
    cross = [Rect(0, 250, 800, 300), Rect(250, 0, 300, 800)]
    assert sum(map(areas.size, areas.covering(cross))) == mask(cross).count()
