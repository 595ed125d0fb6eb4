"""What the table does about an error of its own: less each time, until something works."""

import logging
import math

from kiosk.app.flow import Flow
from kiosk.table.table import Table

log = logging.getLogger(__name__)

#: After this long without one, an error is the first again, unless the game has not moved on.
_FORGIVEN_SECONDS = 60.0


class FailSafe:
    def __init__(self, table: Table, flow: Flow) -> None:
        self._table, self._flow = table, flow
        self.faults = 0
        self._in_a_row = 0
        self._last_at = -math.inf
        self._last_save: tuple[int, int] | None = None

    def recover(self, error: Exception) -> None:
        """Raises the error when nothing is left to try, so that the service starts afresh."""
        log.error("Error in the %s scene", self._table.scene.name, exc_info=error)
        saved, now = self._table.saves.running(), self._table.time.now
        save = (saved.id, saved.next_seq) if saved else None
        again = now < self._last_at + _FORGIVEN_SECONDS or (save and save == self._last_save)
        self._in_a_row = self._in_a_row + 1 if again else 1
        self._last_at, self._last_save = now, save
        self.faults += 1
        if self._in_a_row > 3:
            raise error
        try:
            self._retreat()
        except Exception as worse:  # noqa: BLE001
            self.recover(worse)

    def _retreat(self) -> None:
        table, flow = self._table, self._flow
        # Whatever the failed step did to the evening was never saved, and must not be.
        table.group.start_over(table.saves.evening)
        saved = table.saves.running()
        if self._in_a_row == 1 and saved:
            flow.pick_up(saved)
            news = "The game is back at its last move."
        elif self._in_a_row < 3:
            flow.lobby()
            news = "The game has been put aside." if saved else "Please try that again."
        else:
            flow.new_group()
            news = "The table has started afresh."
        flow.notify("Sorry!", f"Something went wrong. {news}")
