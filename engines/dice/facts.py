"""What can happen in a game, roughly in the order of a round."""

from typing import ClassVar, Literal

from engines.dice.bar import Drink
from engines.model import DrinkOwed, Fact, Seat

Hand = tuple[int, ...]
#: Why a drink is owed. `exact_match` is the caller's second.
Cause = Literal["lost_die", "exact_match", "passed"]
#: Why a player is out.
Exit = Literal["no_dice", "refused", "left"]


class Stocked(Fact):
    kind: Literal["stocked"] = "stocked"
    drinks: tuple[Drink, ...]
    #: The places as they will be served. Empty unless the order is known.
    order: tuple[int, ...]


class Rolled(Fact):
    """A round begins, and everyone is in for `stake`."""

    reveals: ClassVar[bool] = True

    kind: Literal["rolled"] = "rolled"
    round: int
    opener: Seat
    stake: int


class HandsRolled(Fact):
    secret: ClassVar[bool] = True

    kind: Literal["hands_rolled"] = "hands_rolled"
    hands: dict[Seat, Hand]


class Matched(Fact):
    kind: Literal["matched"] = "matched"
    seat: Seat
    stake: int
    paid: int


class Raised(Fact):
    kind: Literal["raised"] = "raised"
    seat: Seat
    by: int
    stake: int
    paid: int


class Declared(Fact):
    kind: Literal["declared"] = "declared"
    seat: Seat
    quantity: int
    face: int


class Passed(Fact):
    kind: Literal["passed"] = "passed"
    seat: Seat


class DiceShown(Fact):
    """A player who passed turns their dice up. Real dice are not listed."""

    reveals: ClassVar[bool] = True

    kind: Literal["dice_shown"] = "dice_shown"
    seat: Seat
    dice: Hand


class Challenged(Fact):
    """ "Liar!" `Called` gives the verdict: at once or, with real dice, once they are counted."""

    reveals: ClassVar[bool] = True

    kind: Literal["challenged"] = "challenged"
    caller: Seat
    declarer: Seat


class HandsShown(Fact):
    """The hands that count, from the declarer clockwise. Not told with real dice."""

    reveals: ClassVar[bool] = True

    kind: Literal["hands_shown"] = "hands_shown"
    hands: dict[Seat, Hand]


class Called(Fact):
    reveals: ClassVar[bool] = True

    kind: Literal["called"] = "called"
    caller: Seat
    declarer: Seat
    quantity: int
    face: int
    dice: Hand
    count: int
    loser: Seat


class DieLost(Fact):
    kind: Literal["die_lost"] = "die_lost"
    seat: Seat
    left: int


class AllPassed(Fact):
    kind: Literal["all_passed"] = "all_passed"
    winner: Seat


class PotSplit(Fact):
    kind: Literal["pot_split"] = "pot_split"
    pot: int
    to_game_pot: int
    rake: int
    payout: int
    winner: Seat


class DrinkServed(Fact):
    reveals: ClassVar[bool] = True

    kind: Literal["drink_served"] = "drink_served"
    seat: Seat
    cause: Cause
    drink: Drink


class Drank(Fact):
    """The drinker confirmed. `DrinkOwed` follows, unless the drink was harmless."""

    kind: Literal["drank"] = "drank"
    seat: Seat
    drink: Drink


class Refused(Fact):
    kind: Literal["refused"] = "refused"
    seat: Seat
    fee: int


class WentOut(Fact):
    kind: Literal["went_out"] = "went_out"
    seat: Seat
    reason: Exit


class Voided(Fact):
    """Stakes go back, but for those of leavers, which are `forfeited` to the game pot."""

    kind: Literal["voided"] = "voided"
    round: int
    forfeited: int


class RoundsUp(Fact):
    """The last round has been played. `on_chips` means that the most dice did not settle it."""

    kind: Literal["rounds_up"] = "rounds_up"
    winners: tuple[Seat, ...]
    on_chips: bool


class GamePotPaid(Fact):
    kind: Literal["game_pot_paid"] = "game_pot_paid"
    shares: dict[Seat, int]


class GameOver(Fact):
    kind: Literal["game_over"] = "game_over"
    winners: tuple[Seat, ...]
    chips: dict[Seat, int]
    house: int


DiceFact = (
    Stocked
    | Rolled
    | HandsRolled
    | Matched
    | Raised
    | Declared
    | Passed
    | DiceShown
    | Challenged
    | HandsShown
    | Called
    | DieLost
    | AllPassed
    | PotSplit
    | DrinkServed
    | Drank
    | DrinkOwed
    | Refused
    | WentOut
    | Voided
    | RoundsUp
    | GamePotPaid
    | GameOver
)
