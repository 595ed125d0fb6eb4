import os
import shutil
from argparse import Namespace
from types import SimpleNamespace

import pygame
import pytest

from hardware.gpio import GpioError
from kiosk.base.errors import UserError
from kiosk.base.status import Publisher, Status
from kiosk.cli.commands import doctor
from kiosk.store import open_store
from tests.kiosk.store.saves import put
from tests.kiosk.systemd import service, set_connector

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
        self.write("proc/asound/cards", " 0 [Device         ]: USB-Audio - Loud Speaker")
        self.args = Namespace(config=root / "cabinet.toml", state_dir=root / "state")
        mocker.patch.dict(os.environ, DISPLAY="", WAYLAND_DISPLAY="", LOGNAME="lastcall")
        mocker.patch.dict(os.environ, SDL_AUDIODRIVER="alsa", RUNTIME_DIRECTORY="")
        mocker.patch("kiosk.cli.checkup.wiring.header_chip", return_value=0)
        self.held = mocker.patch("kiosk.cli.checkup.wiring.holders", return_value={})
        self.systemctl = mocker.patch("kiosk.cli.checkup.table.subprocess.run").return_value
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

    def install(self):
        """Lay out the service's folders as its unit names them, and give the doctor no flags."""
        (*_, file, _, state), environment = service(self.root)
        self.write("etc/systemd/system/lastcall.service")
        self.write(file, ON_PINS)
        for folder in (state, environment["RUNTIME_DIRECTORY"]):
            (self.root / folder).mkdir(parents=True)
        os.environ["RUNTIME_DIRECTORY"] = environment["RUNTIME_DIRECTORY"]
        self.args = Namespace(config=None, state_dir=None)

    def run_table(self, **seen):
        (self.root / "state").mkdir(exist_ok=True)
        status = Status(**{"display": "KMSDRM", "sound": "Loud Speaker"} | seen)
        (publisher := Publisher(self.root / "state", lambda: status)).tick(0)
        return publisher

    def says(self, status, *phrases):
        returned = doctor.run(self.args, self.root)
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
    pi.says(0, "warn Sound", "no device", "holds the card", "with 1 to look into")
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


def test_the_overlay_file_system_fails(pi):
    pi.write("proc/cmdline", "overlayroot=tmpfs quiet")
    pi.says(1, "forgets saves")


def test_saves_on_a_ram_disk_fail_and_a_ram_disk_elsewhere_does_not(pi):
    pi.write("proc/mounts", mounts := f"/dev/root / ext4 rw 0 0\nnone {pi.root}/st tmpfs rw 0 0\n")
    pi.says(0, "all that it needs")
    pi.write("proc/mounts", f"{mounts}none {pi.root} tmpfs rw 0 0\n")
    pi.says(1, "is on a RAM disk")


@pytest.mark.parametrize(("uarts", "status"), [("0", 0), ("1", 1), ("0 8250.nr_uarts=1", 1)])
def test_a_stock_pi_4s_serial_console_has_no_port_and_takes_no_pins(pi, uarts, status):
    pi.write("proc/cmdline", f"8250.nr_uarts={uarts} console=ttyS0,115200 console=tty1")
    assert ("Serial Port is on" in pi.says(status)) == bool(status)


def test_a_pin_that_another_program_holds_fails_and_the_tables_own_pins_do_not(pi):
    pi.held.return_value = {8: "gpiomon"}
    pi.says(1, "GPIO8 is held by gpiomon")
    pi.run_table()
    pi.says(0, "The running table has its pins")
    pi.run_table(pins_trouble="GPIO8 cannot be used; stop other programs")
    pi.says(1, "GPIO8 is held by gpiomon")


def test_a_running_table_keeps_its_sound_card_to_itself(pi):
    pi.run_table()
    pi.says(0, "It is running", "Every seat", "Sound goes to Loud Speaker", "all that it needs")
    pi.mixer.init.assert_not_called()


@pytest.mark.parametrize(
    ("seen", "status", "words"),
    [
        ({"outages": ("Seat 2 is out: no lead", "Seat 3 is out: wet")}, 1, "Seat 3 is out: wet."),
        ({"pins_trouble": "lgpio cannot start; move it"}, 1, "Lgpio cannot start. Move it."),
        ({"unwired": True}, 1, "Follow the wizard"),
        ({"display": "offscreen"}, 1, "shows nothing"),
        ({"file_fault": "line 2"}, 1, "faulty when it started"),
        ({"saves_trouble": "The disk is full"}, 1, "The disk is full"),
        ({"sound": ""}, 0, "plays in silence"),
        ({"chosen_sound": "HDMI 1"}, 0, "because HDMI 1 cannot be used"),
    ],
)
def test_whatever_the_running_table_lacks_is_reported(pi, seen, status, words):
    pi.run_table(**seen)
    assert "all that it needs" not in pi.says(status, words)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("ActiveState=inactive", "sudo systemctl start lastcall"),
        ("ActiveState=activating\nStatusText=Waiting for a screen", "Waiting for a screen"),
        ("ActiveState=active", "not answering"),
    ],
)
def test_an_installed_service_is_found_with_no_flags_and_must_be_running(pi, answer, words):
    pi.install()
    table = pi.run_table()
    pi.says(0, "etc/lastcall/cabinet.toml is understood", "It is running")
    table.close()
    pi.systemctl.stdout = answer
    pi.says(1, words)


def test_the_word_of_a_table_that_has_died_is_not_taken(pi):
    pi.run_table(outages=("Seat 2 is out: no lead",))
    os.utime(pi.root / "state/status.json", (0, 0))
    pi.says(0, "None is running")


@pytest.fixture(params=["darwin", "win32"])
def laptop(request, pi, mocker):
    """A Mac or a Windows PC, which has none of Linux's device files."""
    for folder in ("dev", "sys", "proc"):
        shutil.rmtree(pi.root / folder)
    mocker.patch("sys.platform", request.param)
    return pi


def test_a_mac_or_windows_is_not_failed_for_lack_of_pins_or_given_linux_s_advice(laptop):
    laptop.disk.free, laptop.mixer.init.side_effect = 5 * 10**7, pygame.error("no device")
    assert "sudo" not in laptop.says(0, "warn GPIO This computer has no GPIO pins")
    laptop.pins.assert_not_called()


def test_a_mac_or_windows_has_its_encoders_counted_by_sdl(laptop, mocker):
    laptop.write("cabinet.toml", ON_USB)
    mocker.patch("pygame.joystick").get_count.side_effect = [0, 1]
    laptop.says(1, "0 plugged in")
    laptop.says(0, "1 plugged in")


def test_windows_finds_the_board_by_its_com_port(pi, mocker):
    pi.write("cabinet.toml", "board.port = 'com3'\n[seats.1]\nedge = 'top'\nboard = true")
    mocker.patch("sys.platform", "win32")
    ports = mocker.patch("kiosk.cli.checkup.wiring.comports", return_value=[])
    pi.says(1, "no board on com3")
    ports.return_value = [SimpleNamespace(device="COM3")]
    pi.says(0, "port is com3")


def test_a_cabinet_file_that_is_another_users_is_not_one_to_delete(pi, mocker):
    pi.barred.add("cabinet.toml")
    mocker.patch("kiosk.cli.checkup.folders.load", side_effect=UserError("Permission denied"))
    assert "delete" not in pi.says(1, "sudo -u lastcall")


def test_phones_that_are_off_are_no_fault(pi):
    pi.says(0, "ok Phones Phones are off")


def test_until_a_phone_gets_through_the_doctor_says_what_to_try(pi, mocker):
    mocker.patch("kiosk.phones.addresses.local_addresses", return_value=["10.0.0.5", "10.8.0.2"])
    pi.run_table(phones_address="10.0.0.5:8086")
    pi.says(0, "warn Phones", "same Wi-Fi", "firewall", "--phones-address with 10.8.0.2.")
    pi.run_table(phones_address="10.0.0.5:8086", phones_reached=True)
    pi.says(0, "ok Phones A phone has got through to 10.0.0.5:8086")


def test_phones_that_cannot_be_served_fail(pi):
    pi.run_table(phones_trouble="This machine is on no local network.")
    pi.says(1, "FAIL Phones This machine is on no local network.")
