"""This module tells a real tap or click from the extra ones that cheap touch panels send.

Some panels report a drag as a burst of taps, and some follow each touch with a plain mouse click.
Both are a pointer's form of contact bounce, so they are dropped before the gate sees them.
"""

import math
from collections import deque
from typing import NamedTuple

#: A tap belongs to a burst if a pointer went down or up near it within this many seconds.
BURST_SECONDS = 0.12
#: A click is the echo of a touch if a finger went down or up near it within this many seconds.
ECHO_SECONDS = 0.5
#: How close counts as near, as a share of the screen's height. It is about two rows of a list.
_NEAR = 0.11


class Contact(NamedTuple):
    """A pointer going down or coming up. The place is measured in screen heights."""

    place: tuple[float, float]
    at: float
    finger: bool


class Bursts:
    """This class remembers where pointers have lately been, and judges each new tap by that."""

    def __init__(self) -> None:
        self._recent: deque[Contact] = deque(maxlen=32)
        self._double_clicked = False

    def note(self, contact: Contact) -> None:
        """Record a pointer coming up."""
        self._recent.append(contact)

    def accepts(self, tap: Contact, *, repeatable: bool) -> bool:
        """Record a pointer going down, and return whether a person meant it.

        A `repeatable` target, such as an arrow in a list, may be tapped as fast as anyone likes.
        """
        near = [one for one in self._recent if math.dist(one.place, tap.place) < _NEAR]
        self.note(tap)
        if not tap.finger and any(one.finger and tap.at - one.at < ECHO_SECONDS for one in near):
            return False
        burst = [one for one in near if tap.at - one.at < BURST_SECONDS]
        if not burst:
            self._double_clicked = False
            return True
        if repeatable and all(one.finger == tap.finger for one in burst):
            return True
        # A mouse that has not moved is being double-clicked. A third click is a burst after all.
        still = not tap.finger and all(one.place == tap.place for one in burst)
        second, self._double_clicked = still and not self._double_clicked, True
        return second
