"""Runs a demo on simulated time, and keeps the fullest picture of each kind of moment."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pygame import Surface

from engines.chance import Chance
from kiosk.app.guests import ScriptedPresses
from kiosk.app.machine import Machine
from kiosk.app.rehearsal import Rehearsal
from kiosk.cli.demo import script
from kiosk.cli.launch import Shortcut
from kiosk.controls.prompt import DARK, Prompt
from kiosk.draw.picture import Picture
from kiosk.draw.screen import Screen
from kiosk.scenes.play import Play

#: A moment is taken once it has lasted this long, when what it brought in has landed.
_RIPE_SECONDS, _CONFETTI_SECONDS = 0.55, 1.45
#: Drawing takes time, so after its first few, a moment is looked at only once in so many.
_TRIES = 5
_MOST_SHOTS = 18
#: The first beats of every game, by their sounds.
_OPENING = {"start": "title", "notice": "adults-only", "flip": "how-to-play"}


class Moment(NamedTuple):
    #: The table's own screens, a player's turn, or the show of what a move did.
    kind: Literal["table", "turn", "beat"]
    name: str
    #: What tells it from the last of its name.
    mark: object = None


class Shot(NamedTuple):
    moment: Moment
    at: float
    picture: Picture
    #: How often such a moment came round.
    times: int = 1

    @property
    def merit(self) -> tuple[bool, int]:
        """Whether the stage, which is drawn first, is the right way up; then how full it is."""
        sprites = self.picture.sprites
        return not sprites[0].turns, sum(sprite.surface.height for sprite in sprites)

    def render(self, screen: Screen) -> Surface:
        screen.show(self.picture, self.at)
        return screen.surface


def run(table: Rehearsal, plan: Shortcut, seed: int, stride: float = 0.1) -> Iterator[None]:
    """Play one game through. Yields each time that `stride` seconds have passed."""
    hands = ScriptedPresses(script.once(table.machine, plan, Chance(seed)), table.pins.set)
    while hands.due < math.inf:
        hands.tick(table.clock())
        table.step(stride)
        yield


def shoot(table: Rehearsal, plan: Shortcut, seed: int) -> list[Shot]:
    """In the order in which they were taken. Where there are too many, the rarest go."""
    best, times = dict[str, Shot](), Counter[str]()
    for moment in _ripe_moments(table, plan, seed):
        times[moment.name] += 1
        seen = times[moment.name]
        if seen > _TRIES and seen % _TRIES and moment.kind != "table":
            continue
        shot = Shot(moment, table.clock(), table.machine.picture())
        kept = best.get(moment.name, shot)
        if moment.kind == "table" or shot.merit >= kept.merit:
            best[moment.name] = shot
    shots = (shot._replace(times=times[name]) for name, shot in best.items())
    ranked = sorted(shots, key=lambda shot: (shot.moment.kind != "table", -shot.times))
    return sorted(ranked[:_MOST_SHOTS], key=lambda shot: shot.at)


def moment_at(machine: Machine) -> Moment | None:
    """What is on the screen, if it is worth a picture."""
    table, scene = machine.table, machine.table.scene
    if table.pause.top:
        return None
    if not isinstance(scene, Play):
        return Moment("table", scene.name, (scene.game, len(table.evening.players)))
    beat_queue, moves = scene.move_runner.beat_queue, scene.match.moves
    if beat := beat_queue.beat:
        if moves == 1 and beat.sound in _OPENING:
            return Moment("table", _OPENING[beat.sound])
        return Moment("beat", _slug(beat.sound), beat_queue.started_at) if beat.draw else None
    if any(stack.top for stack in table.sheets.values()):
        return Moment("beat", "menu", moves)
    asked = next((machine.switchboard.prompts[seat] for seat in scene.waiting()), DARK)
    return Moment("turn", _slug(f"{_question(asked)} turn"), moves)


def _question(prompt: Prompt) -> str:
    """The game's own word for what it asks, which most keys begin with."""
    word = prompt.key[0] if isinstance(prompt.key, tuple) and prompt.key else prompt.key
    return word if isinstance(word, str) else prompt.ok.id if prompt.ok else ""


def _ripe_moments(table: Rehearsal, plan: Shortcut, seed: int) -> Iterator[Moment]:
    moment, ripe_at = None, math.inf
    for _ in run(table, plan, seed):
        latest = moment_at(table.machine)
        # A beat with no sound has no name, and carries on from the one before.
        if latest and not latest.name:
            latest = moment if moment and moment.kind == "beat" else None
        if latest != moment:
            last = table.table.scene.name == "results"
            moment, ripe_at = latest, table.clock() + (_CONFETTI_SECONDS if last else _RIPE_SECONDS)
        if moment and table.clock() >= ripe_at:
            ripe_at = math.inf
            yield moment


def _slug(text: str) -> str:
    return "-".join(re.findall("[a-z]+", text.lower()))
