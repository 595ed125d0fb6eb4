"""This module gives freed memory back to the system.

Surfaces of all sizes come and go in the caches, which leaves gaps in the C heap. glibc keeps those
gaps in memory unless it is asked to let them go. In a hundred games they grow by about 30 MiB.
"""

import sys


def give_back() -> None:
    """This takes some milliseconds. With any C library but glibc, it does nothing."""
    if sys.platform == "linux":
        import ctypes  # Imported late, so that the first frame does not wait for it.

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
