import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "scripts" / "take-pin-reset"


@pytest.fixture
def folders(tmp_path):
    for name in ("boot", "state"):
        (tmp_path / name).mkdir()
    return tmp_path / "boot", tmp_path / "state"


def take(boot, state):
    subprocess.run([SCRIPT, boot, state], check=True, capture_output=True)
    return [path.name for folder in (boot, state) for path in folder.iterdir()]


@pytest.mark.parametrize("name", ["lastcall-reset-pin", "lastcall-reset-pin.txt"])
def test_a_request_on_the_boot_partition_moves_to_the_state_folder(folders, name):
    (folders[0] / name).touch()
    assert take(*folders) == ["reset-pin"]


def test_without_a_request_nothing_happens(folders):
    assert take(*folders) == []


def test_a_link_in_the_state_folder_is_not_written_through(folders, tmp_path):
    boot, state = folders
    (boot / "lastcall-reset-pin").touch()
    (tmp_path / "other").write_text("kept")
    (state / "reset-pin").symlink_to(tmp_path / "other")
    take(boot, state)
    assert (tmp_path / "other").read_text() == "kept"
    assert not (state / "reset-pin").is_symlink()
