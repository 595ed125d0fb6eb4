from hardware.debounce import QUIET, SPIKE
from hardware.driver import PANEL, SHARED, Button, Control
from hardware.mock import ManualClock, MockButtons


def test_every_control_has_a_pin_of_its_own():
    clock = ManualClock()
    buttons = MockButtons(clock)
    controls = [Control(seat, button) for seat in range(9) for button in (*PANEL, Button.CUP)]
    for control in [*controls, Control(SHARED, Button.TABLE)]:
        for down, wait in ((True, SPIKE), (False, QUIET)):
            buttons.set(control, down)
            clock.advance(wait)
            assert [edge[:2] for edge in buttons.driver.poll()] == [(control, down)]


def test_two_mock_tables_share_nothing():
    clock = ManualClock()
    one, other = MockButtons(clock), MockButtons(clock)
    one.set(Control(1, Button.OK), True)
    clock.advance(1)
    assert other.driver.poll() == []
    other.driver.close()
    assert len(one.driver.poll()) == 1
