"""The cabinet file as the kiosk reads it. docs/settings.md describes each setting."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from engines import registry
from engines.model import SEATS
from kiosk.cabinet.panels import Panel, TableButton
from kiosk.cabinet.seating import Seat, arrange
from kiosk.cabinet.section import Section, between, fold_keys, one_of


class Screen(Section):
    layout: Annotated[Literal["table", "upright"] | None, one_of("table", "upright")] = None
    resolution: Annotated[Literal["native", "720p"], one_of("native", "720p")] = "native"
    reduced_motion: bool = False


class Sound(Section):
    volume: Annotated[int, between(0, 10)] = 6


class Drinks(Section):
    dry: bool = False
    sips_per_hour: Annotated[int, between(1, 200)] = 50
    shots: bool = True
    finish: bool = True
    contact: str = ""


def _beside_the_file(path: Path, info: ValidationInfo) -> Path:
    return Path(info.context["folder"], path) if info.context else path


class Game(Section):
    enabled: bool = True
    options: dict[str, Any] = Field(default_factory=dict)
    decks: tuple[Annotated[Path, AfterValidator(_beside_the_file)], ...] = ()


class Owner(Section):
    pin: str | None = None


def _by_game(table: Any) -> Any:
    return fold_keys(table, registry.MODULES, "game")


def _by_seat(table: Any) -> Any:
    return fold_keys(table, [str(seat) for seat in SEATS], "seat")


class Cabinet(Section):
    """`Cabinet()` stands for no file."""

    screen: Screen = Field(default_factory=Screen)
    sound: Sound = Field(default_factory=Sound)
    drinks: Drinks = Field(default_factory=Drinks)
    games: Annotated[dict[str, Game], BeforeValidator(_by_game)] = Field(default_factory=dict)
    owner: Owner = Field(default_factory=Owner)
    seats: Annotated[dict[int, Seat], BeforeValidator(_by_seat), AfterValidator(arrange)] = Field(
        default_factory=dict
    )
    shared: Panel = Field(default_factory=Panel)
    table_button: TableButton = Field(default_factory=TableButton)

    @property
    def shared_panel(self) -> bool:
        """Whether one panel acts for everyone. Where nothing is wired, the keyboard is one."""
        return self.shared.wired or not any(seat.wired for seat in self.seats.values())
