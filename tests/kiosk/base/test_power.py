import subprocess

import pytest

from kiosk.base import power
from kiosk.base.errors import UserError


@pytest.fixture(autouse=True)
def busctl(tmp_path, monkeypatch):
    """Hides the real busctl from every test here, and gives a way to write a false one."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def write(body):
        (tmp_path / "busctl").write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / "busctl").chmod(0o755)

    return write


@pytest.mark.parametrize(
    ("ask", "method"), [(power.shut_down, "PowerOff"), (power.reboot, "Reboot")]
)
def test_logind_is_asked_without_a_password_prompt(busctl, tmp_path, ask, method):
    busctl('echo "$@" >"$0.asked"')
    ask()
    asked = (tmp_path / "busctl.asked").read_text()
    assert asked.endswith(f"org.freedesktop.login1.Manager {method} b false\n")


def test_a_refusal_gives_its_reason(busctl):
    busctl("echo 'Call failed: Access denied' >&2; exit 1")
    with pytest.raises(UserError, match=r"^The table could not shut down: Access denied\.$"):
        power.shut_down()


def test_a_machine_without_systemd_says_so():
    with pytest.raises(UserError, match="could not restart: that needs systemd"):
        power.reboot()


def test_a_system_that_does_not_answer_is_given_up_on(mocker):
    mocker.patch("subprocess.run", side_effect=subprocess.TimeoutExpired("busctl", 10))
    with pytest.raises(UserError, match="did not answer"):
        power.reboot()
