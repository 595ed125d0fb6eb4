"""What is settled before a game starts: the options, and the cards that the kiosk hands in."""

from typing import Literal, get_args

from pydantic import Field, field_validator

from engines.model import Model

Sin = Literal["pride", "greed", "envy", "wrath", "lust", "gluttony", "sloth"]
SINS: tuple[Sin, ...] = get_args(Sin)

Toss = Literal["screen", "real", "dice"]
Guessing = Literal["richer", "anyone"]

#: A character has a reaction for each face of the die.
FACES = 6
NAME_LIMIT = 12
REACTION_LIMIT = 28
SECRET_LIMIT = 70

_MINUTES_A_STORY = 2


class Secret(Model):
    sin: Sin
    text: str


class Deck(Model):
    #: In the order to deal. Names and reactions are drawn by chance.
    secrets: tuple[Secret, ...]
    names: tuple[str, ...] = Field(min_length=1)
    reactions: tuple[str, ...]

    @field_validator("reactions")
    @classmethod
    def _fill_a_card(cls, reactions: tuple[str, ...]) -> tuple[str, ...]:
        if len(set(reactions)) < FACES:
            raise ValueError(f"a deck needs at least {FACES} different reactions")
        return reactions


def _numbered_deck() -> Deck:
    """Blank cards, for games that nobody reads."""
    return Deck(
        secrets=tuple(Secret(sin=sin, text=f"S{n}") for n, sin in enumerate(SINS * 3, 1)),
        names=tuple(f"N{n}" for n in range(1, 13)),
        reactions=tuple(f"R{n}" for n in range(1, 13)),
    )


class Options(Model):
    toss: Toss = "screen"
    #: None for as many as there are players at the start.
    rounds: int | None = Field(default=None, ge=1, le=20)
    sips: bool = False
    #: Who may guess: someone richer than their target, or anyone, once in each story.
    guessing: Guessing = "richer"
    #: Nobody may pass, and a forfeit does not cost a player their own turn.
    everyone_tells: bool = False
    #: How often one story may be interrupted, other than by a guess. None for no limit.
    heckles: int | None = Field(default=None, ge=1, le=20)
    #: The richest player wins. Otherwise nobody does.
    winner: bool = False
    #: After this many seconds a teller is asked to finish, but never stopped. 0 for no timer.
    timer: int = Field(default=0, ge=0, le=600)
    #: It says who will hold which secret, so it must reach no screen, log or history.
    deck: Deck = Field(default_factory=_numbered_deck, repr=False)

    def rounds_for(self, players: int) -> int:
        return self.rounds or players

    def likely_minutes(self, players: int) -> int:
        return self.rounds_for(players) * players * _MINUTES_A_STORY
