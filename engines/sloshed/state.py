"""A game of Sloshed at one moment."""

from typing import Any, Literal, TypeVar

from engines.model import Model, Seat, State
from engines.sloshed.actions import Action
from engines.sloshed.options import Options, Secret, Sin

Phase = Literal["setup", "story", "last_guesses", "reveal", "over"]
Ending = Literal["secrets", "rounds", "vote", "deserted"]
Ballot = Literal["yes", "no", "abstain"]

PENNIES = 10

ActionT = TypeVar("ActionT", bound=Model)


class Player(Model):
    seat: Seat
    name: str = ""
    reactions: tuple[str, ...] = ()
    #: None when it is on paper.
    secret: Secret | None = None
    #: The player wrote the secret. No fact may then hold it, since facts outlive the game.
    typed: bool = False
    pennies: int = PENNIES
    ready: bool = False
    #: At the table, but not in play until the next round.
    late: bool = False
    has_told: bool = False
    forfeited: bool = False
    found: Sin | None = None
    struck: tuple[Sin, ...] = ()
    #: The secret has been guessed.
    out: bool = False
    had_last_guess: bool = False
    #: Whether they showed their secret at the end. None until they choose.
    shown: bool | None = None


class Story(Model):
    #: Counted from 1 over the whole game.
    number: int
    #: Whose turn it is, which a takeover does not change.
    turn: Seat
    teller: Seat
    #: Something has happened in it, so it is too late to pass it up.
    begun: bool = False
    named: tuple[Seat, ...] = ()
    accusers: tuple[Seat, ...] = ()
    #: Those who have used their one guess, when anyone may guess.
    guessers: tuple[Seat, ...] = ()
    #: How often it has been interrupted. It is counted only when there is a limit.
    heckles: int = 0
    end_was_moved: bool = False


class Game(State):
    options: Options
    #: In seat order, late players too.
    players: tuple[Player, ...] = ()
    #: `setup` comes round again if a round ends before a late player is ready.
    phase: Phase = "setup"
    #: These three are 0 until the opening roll. The opener's seat marks where a round ends even
    #: once it is empty, so it moves on only when the next round begins.
    round: int = 0
    rounds: int = 0
    opener: Seat = 0
    stories: int = 0
    story: Story | None = None
    action: Action | None = None
    ballots: dict[Seat, Ballot] = {}  # noqa: RUF012 (pydantic copies a default)
    #: How many cards have come off the top of the deck of secrets.
    dealt: int = 0
    corrections: int = 0
    ending: Ending | None = None
    #: Set as the game ends, if the options ask for a winner.
    winners: tuple[Seat, ...] = ()

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(player.seat for player in self.players)

    @property
    def playing(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if not player.late)

    @property
    def told(self) -> Story:
        """The story, for rules that apply only during one."""
        assert self.story
        return self.story

    def opened(self, kind: type[ActionT]) -> ActionT:
        """The open action, for rules that apply only during one of its kind."""
        assert isinstance(self.action, kind)
        return self.action

    def player(self, seat: Seat) -> Player:
        return next(player for player in self.players if player.seat == seat)

    def others(self, *seats: Seat) -> tuple[Seat, ...]:
        """Everyone else who is in play."""
        return tuple(player.seat for player in self.playing if player.seat not in seats)

    def pennies(self) -> dict[Seat, int]:
        return {player.seat: player.pennies for player in self.players}

    def with_player(self, seat: Seat, **changes: Any) -> "Game":
        players = (one.but(**changes) if one.seat == seat else one for one in self.players)
        return self.but(players=tuple(players))
