"""A hunch is an onlooker's word that someone else's play will come off, or that it will not.

Hunches are no part of any game's rules. They cost nothing and win nothing but a mention at the end.
"""

from collections.abc import Mapping

from pydantic import Field

from engines.model import Model, Seat


class Hunch(Model):
    seat: Seat
    #: The id that the game's stage gave the play.
    play: str
    #: True if they back the play, and False if they doubt it.
    backs: bool


class Tally(Model):
    """How one player's hunches have turned out in one game."""

    backed: int = 0
    doubted: int = 0
    #: How many of both kinds were right, and how many of those were doubts.
    right: int = 0
    right_doubts: int = 0
    #: How many in a row are right now, and the most that ever were.
    run: int = 0
    best_run: int = 0

    @property
    def made(self) -> int:
        return self.backed + self.doubted

    def counting(self, *, backs: bool, right: bool) -> "Tally":
        run = self.run + 1 if right else 0
        return Tally(
            backed=self.backed + backs,
            doubted=self.doubted + (not backs),
            right=self.right + right,
            right_doubts=self.right_doubts + (right and not backs),
            run=run,
            best_run=max(self.best_run, run),
        )


class Hunches(Model):
    """All the hunches of one game. It is frozen, so each change makes a new one."""

    #: Those that wait to be settled, oldest first.
    pending: tuple[Hunch, ...] = ()
    #: Only seats that have had a hunch settled are here.
    tallies: dict[Seat, Tally] = Field(default_factory=dict)

    def about(self, play: str) -> dict[Seat, Hunch]:
        return {hunch.seat: hunch for hunch in self.pending if hunch.play == play}

    def having(self, hunch: Hunch) -> "Hunches":
        """Add a hunch, unless that seat already has one about that play."""
        taken = hunch.seat in self.about(hunch.play)
        return self if taken else self.but(pending=(*self.pending, hunch))

    def settled(self, came_off: Mapping[str, bool]) -> "Hunches":
        """Count the hunches about these plays, and drop all the others."""
        tallies = dict(self.tallies)
        for hunch in self.pending:
            if hunch.play in came_off:
                tallies[hunch.seat] = tallies.get(hunch.seat, Tally()).counting(
                    backs=hunch.backs, right=hunch.backs == came_off[hunch.play]
                )
        return Hunches(tallies=tallies)

    def without(self, seat: Seat) -> "Hunches":
        return Hunches(
            pending=tuple(hunch for hunch in self.pending if hunch.seat != seat),
            tallies={other: tally for other, tally in self.tallies.items() if other != seat},
        )
