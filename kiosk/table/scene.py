"""What the machine asks of a screen."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Protocol

from hardware.driver import Edge
from kiosk.controls.prompt import Prompt
from kiosk.draw.backdrop import LOUNGE, World
from kiosk.draw.canvas import Canvas
from kiosk.draw.panel import Panel
from kiosk.sheets.menu import Row
from kiosk.store import SavedGame


class Scene(ABC):
    """`prompt`, `panel` and `draw` only describe. Things change in `tick`, and in actions."""

    name: str
    #: The id of the game that it is about.
    game = ""
    world: World = LOUNGE
    #: Empty seats have panels, even where there is no cabinet to give them a place.
    every_seat = False
    #: The screen is being spared: no panels and no line of news are drawn.
    asleep = False

    @abstractmethod
    def prompt(self, seat: int) -> Prompt: ...

    @abstractmethod
    def panel(self, seat: int) -> Panel: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def tick(self) -> None:
        """Called after every press, and at each moment that was asked about with `reached`."""

    def footer(self, canvas: Canvas) -> None:  # noqa: B027
        """Drawn in the table's line of news, while there is none."""

    def waiting(self) -> Sequence[int]:
        return ()

    def facing(self) -> int:
        """The seat that the stage should face."""
        return 0

    def celebrating(self) -> Sequence[int]:
        """The seats whose lamps dance."""
        return ()

    def needs_the_stage(self) -> bool:
        """Whether what it shows now comes before any seat's sheet."""
        return False

    def busy_until(self) -> float:
        """When the animation that holds up the buttons ends."""
        return -math.inf

    def menu(self, seat: int) -> Iterable[Row]:
        """Its own rows for the table's menu."""
        return ()

    def unused_input(self, edge: Edge) -> None:  # noqa: B027
        """A press that meant nothing, or the cup sensor."""

    def carry_on(self) -> None:  # noqa: B027
        """The table was paused, and is no longer."""

    def admit(self, seat: int) -> str:
        """Someone has sat down. Returns what that means for them, if it needs saying."""
        return ""

    def dismiss(self, seat: int) -> None:  # noqa: B027
        """A player is about to leave the table."""

    def takes_bots(self) -> bool:
        return True


class Navigator(Protocol):
    """The ways from one scene to another."""

    def lobby(self) -> None: ...
    def start(self, game: str, seats: Sequence[int], *, teach: bool = True) -> None: ...
    def pick_up(self, saved: SavedGame) -> None: ...
    def new_group(self) -> None: ...
    def go(self, scene: Scene) -> None: ...
