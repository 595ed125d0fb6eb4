from pathlib import Path

import pytest

from kiosk import cli
from kiosk.base.errors import UserError
from kiosk.cabinet.loading import parse
from kiosk.cabinet.phones import Address, parse_address


@pytest.mark.parametrize(
    ("typed", "address"),
    [("10.42.0.1", Address("10.42.0.1")), (" bar.local:0 ", Address("bar.local", 0))],
)
def test_an_address_has_a_host_and_may_have_a_port(typed, address):
    assert parse_address(typed) == address


@pytest.mark.parametrize("typed", [":80", "a:65536", "http://a", "a b", "::1", "0.0.0.0", "0:80"])
def test_a_bad_address_is_refused_in_the_file_and_on_the_command_line(typed, tmp_path, capsys):
    with pytest.raises(UserError, match=r"line 2: phones\.address: "):
        parse(f'[phones]\naddress = "{typed}"', Path("cabinet.toml"))
    assert cli.main(["--state-dir", str(tmp_path), f"--phones-address={typed}"]) == 2
    assert capsys.readouterr().err.startswith("lastcall: --phones-address: ")


def test_check_does_not_print_the_wifi_password(tmp_path, capsys):
    (file := tmp_path / "cabinet.toml").write_text('[phones]\nwifi_password = "hunter22"')
    assert cli.main(["check", str(file)]) == 0
    assert 'wifi_password = "********"' in capsys.readouterr().out
