"""Returns freed memory to the operating system.

The kiosk creates and frees pygame surfaces of all sizes. Left to itself, glibc would keep 20 MB of
unused gaps between them.
"""

import gc
import sys

_M_MMAP_THRESHOLD, _LARGE = -3, 128 * 2**10


def release_free_memory() -> None:
    """Return free memory to the system, and have glibc return large blocks as they are freed."""
    gc.collect()
    if sys.platform != "linux":
        return
    import ctypes  # Imported late, so that it adds nothing to the start-up time.

    libc = ctypes.CDLL(None)
    if hasattr(libc, "malloc_trim"):
        # _LARGE is already glibc's initial threshold. Setting it explicitly stops glibc from
        # raising the threshold to the size of the largest block that has been freed.
        libc.mallopt(_M_MMAP_THRESHOLD, _LARGE)
        libc.malloc_trim(0)
