"""Watches the wired buttons for signs of faults, for the owner's button report."""

import json
import logging
from collections.abc import Collection, Iterable, Iterator
from dataclasses import astuple, dataclass
from typing import Literal, NamedTuple

from hardware.driver import PANEL, Button, Control, Edge
from kiosk.controls.holds import LONGEST_HOLD
from kiosk.store import PutDocument, Store

log = logging.getLogger(__name__)

#: A press within this many seconds of a release is contact bounce: no finger is that fast.
BOUNCE = 0.03
#: A button counts as chattering once it has bounced at least BOUNCES times, and on at least one
#: press in every BOUNCE_SHARE.
BOUNCES, BOUNCE_SHARE = 5, 50
#: A button counts as silent once the others have had this many presses since its own last one.
SILENCE = 2000

_DOCUMENT = "buttons"
_SAVE_SECONDS = 600.0


class Finding(NamedTuple):
    control: Control
    kind: Literal["stuck", "chattering", "silent"]
    #: For a chattering button, its bounces. For a silent one, the presses of other buttons since
    #: its own last press.
    number: int = 0


@dataclass(slots=True)
class _Tally:
    presses: int = 0
    bounces: int = 0
    #: The whole table's count of presses when this button was last pressed.
    last: int = 0


class ButtonMonitor:
    """Counts each wired button's presses and bounces, to find stuck, chattering and silent ones.

    The counts are saved in the store, so they survive a restart.
    """

    def __init__(self, store: Store, wired: Collection[Control], now: float) -> None:
        self._store = store
        self._tallies = {control: _Tally() for control in wired}
        #: Each button's latest edge.
        self.latest: dict[Control, Edge] = {}
        self.pressed_at: dict[Control, float] = {}
        self._read()
        self._total = self._saved_total = max((t.last for t in self._tallies.values()), default=0)
        self._save_at = now + _SAVE_SECONDS

    def note(self, edges: Iterable[Edge]) -> None:
        for edge in edges:
            before, self.latest[edge.control] = self.latest.get(edge.control), edge
            if edge.down:
                self.pressed_at[edge.control] = edge.at
            if edge.down and (tally := self._tallies.get(edge.control)):
                self._total += 1
                tally.presses, tally.last = tally.presses + 1, self._total
                tally.bounces += bool(before and edge.at - before.at < BOUNCE)
                if edge.at >= self._save_at:
                    self._save_at = edge.at + _SAVE_SECONDS
                    self.save()

    @property
    def presses(self) -> int:
        return self._total

    def stuck(self, closed: Collection[Control], now: float) -> set[Control]:
        """The buttons that have been down for too long, or closed without ever giving an edge.

        `closed` holds the contacts that the drivers find closed now.
        """
        long_down = {
            c for c, edge in self.latest.items() if edge.down and now - edge.at >= LONGEST_HOLD
        }
        return long_down | {control for control in closed if control not in self.latest}

    def findings(self, closed: Collection[Control], now: float) -> Iterator[Finding]:
        stuck = self.stuck(closed, now)
        for control, tally in self._tallies.items():
            if control in stuck:
                yield Finding(control, "stuck")
            elif tally.bounces >= max(BOUNCES, tally.presses / BOUNCE_SHARE):
                yield Finding(control, "chattering", tally.bounces)
            elif control.button in PANEL and self._total - tally.last >= SILENCE:
                yield Finding(control, "silent", self._total - tally.last)

    def start_again(self, wired: Collection[Control]) -> None:
        self._tallies = {control: _Tally() for control in wired}
        self._total = self._saved_total = 0
        self._store.write(PutDocument(_DOCUMENT, None))

    def save(self) -> None:
        if self._total != self._saved_total:
            self._saved_total = self._total
            rows = [[*control, *astuple(tally)] for control, tally in self._tallies.items()]
            self._store.write(PutDocument(_DOCUMENT, json.dumps(rows)))

    def _read(self) -> None:
        try:
            for seat, button, *counts in json.loads(self._store.document(_DOCUMENT) or "[]"):
                if (control := Control(seat, Button(button))) in self._tallies:
                    self._tallies[control] = _Tally(*map(int, counts))
        except (OverflowError, RecursionError, TypeError, ValueError):
            log.exception("The counts of presses cannot be read, so they start again")
