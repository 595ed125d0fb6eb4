"""Surfaces come and go in all sizes, and glibc would hold on to 20 MB of gaps between them."""

import gc
import sys

_M_MMAP_THRESHOLD, _LARGE = -3, 128 * 2**10


def release_free_memory() -> None:
    """Return what is free to the system, and have large blocks returned as soon as they are."""
    gc.collect()
    if sys.platform != "linux":
        return
    import ctypes  # Here, to keep it out of the start.

    libc = ctypes.CDLL(None)
    if hasattr(libc, "malloc_trim"):
        # This is where it starts, but unless it is set, glibc raises it to the largest block freed.
        libc.mallopt(_M_MMAP_THRESHOLD, _LARGE)
        libc.malloc_trim(0)
