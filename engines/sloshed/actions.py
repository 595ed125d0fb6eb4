"""The actions that stay open until someone answers. All of this is public: views show it as is."""

from typing import Annotated, Literal

from pydantic import Field

from engines.model import TABLE, Model, Seat
from engines.sloshed.options import Sin

Issue = Literal["dispute", "takeover", "fact"]
Motion = Literal["accusation", "rules", "end"]
Guessable = Literal["sin", "secret"]


class Between(Model):
    """Opened by `owner`, against `other`."""

    owner: Seat
    other: Seat

    @property
    def waiting(self) -> tuple[Seat, ...]:
        return (self.other,)


class Insult(Between):
    kind: Literal["insult"] = "insult"


class Claim(Between):
    """A listener says that the teller has named them."""

    kind: Literal["claim"] = "claim"


class Correction(Between):
    """The bid stays with the bidder until the teller answers."""

    kind: Literal["correction"] = "correction"
    bid: int


class Guess(Between):
    """A guess that only the secret's owner can judge."""

    kind: Literal["guess"] = "guess"
    about: Guessable
    sin: Sin | None = None


class Admission(Between):
    """An accusation with no third player to judge it."""

    kind: Literal["admission"] = "admission"


class Side(Model):
    """How one player stands in a contest, since the last tie."""

    seat: Seat
    pennies: int
    hits: int = 0
    missed: bool = False

    @property
    def best_possible(self) -> int:
        return self.hits if self.missed else self.pennies

    @property
    def done(self) -> bool:
        return self.hits == self.best_possible


class Contest(Between):
    """`owner` is the challenger."""

    kind: Literal["contest"] = "contest"
    about: Issue
    #: The challenger's first.
    sides: tuple[Side, Side]
    tosser: Seat
    #: How many places apart the two sit. Neighbours are 1 apart.
    apart: int
    ties: int = 0

    @property
    def waiting(self) -> tuple[Seat, ...]:
        return (self.tosser,)

    def side(self, seat: Seat) -> Side:
        return self.sides[seat != self.owner]

    def rival(self, seat: Seat) -> Seat:
        return self.other if seat == self.owner else self.owner


class Poll(Model):
    """Put by `owner` to several players at once."""

    owner: Seat
    #: The accused, in an accusation.
    other: Seat = TABLE
    asked: tuple[Seat, ...]
    answered: tuple[Seat, ...] = ()

    @property
    def waiting(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.asked if seat not in self.answered)


class Proposal(Poll):
    """A fact of the story's world, which stands unless someone objects."""

    kind: Literal["proposal"] = "proposal"


class Vote(Poll):
    """Who has voted. How they voted is in `Game.ballots`."""

    kind: Literal["vote"] = "vote"
    motion: Motion


Action = Annotated[
    Insult | Claim | Correction | Guess | Admission | Contest | Proposal | Vote,
    Field(discriminator="kind"),
]
