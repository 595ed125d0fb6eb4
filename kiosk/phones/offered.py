"""This module remembers what a phone's page offers, so that a late or repeated tap does nothing.

It does for a phone what the gate does for a button. Each page has a revision, and a tap names the
revision that it answers. The tap counts only if its action has been on offer, with the same
meaning, ever since that revision.
"""

import math
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from hardware.driver import Button
from kiosk.controls.gate import QUIET
from kiosk.controls.prompt import Action
from kiosk.phones.mailbox import Tapped

#: A phone's word for when it was touched is believed back to this long before the tap arrived.
#: That covers ordinary Wi-Fi, and is the most that a phone can gain by lying.
MOST_BACKDATING = 0.08


class Choice(NamedTuple):
    """One thing that can be tapped."""

    action: Action
    #: Which question it answers. With a new key, the same id has a new meaning.
    key: Hashable
    #: The cabinet's button that does the same, if one does.
    button: Button | None = None
    #: For a text field: takes what was typed, and is called in place of the action.
    submit: Callable[[str], object] | None = None
    #: The first revision on which a tap counts, and the first moment at which one does.
    since: int = 0
    live_at: float = -math.inf


class Offered:
    """The choices on one phone's latest page."""

    def __init__(self, revision: int) -> None:
        self.revision = revision
        self.choices: dict[str, Choice] = {}
        self._next: dict[str, Choice] = {}
        #: One of the choices of each kind.
        self._by_kind: dict[str, Choice] = {}
        self._just_tapped = False

    def add(self, choice: Choice, now: float) -> Choice:
        """Put a choice on the page that is being built."""
        action, key, button, submit, _, _ = choice
        since, live_at = self.revision + 1, now + QUIET if action.costly else now
        alike, old = self._by_kind.get(_kind(action)), self.choices.get(action.id)
        if alike and alike.key == key:
            # Only its particulars can be new, as when a stepper has changed the amount.
            live_at = alike.live_at
        if old and old.key == key and not self._just_tapped:
            since = old.since
        choice = self._next[action.id] = Choice(action, key, button, submit, since, live_at)
        return choice

    def finish(self, changed: bool) -> None:
        """The page has been built. `changed` says whether it reads differently from the last."""
        if changed or any(choice.since > self.revision for choice in self._next.values()):
            self.revision += 1
        self.choices, self._next, self._just_tapped = self._next, {}, False
        self._by_kind = {_kind(choice.action): choice for choice in self.choices.values()}

    def believed_time(self, tap: Tapped) -> float:
        """When a tap is taken to have happened: never before its button could be pressed."""
        choice = self.choices.get(tap.action)
        earliest = max(tap.arrived_at - MOST_BACKDATING, choice.live_at if choice else -math.inf)
        return min(max(tap.touched_at, earliest), tap.arrived_at)

    def take(self, tap: Tapped) -> Action | None:
        """Return what a tap does, if it counts. No other tap on that revision will then count."""
        choice = self.choices.get(tap.action)
        if not choice or not choice.since <= tap.revision <= self.revision:
            return None
        if tap.arrived_at < choice.live_at:
            return None
        self._just_tapped = True
        if choice.submit:
            return replace(choice.action, do=partial(choice.submit, tap.text))
        return choice.action


def _kind(action: Action) -> str:
    """An action's id without its particulars: "raise", for "raise:30"."""
    return action.id.partition(":")[0]
