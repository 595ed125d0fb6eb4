"""Imaginary people, who play a game by reading its labels and pressing its buttons."""

from engines.chance import Chance
from hardware.driver import Button, Control
from kiosk.draw.panel import Card
from kiosk.games import registry
from kiosk.games.game import Glance
from kiosk.machine import Machine
from kiosk.scenes.play import Play


def next_press(machine: Machine, chance: Chance) -> Control | None:
    """What one of the people at the table would press now. None while there is a show to watch."""
    table, scene = machine.table, machine.table.scene
    if not isinstance(scene, Play) or machine.busy_until() > table.time.now or machine.holding:
        return None
    for seat in chance.shuffled(table.evening.people):
        buttons, words = machine.board.labels(seat), machine.board.prompts[seat].words
        if table.pause.top or scene.dealer.reel:
            button = Button.OK if Button.OK in buttons and not table.sheets[seat].top else None
        elif buttons and seat in scene.match.players:
            glance = Glance(
                seat,
                buttons,
                words.title if isinstance(words, Card) else words,
                scene.match.view(seat),
                seat in scene.waiting() or bool(table.sheets[seat].top),
                table.time.now,
            )
            button = registry.load(scene.game).guest(glance, chance)
        else:
            button = None
        if button:
            return Control(seat, button)
    return None
