"""What goes into the store, and what comes out."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

Json = str
Status = Literal["running", "aside", "finished"]


@dataclass(frozen=True)
class PutDocument:
    name: str
    #: None removes the document.
    json: Json | None


@dataclass(frozen=True)
class PutGame:
    """One game runs at a time, so putting a running game puts any other aside."""

    id: int
    game: str
    status: Status
    #: Public, and kept for the history.
    summary: Json
    #: Secret, and erased when the game finishes.
    snapshot: Json | None = field(repr=False)


@dataclass(frozen=True)
class AddFacts:
    """Public facts of a game put in this batch or before. A seq written again is replaced."""

    game_id: int
    first_seq: int
    facts: tuple[Json, ...]


Change = PutDocument | PutGame | AddFacts


@dataclass(frozen=True)
class SavedGame:
    """A game that can be carried on."""

    id: int
    game: str
    status: Status
    summary: Json
    snapshot: Json | None = field(repr=False)
    #: The latest facts, oldest first.
    facts: tuple[Json, ...]
    next_seq: int


@dataclass(frozen=True)
class PastGame:
    id: int
    game: str
    status: Status
    #: Local time, for display only: a Pi's clock jumps, so games are ordered by id.
    started: datetime
    summary: Json
    facts: tuple[Json, ...]
