"""Runs inside the kiosk, and keeps a file up to date with what its screen and buttons say.

It only looks. Presses still come through the kernel, and the kiosk still draws for real. It also
works in the release that the upgrade starts from, where some things have other names.
"""

import json
import os
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import pygame

from engines.chance import Chance
from hardware.driver import PANEL, Control, Edge

FILE = Path("/run/lastcall/screen.json")
EVERY = 0.25

_PACKAGE = "kiosk.app" if find_spec("kiosk.app") else "kiosk"
Machine = import_module(f"{_PACKAGE}.machine").Machine
next_press = import_module(f"{_PACKAGE}.guests").next_press


class Watcher:
    """Describes one machine, after each of its steps."""

    def __init__(self, machine: Any) -> None:
        self.machine, self._poll = machine, machine.rig.poll
        self._chance, self._written_at = Chance(1), 0.0
        self._last_press: Control | None = None
        machine.rig.poll = self._poll_and_note

    def write(self) -> None:
        if (now := self.machine.table.time.now) >= self._written_at + EVERY:
            self._written_at = now
            FILE.with_suffix(".new").write_text(json.dumps(self._describe(now)))
            FILE.with_suffix(".new").replace(FILE)

    def _poll_and_note(self) -> list[Edge]:
        edges: list[Edge] = self._poll()
        self._last_press = next((e.control for e in edges[::-1] if e.down), self._last_press)
        return edges

    def _describe(self, now: float) -> dict[str, Any]:
        machine, table = self.machine, self.machine.table
        text = " ".join(label.text for label in machine.picture().labels if label.shows(now))
        switchboard = getattr(machine, "switchboard", None) or machine.board
        controls = (Control(seat, button) for seat in switchboard.prompts for button in PANEL)
        live = {c: switchboard.gate.action(c) for c in controls if switchboard.gate.live(c, now)}
        return {
            "pid": os.getpid(),
            "now": now,
            "pressed_at": table.time.pressed_at,
            "last_press": self._last_press,
            "scene": table.scene.name,
            "text": text,
            "actions": [(*c, getattr(a, "id", a.label)) for c, a in live.items() if a],
            "rows": [(seat, getattr(p, "row", "")) for seat, p in switchboard.prompts.items()],
            "facts": table.scene.match.facts_told if table.scene.name == "play" else 0,
            "advice": next_press(machine, self._chance),
            "out": sorted(machine.rig.outages()),
            "joysticks": pygame.joystick.get_count() if pygame.joystick.get_init() else 0,
        }


def watch_the_first_machine() -> None:
    """Later machines are the games that play themselves on the attract screen."""
    step, watchers = Machine.step, list[Watcher]()

    def step_and_describe(machine: Any) -> None:
        if not watchers:
            watchers.append(Watcher(machine))
        step(machine)
        if machine is watchers[0].machine:
            watchers[0].write()

    Machine.step = step_and_describe


watch_the_first_machine()
