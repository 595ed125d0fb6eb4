import os
import shutil
from argparse import Namespace
from types import SimpleNamespace

import pygame
import pytest

from hardware.gpio import GpioError
from kiosk.cli.commands import doctor
from kiosk.store import open_store
from tests.kiosk.store.saves import put
from tests.kiosk.systemd import set_connector

ON_PINS = "[shared.gpio]\nleft = 2\nok = 8\nright = 14\ncall = 20\npeek = 21"
ON_USB = "[shared.usb]\nleft = 0\nok = 1\nright = 2\ncall = 3\npeek = 4"
DEVICES = ["dri/card1", "dri/renderD128", "input/event0", "snd/pcmC0D0p", "gpiochip0", "ttyACM0"]


class Pi:
    """A healthy Pi in a folder, for each test to break in one way."""

    def __init__(self, root, mocker, capsys):
        self.root, self._capsys, self.barred = root, capsys, set()
        set_connector(root / "sys/class/drm", "HDMI-A-1", "connected")
        for device in DEVICES:
            self.write(f"dev/{device}")
        self.write("cabinet.toml", ON_PINS)
        mocker.patch.dict(os.environ, DISPLAY="", WAYLAND_DISPLAY="", LOGNAME="lastcall")
        mocker.patch("sys.platform", "linux")
        mocker.patch("os.access", lambda path, _: path.name not in self.barred)
        self.user = mocker.patch("os.geteuid", return_value=999)
        self.mixer = mocker.patch("pygame.mixer")
        self.library = mocker.patch("kiosk.cli.checkup.devices.find_library")
        self.pins = mocker.patch("kiosk.cli.checkup.wiring.pi_pins")
        self.picos = mocker.patch("kiosk.cli.checkup.wiring.pico_ports", return_value=[])
        self.disk = mocker.patch("shutil.disk_usage").return_value
        self.disk.free = 10**10

    def write(self, name, text=""):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def says(self, status, *phrases):
        args = Namespace(config=self.root / "cabinet.toml", state_dir=self.root / "state")
        returned = doctor.run(args, self.root)
        report = " ".join(self._capsys.readouterr().out.split())
        assert returned == status, report
        assert all(phrase in report for phrase in phrases), report
        return report


@pytest.fixture
def pi(tmp_path, mocker, capsys):
    return Pi(tmp_path, mocker, capsys)


def test_a_healthy_table_passes_every_check_and_is_not_changed(pi):
    before = set(pi.root.rglob("*"))
    topics = ["Display", "Sound", "Permissions", "Cabinet file", "GPIO", "Ports", "State folder"]
    assert "warn" not in pi.says(0, *(f"ok {topic}" for topic in topics))
    assert set(pi.root.rglob("*")) == before


def test_a_screen_that_is_off_fails(pi):
    set_connector(pi.root / "sys/class/drm", "HDMI-A-1", "disconnected")
    pi.says(1, "no screen on HDMI-A-1", "Switch the screen on", "1 to mend")


def test_a_graphics_driver_is_needed_only_without_a_desktop(pi):
    shutil.rmtree(pi.root / "sys")
    pi.says(1, "dtoverlay=vc4-kms-v3d")
    os.environ["WAYLAND_DISPLAY"] = "wayland-0"
    pi.says(0, "A desktop is running")


def test_a_missing_library_names_its_package(pi):
    pi.library.side_effect = lambda name: name != "gbm"
    pi.says(1, "sudo apt install libgbm1`")


def test_the_other_pygame_fails(pi, monkeypatch):
    monkeypatch.delattr(pygame, "IS_CE")
    pi.says(1, "install pygame-ce alone")


def test_silence_is_only_a_warning_and_its_mend_fits_its_cause(pi):
    pi.mixer.init.side_effect = pygame.error("no device")
    pi.says(0, "warn Sound", "asound.conf")
    pi.barred.add("pcmC0D0p")
    pi.says(0, "usermod -aG audio lastcall")
    shutil.rmtree(pi.root / "dev/snd")
    pi.says(0, "USB sound adapter")


@pytest.mark.parametrize(
    ("device", "group"),
    [("card1", "video"), ("renderD128", "render"), ("event0", "input"), ("gpiochip0", "gpio")],
)
def test_a_device_that_is_barred_names_its_group(pi, device, group):
    pi.barred.add(device)
    pi.says(1, f"usermod -aG {group} lastcall")


def test_root_is_told_to_ask_as_the_service(pi):
    pi.user.return_value = 0
    pi.says(0, "sudo -u lastcall")


def test_pins_matter_only_if_the_cabinet_uses_them(pi):
    pi.pins.side_effect = GpioError("lgpio is missing; install python3-lgpio")
    pi.says(1, "Install python3-lgpio.")
    (pi.root / "cabinet.toml").unlink()
    pi.says(0, "wizard will write it", "No pins are used")


def test_the_pins_are_checked_from_a_folder_that_cannot_be_entered_again(pi, mocker):
    mocker.patch("os.chdir", side_effect=[None, PermissionError()])
    pi.says(0, "The GPIO chip opens")


@pytest.mark.parametrize(
    ("file", "complaint"),
    [
        ("dev/i2c-1", "I2C is on, and takes GPIO2."),
        ("dev/spidev0.0", "SPI is on, and takes GPIO8."),
        ("proc/cmdline", "Serial Port is on, and takes GPIO14."),
    ],
)
def test_an_interface_that_takes_a_wired_pin_fails(pi, file, complaint):
    pi.write(file, "console=ttyS0,115200 console=tty1")
    pi.says(1, complaint, "raspi-config")


def test_a_board_must_be_plugged_in_and_allowed(pi):
    pi.write("cabinet.toml", "[shared]\nboard = true")
    pi.says(1, "no board on any USB port")
    pi.picos.return_value = [str(pi.root / "dev/ttyACM0")]
    pi.says(0, "ttyACM0")
    pi.barred.add("ttyACM0")
    pi.says(1, "usermod -aG dialout")


def test_an_encoder_must_be_plugged_in(pi):
    pi.write("cabinet.toml", ON_USB)
    pi.says(1, "0 plugged in, 1 in the cabinet file")
    pi.write("dev/input/js0")
    pi.says(0)


def test_a_faulty_cabinet_file_gives_its_line_and_the_other_checks_go_on(pi):
    pi.write("cabinet.toml", "[sound]\nvolum = 3")
    pi.says(1, "line 2", "warn GPIO Not checked", "ok State folder")


def test_saves_are_counted_beside_a_running_kiosk(pi):
    store = open_store(pi.root / "state")
    store.write(put(1))
    store.flush(30)
    pi.says(0, "state: 1.")
    store.close()


def test_damaged_saves_fail_until_they_are_set_aside(pi):
    pi.write("state/lastcall.db", "junk" * 100)
    pi.says(1, "not a database")
    open_store(pi.root / "state").close()
    pi.says(0, "set aside in damaged-1")


@pytest.mark.parametrize(("free", "status"), [(50_000_000, 0), (0, 1)])
def test_little_room_is_a_warning_and_none_fails(pi, free, status):
    pi.disk.free = free
    pi.says(status, "Make room")


def test_a_state_folder_that_cannot_be_written_says_why(pi, mocker):
    pi.write("state")
    pi.says(1, "is not a folder")
    (pi.root / "state").unlink()
    pi.barred.add(pi.root.name)
    pi.says(1, "may not write to")
    mocker.patch("os.statvfs", return_value=SimpleNamespace(f_flag=os.ST_RDONLY))
    pi.says(1, "read-only disk")


def test_the_overlay_file_system_is_a_warning(pi):
    pi.write("proc/cmdline", "overlayroot=tmpfs quiet")
    pi.says(0, "forgets saves")
