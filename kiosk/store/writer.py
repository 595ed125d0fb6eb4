"""This module saves the store to disk from a background thread.

Writes are not queued, so a slow disk builds up no backlog. Each transaction brings the disk to the
state that memory had after some call of `write`. So the disk never has part of a write, or a later
write without the earlier ones.
"""

import logging
import threading
from collections.abc import Callable

from kiosk.store import faults, limits
from kiosk.store.contents import Contents
from kiosk.store.disk import Disk
from kiosk.store.facts import FactLog
from kiosk.store.records import Change, Json
from kiosk.store.store import Store

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
#: Longer than an SD card's worst stall, and shorter than systemd waits for a stop.
CLOSE_SECONDS = 12.0


class DiskStore(Store):
    """This is a `Store` whose writer thread copies it to disk, and keeps retrying if that fails."""

    def __init__(
        self, disk: Disk, contents: Contents, recent: FactLog, now: Callable[[], float]
    ) -> None:
        super().__init__(contents, recent, now)
        self._disk = disk
        self._unsaved = FactLog(limits.FACTS_PER_GAME)
        self._closing = False
        # This lock is never held during disk I/O, so `write` never waits for the disk.
        self._changes = threading.Condition()
        self._thread = threading.Thread(target=self._run, name="store", daemon=True)

    def start(self) -> None:
        """Test the disk, so that a full one is reported straight away, then start the thread."""
        try:
            self._disk.connect()
        except faults.FAULTS as error:
            self._report_fault(error)
            self.notice = self.notice or self.trouble
        self._thread.start()

    def write(self, *changes: Change) -> int:
        with self._changes:
            if self._closing:
                raise ValueError("the store is closed")
            self._apply(changes)
            self._unsaved.keep_only(self._contents.games)
            self._changes.notify_all()
            return self._ticket

    def flush(self, timeout: float) -> bool:
        with self._changes:
            return self._changes.wait_for(lambda: self.saved == self._ticket, timeout)

    def close(self) -> None:
        with self._changes:
            self._closing = True
            self._changes.notify_all()
        self._thread.join(CLOSE_SECONDS)
        if self.saved < self._ticket:
            log.error("Stopping with %d changes unsaved", self._ticket - self.saved)

    def _add_facts(self, game_id: int, by_seq: dict[int, Json]) -> None:
        super()._add_facts(game_id, by_seq)
        self._unsaved.add(game_id, by_seq)

    def _run(self) -> None:
        closing = False
        while not closing:
            closing = self._wait_for_work()
            self._save()
        self._disk.close()

    def _wait_for_work(self) -> bool:
        with self._changes:
            if self.trouble:
                self._changes.wait_for(lambda: self._closing, RETRY_SECONDS)
            else:
                timeout = RETRY_SECONDS if self._disk.needs_erasure else None
                self._changes.wait_for(lambda: self._closing or self.saved < self._ticket, timeout)
            return self._closing

    def _save(self) -> None:
        with self._changes:
            ticket, contents, facts = self._ticket, self._contents, self._unsaved
            self._unsaved = FactLog(limits.FACTS_PER_GAME)
        try:
            self._disk.save(contents, facts)
        except faults.FAULTS as error:
            self._restore_unsaved(facts)
            self._report_fault(error)
            return
        if self.trouble:
            log.info("Saving again")
        with self._changes:
            self.saved, self.trouble = ticket, None
            self._changes.notify_all()

    def _restore_unsaved(self, facts: FactLog) -> None:
        """Mark the facts of a failed save as unsaved again."""
        with self._changes:
            facts.extend(self._unsaved)
            # The next attempt may be to a new file, which would need the recent facts too.
            facts.extend(self._recent)
            facts.keep_only(self._contents.games)
            self._unsaved = facts

    def _report_fault(self, error: Exception) -> None:
        trouble = faults.explain(error)
        if trouble != self.trouble:
            log.error("%s (%s)", trouble, error)
        if faults.is_damage(error):
            self.notice = faults.DAMAGED
        self.trouble = trouble
