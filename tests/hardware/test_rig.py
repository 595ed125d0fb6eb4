import pytest

from hardware.driver import Button, Control, Driver, Edge, Lamps
from hardware.rig import Rig


@pytest.fixture
def drivers(mocker):
    return mocker.Mock(spec=Driver), mocker.Mock()


def test_edges_are_merged_in_time_order_and_a_tie_keeps_down_before_up(drivers):
    one, two = Control(1, Button.OK), Control(2, Button.OK)
    early, down, up = Edge(two, True, 1), Edge(one, True, 2), Edge(one, False, 2)
    drivers[0].poll.return_value, drivers[1].poll.return_value = [down, up], [early]
    assert Rig(drivers).poll() == [early, down, up]


def test_events_go_only_to_drivers_that_take_them(drivers):
    Rig(drivers).feed("event")
    drivers[1].feed.assert_called_once_with("event")


def test_every_driver_is_told_the_lamps(drivers):
    Rig(drivers).light(Lamps())
    assert [driver.light.call_count for driver in drivers] == [1, 1]


def test_outages_are_gathered(drivers):
    drivers[0].outages.return_value, drivers[1].outages.return_value = {1: "gone"}, {4: "silent"}
    assert Rig(drivers).outages() == {1: "gone", 4: "silent"}


def test_a_driver_that_fails_to_close_leaves_no_other_open(drivers):
    drivers[1].close.side_effect = OSError("stuck")
    with pytest.raises(OSError, match="stuck"):
        Rig(drivers).close()
    drivers[0].close.assert_called_once()
