import platform
import subprocess
import sys

import pytest

from kiosk.base import heap

#: Prints how many MiB are still held after 50 large blocks, each pinned by a small one, are freed.
GAPS = """
from pathlib import Path
from kiosk.base import heap

def resident():
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) // 1024

bytearray(8 * 2**20)
heap.release_free_memory()
before = resident()
blocks = [bytearray(b"x") * size for _ in range(50) for size in (2**20, 2**15)]
del blocks[::2]
print(resident() - before)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="it is glibc that holds on")
def test_large_blocks_go_back_to_the_system_as_they_are_freed():
    assert int(subprocess.check_output([sys.executable, "-c", GAPS])) < 10


def test_another_c_library_is_left_alone(mocker):
    libc = mocker.patch("ctypes.CDLL").return_value = mocker.Mock(spec=["mallopt"])
    heap.release_free_memory()
    libc.mallopt.assert_not_called()
