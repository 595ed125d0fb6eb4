"""Which output the speaker opens, on a Pi 4 that is laid out in a folder."""

import os
from functools import partial

import pygame
import pytest

from kiosk.base import sound_outputs
from kiosk.base.sound import Speaker
from tests.kiosk.systemd import set_connector

CARDS = {
    "Headphones": "bcm2835_headpho - bcm2835 Headphones",
    "vc4hdmi0": "vc4-hdmi - vc4-hdmi-0",
    "vc4hdmi1": "vc4-hdmi - vc4-hdmi-1",
    "Device": "USB-Audio - USB  Audio Device",
    "Device_1": "USB-Audio - USB  Audio Device",
}
STOCK = ("Headphones", "vc4hdmi0", "vc4hdmi1")


class Pi:
    """`opened` lists the ALSA devices that the speaker has opened, oldest first."""

    def __init__(self, root, mocker):
        self.root, self.opened, self.broken, self._now = root, [], set(), 0
        for folder in ("dev/snd", "proc/asound", "etc"):
            (root / folder).mkdir(parents=True)
        set_connector(root / "sys/class/drm", "HDMI-A-2", "connected")
        mocker.patch("sys.platform", "linux")
        self.mixer = mocker.patch("pygame.mixer")
        self.mixer.init.side_effect = self._open
        self.mixer.Sound().get_num_channels.return_value = 0
        self.speaker = Speaker(5, partial(sound_outputs.find, root, {}))
        self.plug(*STOCK)

    def _open(self, *_, **__):
        device = os.environ.get("AUDIODEV", "default").removeprefix("sysdefault:CARD=")
        if device in self.broken:
            raise pygame.error("busy")
        self.opened.append(device)

    def plug(self, *cards):
        lines = (
            f"{n:2} [{card:15}]: {CARDS[card]}\n    long name\n" for n, card in enumerate(cards)
        )
        (self.root / "proc/asound/cards").write_text("".join(lines))
        for number in range(len(cards)):
            (self.root / f"dev/snd/pcmC{number}D0p").touch()

    def names(self):
        return [output.name for output in self.speaker.outputs()]

    def plays_on(self, seconds=2):
        self.speaker.play("tick")
        for _ in range(seconds):
            self._now += 1
            self.speaker.watch(self._now)
        return self.speaker.playing_on


@pytest.fixture
def pi(tmp_path, mocker):
    return Pi(tmp_path, mocker)


def test_a_stock_pi_4_plays_through_its_screen_and_not_its_headphone_socket(pi):
    assert (pi.plays_on(60), pi.opened) == ("HDMI 1", ["vc4hdmi1"])
    assert "AUDIODEV" not in os.environ


def test_added_cards_come_first_and_twins_have_a_name_each(pi):
    pi.plug(*CARDS)
    assert pi.names() == ["USB Audio Device", "USB Audio Device 2", "HDMI 1", "Headphone socket"]


def test_a_card_that_only_records_is_no_output(pi):
    pi.plug(*STOCK, "Device")
    (pi.root / "dev/snd/pcmC3D0p").rename(pi.root / "dev/snd/pcmC3D0c")
    assert pi.plays_on() == "HDMI 1"


def test_a_screen_that_takes_no_sound_gives_way_to_the_headphone_socket(pi):
    pi.broken.add("vc4hdmi1")
    assert pi.plays_on() == "Headphone socket"


def test_the_owners_choice_is_found_by_name_whatever_its_number(pi):
    pi.speaker.output = "headphone  Socket"
    pi.plug("Device", "vc4hdmi1", "Headphones")
    assert (pi.plays_on(), pi.opened) == ("Headphone socket", ["Headphones"])
    pi.speaker.output = None
    assert pi.opened[-1] == "Device"


def test_a_card_that_comes_late_goes_and_returns_is_picked_up_each_time(pi):
    pi.plug()
    assert pi.plays_on() == ""
    for _ in range(2):
        pi.plug(*STOCK, "Device")
        assert pi.plays_on() == "USB Audio Device"
        pi.plug(*STOCK)
        assert pi.plays_on() == "HDMI 1"


def test_a_card_that_is_plugged_back_in_between_two_looks_is_opened_again(pi):
    pi.plug("Device")
    pi.plays_on()
    (pi.root / "new").touch()
    (pi.root / "new").replace(pi.root / "dev/snd/pcmC0D0p")
    assert (pi.plays_on(), pi.opened) == ("USB Audio Device", ["Device"] * 2)


def test_a_busy_card_is_tried_ever_less_often_until_it_opens(pi, caplog):
    pi.plug("Device")
    pi.broken.add("Device")
    assert pi.plays_on(600) == ""
    assert (pi.mixer.init.call_count < 15, caplog.text.count("busy")) == (True, 1)
    pi.broken.clear()
    assert pi.plays_on(125) == "USB Audio Device"


def test_an_owner_who_wrote_asound_conf_keeps_that_choice(pi):
    (pi.root / "etc/asound.conf").touch()
    assert (pi.plays_on(), pi.opened) == ("System default", ["default"])


def test_a_desktop_chooses_for_itself(pi):
    assert sound_outputs.find(pi.root, {"DISPLAY": ":0"}) == [sound_outputs.SYSTEM]


def test_a_closed_speaker_picks_nothing_up(pi):
    pi.speaker.close()
    pi.plug("Device")
    assert (pi.plays_on(), pi.opened) == ("", [])
