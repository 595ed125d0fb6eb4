"""What the table asks of a game while it is being played.

A move's facts become *beats*: short scenes that are played one after another, while the buttons
wait. So the picture can run behind the game. `Stage.view` is what to draw now; `host.match` is
how things really stand, and what `prompt` must go by.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from engines.game import ViewT
from engines.model import Fact
from kiosk.controls.prompt import DARK, Prompt, Verb
from kiosk.draw.canvas import Canvas
from kiosk.draw.panel import Panel
from kiosk.draw.preload import DrawCall
from kiosk.games.host import Host
from kiosk.sheets.menu import Row

#: Draws something that began at the given moment.
Act = Callable[[Canvas, float], None]


@dataclass(frozen=True)
class Beat:
    #: How long it holds up the game. A press cuts it short.
    seconds: float = 0
    #: Drawn in place of the stage.
    draw: Act | None = None
    #: Drawn over the stage, also after the beat, so all of it must fade or fly off within 3 s.
    over: Act | None = None
    sound: str = ""
    #: The view to show meanwhile, if not the one that the move led to.
    view: Any = None
    #: It is there to be read, so only "OK" cuts it short.
    lingers: bool = False
    #: What green does to it, if not "OK". It also drops the beats that follow with the same verb.
    skip: Verb | None = None


class Stage(ABC, Generic[ViewT]):
    #: What the outcome's scores count.
    unit = "pts"

    def __init__(self, host: Host[ViewT]) -> None:
        self.host = host
        #: The table's view that is on show.
        self.view = host.match.view()
        #: When the last beat ended, or the pause did.
        self.still_since = host.time.now

    @abstractmethod
    def prompt(self, seat: int) -> Prompt:
        """For a person who is in the game, when no beat is playing."""

    def anytime(self, seat: int) -> Prompt:
        """What they can do during beats too. It fills the buttons that `prompt` leaves dark."""
        return DARK

    @abstractmethod
    def panel(self, seat: int, plain: Panel) -> Panel:
        """For anyone at the table, whether they are in `view` or not."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def beats(self, facts: Sequence[Fact], before: ViewT | None, after: ViewT) -> Iterable[Beat]:
        """For one move's public facts. `before` is None for those that open the game."""

    @abstractmethod
    def words(self, fact: Fact) -> str:
        """A public fact's line in the history, or nothing."""

    @abstractmethod
    def facing(self) -> int:
        """The seat that is acting in `view`."""

    def takes_bots(self) -> bool:
        """As `Game.takes_bots`, for the game as it was started."""
        return True

    def bot_delay(self, seat: int) -> float:
        """Seconds from `calm_since` until a bot is asked. It must depend on nothing hidden."""
        return 1.1

    def tick(self) -> None:
        """As a scene's, when no beat is playing."""

    def cup(self, seat: int) -> None:
        """A cup sensor felt a penny. Seat 0 is a cup that all share."""

    def ahead(self) -> Iterable[DrawCall]:
        """Art that may soon be needed, the likeliest first. It is got ready on still frames."""
        return ()

    def menu(self, seat: int) -> Iterable[Row]:
        """The game's own rows for the table's menu."""
        return ()

    def honour(self, seat: int) -> str:
        """A few words under a player's name in the results."""
        return ""
