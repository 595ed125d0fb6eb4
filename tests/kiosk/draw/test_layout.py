from itertools import combinations

import pytest
from pygame import Rect

from kiosk.draw import layout, spare_room
from kiosk.draw.canvas import Canvas
from tests.kiosk.tables import Bar

SHAPES = [(1920, 1080), (1920, 1125), (1920, 1440), (2560, 1080)]


def box(place, width, height):
    size = (width * place.zoom, height * place.zoom)
    rect = Rect(0, 0, *(size[::-1] if place.turns % 2 else size))
    rect.center = (place.x, place.y)
    return rect


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("count", range(1, 9))
def test_panels_and_stage_keep_apart_and_on_the_screen(count, shape):
    seats, screen = range(1, count + 1), box(layout.Place(0, 0), *shape)
    for places in (layout.upright(seats, *shape), layout.flat(layout.spread(seats), 1, *shape)):
        boxes = [box(p, layout.PANEL_WIDTH, layout.PANEL_HEIGHT) for p in places.panels.values()]
        boxes.append(
            box(places.stage, layout.STAGE_WIDTH, layout.STAGE_HEIGHT + layout.STATUS_HEIGHT)
        )
        assert all(screen.contains(one) for one in boxes)
        assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


def assert_all_fits(places, shape):
    boxes = [box(p, *places.sizes.get(seat, layout.FULL)) for seat, p in places.panels.items()]
    boxes += [box(places.corner, layout.CORNER_SIZE, layout.CORNER_SIZE)] if places.corner else []
    boxes += [box(places.side, *layout.SIDE_SIZE)] if places.side else []
    boxes += [box(places.bar, places.bar_width, layout.BAR_HEIGHT)] if places.bar else []
    # The status line is narrower than the stage, so only the stage itself must be kept clear.
    stage = places.stage._replace(y=places.stage.y - places.stage.zoom * layout.STATUS_HEIGHT / 2)
    boxes.append(box(stage, layout.STAGE_WIDTH, layout.STAGE_HEIGHT - 8))
    assert all(box(layout.Place(0, 0), *shape).contains(one) for one in boxes)
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("count", range(9))
def test_the_sofa_has_room_for_a_join_code_and_a_stage_that_is_never_shrunk(count, shape):
    size = layout.SMALL_WITH_KEYS if count <= layout.IN_A_ROW else layout.SMALL
    with_corner = layout.sofa(range(1, count + 1), size, *shape, bar=True, corner=True)
    plain = layout.sofa(range(1, count + 1), size, *shape, bar=True, corner=False)
    for places in (with_corner, layout.with_side(plain, shape[0])):
        assert_all_fits(places, shape)
        assert places.stage.zoom > 1


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("wired", range(1, 9))
def test_a_flat_table_finds_room_for_every_guest_with_a_phone(wired, shape):
    placed = layout.flat(layout.spread(range(1, wired + 1)), 1, *shape)
    places = spare_room.filled(placed, range(wired + 1, 9), *shape, corner=True)
    assert (list(places.panels), bool(places.corner)) == (list(range(1, 9)), True)
    assert_all_fits(places, shape)


def test_the_stage_faces_the_long_side_nearer_the_acting_player():
    spots = {1: ("bottom", 0.5), 2: ("left", 0.2), 3: ("top", 0.5), 4: ("right", 0.8)}
    assert [layout.flat(spots, seat, 1920, 1080).stage.turns for seat in spots] == [0, 2, 2, 0]


def test_an_empty_seat_keeps_its_place_at_a_cabinet():
    edges = {"1": {"edge": "bottom"}, "2": {"edge": "left"}, "3": {"edge": "top"}}
    bar = Bar(cabinet={"seats": edges})
    places = bar.machine.picture().anchors
    assert bar.sit(1, 3).tap(1, "Start").machine.picture().anchors == places


@pytest.mark.parametrize(("number", "marks"), [(6, 1), (9, 1), (68, 1), (67, 0), (11, 0)])
def test_a_number_that_reads_as_another_upside_down_is_underlined(number, marks):
    bar = Bar(layout="table")
    picture = bar.machine.picture()
    canvas = Canvas(picture, [], Rect(0, 0, 1920, 1080), (960, 540), 1)
    canvas.number(number, 0, 0, 100)
    assert len(canvas.sprites) == 1 + marks
