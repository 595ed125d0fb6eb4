"""The short, seeded form of scripts/soak."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.soak import mob


@pytest.mark.parametrize("seed", range(4))
def test_random_presses_break_nothing(seed, tmp_path):
    assert "no fault" in mob.run(2 * mob.PRESSES_AN_EVENING, seed, tmp_path)


def test_a_killed_kiosk_has_every_move_that_it_showed():
    command = [sys.executable, "-m", "tests.soak", "--presses=0", "--kills=24"]
    done = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("24 kills")
