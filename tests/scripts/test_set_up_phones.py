import configparser
import runpy
from pathlib import Path

import pytest

from kiosk.base.errors import UserError
from kiosk.cabinet import Cabinet, last_good, load

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "set-up-phones"))


class Pi:
    def __init__(self, folder):
        self.file, self.connection = folder / "cabinet.toml", folder / "hotspot.nmconnection"

    def set_up(self, mode):
        SCRIPT["set_up"](mode, self.file, self.connection)
        return load(self.file).phones

    def network(self):
        (sections := configparser.ConfigParser(interpolation=None)).read(self.connection)
        return sections


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path)


def test_a_new_table_with_phones_still_starts_in_the_wizard(pi):
    assert pi.set_up("on").enabled
    assert last_good.best(pi.file, None).blank
    assert not pi.connection.exists()


def test_the_hotspot_and_the_screens_codes_agree_and_stay_the_same_on_a_second_run(pi):
    phones, network = pi.set_up("hotspot"), pi.network()
    assert bytes(map(int, network["wifi"]["ssid"].split(";")[:-1])).decode() == phones.wifi_name
    assert network["wifi-security"]["psk"] == phones.wifi_password
    assert network["ipv4"]["address1"] == f"{phones.address}/24"
    assert pi.set_up("hotspot") == phones


def test_the_owners_name_password_port_and_comments_are_kept(pi):
    own = 'address = "192.168.1.9:9000"\nwifi_name = "Pub"\nwifi_password = \'two \\words\'\n'
    pi.file.write_text(f"# Ours.\n[phones]\n{own}")
    phones = pi.set_up("hotspot")
    assert (phones.address, phones.wifi_name) == ("10.42.0.1:9000", "Pub")
    assert pi.network()["wifi-security"]["psk"] == r"two\s\\words"
    assert "# Ours." in pi.file.read_text()


def test_a_password_that_wifi_cannot_take_is_refused_and_nothing_changes(pi):
    pi.file.write_text(text := '[phones]\nwifi_password = "short"\n')
    with pytest.raises(UserError, match="8 to 63"):
        pi.set_up("hotspot")
    assert (pi.file.read_text(), pi.connection.exists()) == (text, False)


def test_leaving_the_hotspot_takes_its_address_and_code_off_the_screen(pi):
    pi.set_up("hotspot")
    assert pi.set_up("off") == Cabinet().phones
