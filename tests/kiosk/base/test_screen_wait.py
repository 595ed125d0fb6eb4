import pytest

from kiosk.base.screen_wait import wait_for_screen
from kiosk.base.systemd import Notifier
from tests.kiosk.systemd import listening, set_connector


@pytest.mark.parametrize(
    "sockets",
    [{}, {"HDMI-A-1": "disconnected", "HDMI-A-2": "connected"}, {"Writeback-1": "unknown"}],
)
def test_there_is_no_wait_with_a_screen_or_with_nowhere_to_plug_one(tmp_path, sockets):
    for name, status in sockets.items():
        set_connector(tmp_path, name, status)
    naps = []
    wait_for_screen(Notifier(), tmp_path, naps.append)
    assert naps == []


def test_a_screen_that_is_off_is_waited_for_without_the_start_timing_out(tmp_path):
    set_connector(tmp_path, "HDMI-A-1", "disconnected")
    set_connector(tmp_path, "Writeback-1", "connected")
    later = iter(["disconnected", "unknown", "connected"])
    with listening() as (environment, heard):
        notifier = Notifier.from_environment(environment)
        wait_for_screen(
            notifier, tmp_path, lambda _: set_connector(tmp_path, "HDMI-A-1", next(later))
        )
        assert heard() == [
            "STATUS=Waiting for a screen to be connected and switched on",
            *["EXTEND_TIMEOUT_USEC=90000000"] * 3,
            "STATUS=Starting",
        ]
