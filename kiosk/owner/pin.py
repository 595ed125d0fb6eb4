"""Hashes and checks the owner's PIN.

A PIN is a sequence of presses of a panel's buttons. Only a salted hash of it is kept.
"""

import hashlib
import hmac
import os
from collections.abc import Sequence
from itertools import pairwise

from hardware.driver import PANEL, Button

LENGTH = 8
#: scrypt's work factor. At this value, computing a hash takes 16 MB of memory.
COST = 2**14


def scramble(presses: Sequence[Button]) -> str:
    return _hash(presses, os.urandom(12).hex())


def matches(presses: Sequence[Button], scrambled: str) -> bool:
    salt = scrambled.removeprefix("scrypt:").partition(":")[0]
    return hmac.compare_digest(_hash(presses, salt).encode(), scrambled.encode())


def too_easy(presses: Sequence[Button]) -> bool:
    """Whether a guest could enter this PIN by fiddling with the buttons.

    People who fiddle do not press at random: they drum on one or two buttons, or run along the row.
    """
    places = [PANEL.index(button) for button in presses]
    steps = {(after - before) % len(PANEL) for before, after in pairwise(places)}
    return len(set(places)) < 3 or steps <= {1, len(PANEL) - 1}


def _hash(presses: Sequence[Button], salt: str) -> str:
    key = hashlib.scrypt(" ".join(presses).encode(), salt=salt.encode(), n=COST, r=8, p=1, dklen=24)
    return f"scrypt:{salt}:{key.hex()}"
