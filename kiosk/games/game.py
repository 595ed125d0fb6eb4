"""What the table asks of a game before it starts."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from engines.chance import Chance
from engines.game import AnyEngine
from hardware.driver import Button
from kiosk.cabinet import model
from kiosk.draw.backdrop import World
from kiosk.evening.terms import Terms
from kiosk.games.host import Host
from kiosk.games.poster import Poster
from kiosk.games.stage import Stage
from kiosk.sheets.pages import Page


class Setting(NamedTuple):
    """One of the engine's options, as a menu offers it."""

    option: str
    title: str
    detail: str
    #: By the name that the menu shows.
    values: Mapping[str, Any]
    icon: str = "gear"
    #: The option is the tuple of values that are switched off.
    switches: bool = False


class Preparation(NamedTuple):
    """What a game may use while it gets its options ready, just before it starts."""

    #: What the cabinet file says of this game.
    settings: model.Game
    #: What its stage last gave to `Host.remember` this evening.
    notes: tuple[str, ...]
    chance: Chance
    #: Shows one line of text, with an icon, to the whole table.
    announce: Callable[[str, str], None]


class Glance(NamedTuple):
    """What someone sitting at a seat can see."""

    seat: int
    #: The id of each live button's action and, in a menu, of the row that they are on.
    buttons: Mapping[Button, str]
    row: str
    #: The engine's view for that seat.
    view: Any
    #: Play waits for them, or they have a menu open.
    on_the_spot: bool
    now: float
    #: When the stage last came to rest.
    still_since: float = 0

    def pick(self, keenness: Mapping[str, float], chance: Chance) -> Button | None:
        """Pick a button at random, or none. `keenness` weighs actions by id; the rest weigh 1."""
        weights = [keenness.get(action, 1.0) for action in self.buttons.values()]
        idle = 0 if self.on_the_spot and any(weights) else 1
        return chance.weighted([None, *self.buttons], [idle, *weights])


class Game(ABC):
    engine: AnyEngine
    poster: Poster
    world: World
    stage: Callable[[Host[Any]], Stage[Any]]
    #: Seconds without a press before the table asks whether anyone is still there.
    timeout = 300.0

    @abstractmethod
    def lessons(self, terms: Terms) -> Sequence[Page]:
        """How to play, in about six pictures."""

    @abstractmethod
    def rules(self, terms: Terms) -> Sequence[Page]: ...

    @abstractmethod
    def guest(self, glance: Glance, chance: Chance) -> Button | None:
        """The button that a guest would press next, if any. The demo and the tests play by it."""

    def settings(self, options: Any, players: int, terms: Terms) -> Iterable[Setting]:
        """Those that have a bearing, given the rest of `options`."""
        return ()

    def takes_bots(self, options: Any) -> bool:
        return True

    def check(self, settings: model.Game) -> Sequence[str]:
        """What is wrong with the files that the cabinet file names for this game."""
        return ()

    def prepare(self, options: Any, preparation: Preparation) -> Any:
        """The options to start with, for a game that has cards or the like to hand in."""
        return options
