from hardware.driver import SHARED
from kiosk.cabinet import Cabinet, load
from kiosk.cabinet.outages import sentences
from tests.kiosk.cabinet.files import EXAMPLES
from tests.kiosk.tables import Bar


def test_each_cause_names_its_own_seats():
    assert sentences({3: "wet", 2: "unplugged", 1: "wet"}, Cabinet()) == [
        "Seats 1, 3 are out: wet",
        "Seat 2 is out: unplugged",
    ]


def test_seat_zero_is_the_panel_only_where_there_is_one():
    assert sentences({SHARED: "wet"}, Cabinet()) == ["The panel is out: wet"]
    assert sentences({SHARED: "wet"}, load(EXAMPLES["gpio-5-seats"])) == [
        "The table button is out: wet"
    ]


def test_the_banner_gives_each_cause_in_turn(mocker):
    bar, seen = Bar().sit(3), set()
    mocker.patch.object(bar.machine.rig, "outages", return_value={1: "wet", 2: "unplugged"})
    for _ in range(20):
        bar.wait(1)
        seen |= {line for line in bar.show()["text"] if " out: " in line}
    assert seen == {"Seat 1 is out: wet", "Seat 2 is out: unplugged"}
