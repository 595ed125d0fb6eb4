import os

import pytest

from kiosk import cli
from kiosk.base.screen_wait import draws_without_a_desktop, wait_for_screen
from kiosk.base.systemd import Notifier
from tests.kiosk.systemd import listening, service, set_connector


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


def test_the_service_waits_when_it_is_started_as_its_unit_starts_it(tmp_path, mocker):
    arguments, environment = service(tmp_path)
    set_connector(tmp_path, "HDMI-A-1", "disconnected")
    nap = mocker.Mock(side_effect=SystemExit)
    mocker.patch.object(wait_for_screen, "__defaults__", (tmp_path, nap))
    with listening() as (notify, heard):
        mocker.patch.dict(os.environ, environment | notify, clear=True)
        with pytest.raises(SystemExit):
            cli.main(arguments)
        assert heard()[0].startswith("STATUS=Waiting for a screen")


@pytest.mark.parametrize(
    ("environment", "direct"),
    [
        ({}, True),
        ({"SDL_VIDEODRIVER": "KMSDRM", "DISPLAY": ":0"}, True),
        ({"SDL_VIDEODRIVER": "x11,kmsdrm"}, True),
        ({"SDL_VIDEODRIVER": "x11,kmsdrm", "DISPLAY": ":0"}, False),
        ({"WAYLAND_DISPLAY": "wayland-0"}, False),
        ({"SDL_VIDEODRIVER": "dummy"}, False),
    ],
)
def test_only_a_kiosk_that_draws_straight_to_the_screen_needs_one(environment, direct):
    assert draws_without_a_desktop(environment) == direct
