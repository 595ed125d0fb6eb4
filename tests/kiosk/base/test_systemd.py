import os

import pytest

from kiosk.base.systemd import Notifier
from tests.kiosk.systemd import listening


@pytest.mark.parametrize("path", [None, "notify"], ids=["abstract", "file"])
def test_systemd_hears_of_the_start_the_status_and_the_stop(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with listening(path) as (environment, heard):
        notifier = Notifier.from_environment(environment)
        notifier.ready()
        notifier.status("In the\nlobby")
        notifier.stopping()
        assert heard() == ["READY=1", "STATUS=In the lobby", "STOPPING=1"]


@pytest.mark.parametrize(
    ("watchdog", "beats"),
    [
        ({"WATCHDOG_USEC": "20000000"}, 4),
        ({"WATCHDOG_USEC": "20000000", "WATCHDOG_PID": str(os.getpid())}, 4),
        ({"WATCHDOG_USEC": "20000000", "WATCHDOG_PID": str(os.getpid() + 1)}, 0),
        ({"WATCHDOG_USEC": "soon"}, 0),
        ({}, 0),
    ],
)
def test_our_own_watchdog_is_fed_four_times_a_period_however_many_frames(watchdog, beats):
    with listening() as (environment, heard):
        notifier = Notifier.from_environment(environment | watchdog)
        for frame in range(20 * 60):
            notifier.alive(frame / 60)
        assert heard() == ["WATCHDOG=1"] * beats


def test_outside_a_service_no_socket_is_opened(mocker):
    opened = mocker.patch("socket.socket")
    notifier = Notifier.from_environment({"WATCHDOG_USEC": "1"})
    notifier.ready()
    notifier.alive(0)
    opened.assert_not_called()


def test_a_systemd_that_stops_listening_is_logged_once_and_blocks_nothing(caplog):
    with listening() as (environment, _):
        notifier = Notifier.from_environment(environment)
        for _ in range(2000):
            notifier.ready()
    notifier.stopping()
    assert caplog.text.count("Cannot reach systemd") == 1
