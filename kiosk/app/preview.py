"""A game that plays itself, for the attract screen.

It runs on a whole machine of its own, with no buttons, no disk and no speaker, so nothing that
happens in it is saved, counted or heard.
"""

from collections.abc import Sequence

from engines.model import SEATS
from hardware.driver import Control, Edge
from hardware.rig import Rig
from kiosk.app import guests
from kiosk.app.machine import Machine
from kiosk.base.sound import Silence
from kiosk.cabinet import Cabinet
from kiosk.cabinet.settings import Settings
from kiosk.draw.panel import Panel
from kiosk.games import registry
from kiosk.store import open_store
from kiosk.table.scene import Scene
from kiosk.table.table import Table

_PLAYERS = 4


class SelfPlayingGame:
    def __init__(self, table: Table, game: str) -> None:
        """It has the house's drinks but not its options or decks, which are not for passers-by."""
        self.game, self._time, house = game, table.time, table.settings
        settings = Settings(Cabinet(drinks=house.cabinet.drinks), dry=house.dry)
        # Not a draw, or the real table's luck would depend on how long it had stood idle.
        seed = table.chance.seed + round(table.time.now)
        machine = Machine(settings, Rig(()), open_store(None), Silence(), self._now, seed)
        self._machine = machine
        machine.strict = True
        self._table = own = machine.table
        seats = _cast(table.seats, registry.load(game).engine.sizes)
        for seat in seats:
            own.sit(seat)
        own.group.mark_warned()
        machine.flow.start(game, seats, teach=False)
        self._hands = guests.ScriptedPresses(guests.play(machine, own.chance), self._touch)
        #: The players' panels, with nothing left in them that runs a game's code.
        self.panels: dict[int, Panel] = {}

    @property
    def scene(self) -> Scene:
        return self._table.scene

    def tick(self) -> None:
        time, own = self._time, self._table
        self._machine.step()
        self._hands.tick(time.now)
        self._machine.step()
        time.reached(min(self._hands.due, own.time.wake_at))
        self.panels = {
            seat: own.scene.panel(seat).but(body=None, patch=None, icon="bot")
            for seat in own.evening.players
        }

    def _now(self) -> float:
        return self._time.now

    def _touch(self, control: Control, down: bool) -> None:
        self._machine.switchboard.race.add([Edge(control, down, self._time.now)])


def _cast(seats: Sequence[int], sizes: range) -> list[int]:
    """Seats from all round the table, and imaginary ones too if it has too few."""
    count = min(max(min(_PLAYERS, len(seats)), sizes[0]), sizes[-1])
    among = seats if len(seats) >= count else SEATS
    return [among[place * len(among) // count] for place in range(count)]
