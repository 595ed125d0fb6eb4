"""This module opens the store in a state folder, even if its files are missing or damaged."""

import logging
import os
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from kiosk.store import faults, files, limits, tables
from kiosk.store.contents import Contents
from kiosk.store.disk import Disk
from kiosk.store.facts import FactLog
from kiosk.store.store import Store
from kiosk.store.writer import DiskStore

log = logging.getLogger(__name__)


def open_store(
    folder: Path | None,
    *,
    now: Callable[[], float] = time.time,
    before_commit: Callable[[], None] = lambda: None,
) -> Store:
    """The store in `folder`, or one in memory if there is no folder or it cannot be read.

    Raises UserError if another kiosk has the folder, and for nothing else. The writer thread calls
    `before_commit` in each transaction: a test blocks there to stall the disk, or raises OSError.
    """
    if folder is None:
        return Store(*_empty(), now)
    try:
        return _on_disk(folder, now, before_commit)
    except faults.FAULTS as error:
        log.error("Cannot use the saves in %s: %s", folder, error)
        store = Store(*_empty(), now)
        store.notice = store.trouble = faults.explain(error)
        return store


def _on_disk(folder: Path, now: Callable[[], float], before_commit: Callable[[], None]) -> Store:
    folder.mkdir(parents=True, exist_ok=True)
    lock = files.lock(folder)
    with ExitStack() as on_failure:
        on_failure.callback(os.close, lock)
        found = _read_unless_damaged(folder)
        on_failure.pop_all()
    store = DiskStore(Disk(folder, lock, before_commit), *(found or _empty()), now)
    store.notice = None if found else faults.DAMAGED
    store.start()
    return store


def _read_unless_damaged(folder: Path) -> tuple[Contents, FactLog] | None:
    try:
        return _read(folder) if (folder / files.DATABASE).exists() else _empty()
    except faults.FAULTS as error:
        if not faults.is_damage(error):
            raise
        log.error("The saves in %s are damaged: %s", folder, error)
    files.move_damaged(folder)
    return None


def _read(folder: Path) -> tuple[Contents, FactLog]:
    """Read the store, but skip the facts of finished games, which are nearly all of the file."""
    recent = FactLog(limits.RECENT_FACTS)
    with files.reading(folder, shared=False) as db:
        contents = tables.read_contents(db)
        for game_id in contents.newest_first("running", "aside"):
            recent.add(game_id, tables.read_facts(db, game_id, limits.RECENT_FACTS))
    return contents, recent


def _empty() -> tuple[Contents, FactLog]:
    return Contents(), FactLog(limits.RECENT_FACTS)
