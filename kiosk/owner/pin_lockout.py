"""Makes a person wait after several wrong PINs.

Waits are measured in the table's running time, not by the wall clock, and they survive a restart.
"""

import json

from pydantic import FiniteFloat

from kiosk.evening.saves import TIMEOUT, Saves
from kiosk.store import PutDocument, parsed

#: The number of wrong tries that causes the first wait. Each further one doubles the wait.
FIRST_LOCKED = 3
SHORTEST, LONGEST = 60.0, 3600.0
#: The count starts again after this many seconds with no wrong try. Otherwise, a year of guests'
#: stray tries would leave the owner one mistake away from the longest wait.
FORGIVEN = 86_400.0

_DOCUMENT = "wrong PINs"


class PinLockout:
    """Counts wrong PINs, and says how long to wait before the next try."""

    def __init__(self, saves: Saves) -> None:
        self._saves, self._now = saves, saves.running_time
        stored = saves.store.document(_DOCUMENT)
        wrong, at = parsed(stored, tuple[int, FiniteFloat], "The count of wrong PINs") or (0, 0.0)
        self._wrong, self._at = wrong, min(at, self._now())

    def wait(self) -> float:
        """Seconds until the next try."""
        if self._wrong < FIRST_LOCKED:
            return 0
        doublings = min(self._wrong - FIRST_LOCKED, 32)
        return max(self._at + min(SHORTEST * 2.0**doublings, LONGEST) - self._now(), 0)

    def count_wrong(self) -> None:
        self._save(1 if self._now() > self._at + FORGIVEN else self._wrong + 1)

    def clear(self) -> None:
        if self._wrong:
            self._save(0)

    def _save(self, wrong: int) -> None:
        self._wrong, self._at = wrong, self._now()
        self._saves.save_running_time()
        self._saves.store.write(PutDocument(_DOCUMENT, json.dumps([wrong, self._at])))
        # Write to disk before the result is shown, so that pulling the plug cannot undo a try.
        self._saves.store.flush(TIMEOUT)
