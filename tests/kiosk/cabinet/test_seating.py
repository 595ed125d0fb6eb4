import pytest

from tests.kiosk.cabinet.files import cabinet, complaint


def seats(*places):
    """A file from places such as "top" and "top 0.3"."""
    text = ""
    for number, (edge, *position) in enumerate(map(str.split, places), start=1):
        text += f"[seats.{number}]\nedge = '{edge}'\n"
        text += "".join(f"position = {value}\n" for value in position)
    return text


def positions(*places):
    return [seat.position for seat in cabinet(seats(*places)).seats.values()]


def test_seats_with_no_position_are_spread_evenly_clockwise():
    edges = ["bottom", "bottom", "left", "left", "top", "top", "top", "right"]
    assert positions(*edges) == [0.75, 0.25, 0.75, 0.25, 0.167, 0.5, 0.833, 0.5]


def test_the_last_seat_may_share_the_first_ones_edge():
    assert positions("bottom", "top", "bottom") == [0.25, 0.5, 0.75]


def test_seat_1_may_be_anywhere():
    assert positions("right", "bottom 0.9", "bottom", "top") == [0.5, 0.9, 0.25, 0.5]


def test_seats_come_in_order_however_they_were_written():
    assert list(cabinet("seats.2.edge = 'top'\nseats.1.edge = 'left'").seats) == [1, 2]


def test_panels_may_touch():
    assert positions("top 0.35", "top 0.6", "right 0.27", "right 0.7") == [0.35, 0.6, 0.27, 0.7]


@pytest.mark.parametrize(
    ("places", "problem"),
    [
        (["bottom", "right", "top", "left"], "come as 1, 4, 3, 2"),
        (["bottom 0.2", "bottom 0.8", "top"], "come as 1, 3, 2"),
        (["top", "bottom", "top", "bottom"], "going clockwise"),
        (["top"] * 4, "room for 3"),
        (["left"] * 3, "room for 2"),
        (["top 0.4", "top 0.6"], "seats 1 and 2 would overlap"),
        (["right 0.3", "right 0.7"], "would overlap"),
        (["top 0", "top 0.3"], "would overlap"),
        (["top 0.5", "top 0.9", "top 0.4"], "would overlap"),
    ],
)
def test_seats_must_fit_and_run_clockwise(places, problem):
    assert problem in complaint(seats(*places))
