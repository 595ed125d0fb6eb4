"""This module remembers what a phone's page offers, so that a late or repeated tap does nothing.

It does for a phone what the gate does for a button. Each page has a revision, and a tap names the
revision that it answers. The tap counts only if its action has been on offer, with the same
meaning, ever since that revision.
"""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial

from hardware.driver import Button
from kiosk.controls.gate import QUIET
from kiosk.controls.prompt import Action
from kiosk.phones.mailbox import Tapped

#: A phone's word for when it was touched is believed back to this long before the tap arrived.
#: That covers ordinary Wi-Fi, and is the most that a phone can gain by lying.
MOST_BACKDATING = 0.08


@dataclass(frozen=True)
class Choice:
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
        self._just_tapped = False

    def add(self, choice: Choice, now: float) -> Choice:
        """Put a choice on the page that is being built."""
        action, since, live_at = choice.action, self.revision + 1, now
        alike = [
            old
            for old in self.choices.values()
            if (old.key, _kind(old)) == (choice.key, _kind(choice))
        ]
        if alike:
            # Only its particulars can be new, as when a stepper has changed the amount.
            live_at = alike[0].live_at
        elif action.costly:
            live_at = now + QUIET
        for old in alike:
            if old.action.id == action.id and not self._just_tapped:
                since = old.since
        choice = self._next[action.id] = replace(choice, since=since, live_at=live_at)
        return choice

    def finish(self, changed: bool) -> None:
        """The page has been built. `changed` says whether it reads differently from the last."""
        if changed or any(choice.since > self.revision for choice in self._next.values()):
            self.revision += 1
        self.choices, self._next, self._just_tapped = self._next, {}, False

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


def _kind(choice: Choice) -> str:
    """An action's id without its particulars: "raise", for "raise:30"."""
    return choice.action.id.partition(":")[0]
