"""What a table settles before it plays."""

from typing import Literal, Self

from pydantic import Field, model_validator

from engines.model import Model

#: The most players that the original game takes.
USUAL_PLAYERS = 5
_USUAL_MAXIMUM_IN_BETS = 50


class Options(Model):
    passing: Literal["off", "dice_in", "dice_up", "dice_out"] = "off"
    exact_match: bool = False
    drink_picker: Literal["turntable", "cards"] = "turntable"
    known_order: bool = False
    no_drinks_barred: bool = False
    rake: bool = True
    min_bet: int = Field(default=10, ge=1, le=10_000)
    #: None follows the minimum: read `stake_limit`.
    max_bet: int | None = Field(default=None, ge=1, le=1_000_000)
    no_limit: bool = False
    betting: bool = True
    dice: int = Field(default=5, ge=1, le=5)
    real_dice: bool = False
    max_players: int = Field(default=USUAL_PLAYERS, ge=USUAL_PLAYERS, le=8)
    #: After this many rounds the most dice win, and then the most chips. None sets no limit.
    max_rounds: int | None = Field(default=None, ge=1, le=100)

    @model_validator(mode="after")
    def _limits_agree(self) -> Self:
        if self.max_bet is not None and self.max_bet < self.min_bet:
            raise ValueError(f"max_bet ({self.max_bet}) is below min_bet ({self.min_bet})")
        return self

    @property
    def stake_limit(self) -> int | None:
        """The most that a player can stake in a round, or None at a no-limit table."""
        if self.no_limit:
            return None
        return self.max_bet or _USUAL_MAXIMUM_IN_BETS * self.min_bet

    @property
    def picker(self) -> Literal["turntable", "cards", "known_order"]:
        return "known_order" if self.known_order else self.drink_picker
