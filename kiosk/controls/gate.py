"""The gate lets a press through only if it was meant for what its button does now."""

import math
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import cache

from hardware.driver import PANEL, Control, Edge
from kiosk.controls.prompt import Action, Prompt

#: How long a button must be left alone before it takes on a costly meaning.
QUIET = 0.4


@cache
def controls(seat: int) -> tuple[Control, ...]:
    """A seat's five buttons, from left to right."""
    return tuple(Control(seat, button) for button in PANEL)


@dataclass(slots=True)
class _Slot:
    """The gate's record of one button."""

    action: Action | None = None
    #: The button's latest meaning, which is remembered while the button is dark.
    meaning: Hashable = None
    shown_at: float = -math.inf
    live_at: float = -math.inf
    pressed_at: float = -math.inf


class Gate:
    """The gate knows each button's current action, and from what moment it may be pressed.

    A button's meaning is its prompt's key together with its action's id. A press that began before
    the button took on that meaning was aimed at something else, so it is dropped. A costly action
    also waits until its button has been left alone for `QUIET` seconds, so that someone who is
    tapping repeatedly cannot choose it by accident. A button that accepts presses is "live", and
    one with no action is "dark".
    """

    def __init__(self) -> None:
        self._slots: dict[Control, _Slot] = {}
        #: When the last button that is waiting goes live.
        self.open_at = -math.inf

    def show(self, prompts: Mapping[int, Prompt], now: float) -> None:
        for seat, prompt in prompts.items():
            for control, action in zip(controls(seat), prompt.actions, strict=True):
                if control not in self._slots:
                    self._slots[control] = _Slot()
                _assign(self._slots[control], prompt.key, action, now)
        self.open_at = max(slot.live_at for slot in self._slots.values())

    def press(self, edge: Edge) -> Action | None:
        """Return the action for a press, or None if the button is dark or not yet live."""
        slot = self._slots.get(edge.control)
        if slot is None:
            return None
        slot.pressed_at = edge.at
        if slot.action and edge.at < slot.live_at:
            if slot.action.costly and edge.at >= slot.shown_at:
                slot.live_at = edge.at + QUIET
            return None
        return slot.action

    def action(self, control: Control) -> Action | None:
        slot = self._slots.get(control)
        return slot.action if slot else None

    def live(self, control: Control, now: float) -> bool:
        slot = self._slots.get(control)
        return bool(slot and slot.action and slot.live_at <= now)

    def shown_at(self, control: Control) -> float:
        return self._slots[control].shown_at

    def next_change(self, now: float) -> float:
        """When the next waiting button goes live."""
        if now >= self.open_at:
            return math.inf
        return min(slot.live_at for slot in self._slots.values() if slot.live_at > now)


def _assign(slot: _Slot, key: Hashable, action: Action | None, now: float) -> None:
    was_dark, slot.action = slot.action is None, action
    if action is None:
        slot.live_at = -math.inf
        return
    meaning = (key, action.id)
    if meaning == slot.meaning and not was_dark:
        return
    slot.shown_at = slot.live_at = now
    if action.costly:
        # A button that comes back with the same meaning surprises nobody, but it may still be
        # bouncing. So its wait is counted from its last press, and not from now.
        quiet_from = slot.pressed_at if meaning == slot.meaning else now
        slot.live_at = max(now, quiet_from + QUIET)
    slot.meaning = meaning
