"""What a seat's five buttons do now."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, Protocol

from hardware.driver import Button
from kiosk.draw.canvas import Painter
from kiosk.draw.panel import Card


@dataclass(frozen=True, slots=True)
class Action:
    #: What the screen calls it: about seven letters, or more if a neighbouring button is dark.
    label: str
    do: Callable[[], object]
    #: A slip would cost something, so it waits for a quiet moment before it is live.
    costly: bool = False
    #: Holding does it again, faster and faster.
    repeats: bool = False
    #: Other seats may press in the same instant, and the earliest must win.
    races: bool = False
    #: It can be anyone's at any time, so a shared panel asks whose it is.
    personal: bool = False
    #: Called when the button comes up, or has been down so long that it must be a glass.
    release: Callable[[], object] | None = None
    sound: str = "press"
    #: What programs call it, however it is worded: "higher", or "count:3" if a number matters.
    #: An action with no id goes by its label.
    id: str = ""

    def __post_init__(self) -> None:
        if not self.id:
            object.__setattr__(self, "id", self.label)


class Verb(NamedTuple):
    """An action's id and label, for code that is told what to call a button."""

    id: str
    label: str

    def action(self, do: Callable[[], object], **traits: Any) -> Action:
        return Action(self.label, do, id=self.id, **traits)


PREVIOUS, NEXT = Verb("previous", "Prev"), Verb("next", "Next")
LESS, MORE = Verb("less", "Less"), Verb("more", "More")
CHOOSE, BACK, OK = Verb("choose", "Choose"), Verb("back", "Back"), Verb("ok", "OK")


def dial(verb: Verb, turn: Callable[[], object]) -> Action:
    """A step along a list, which goes on for as long as the button is held."""
    return verb.action(turn, repeats=True, sound="tick")


def step_to(verb: Verb, index: int, count: int, go: Callable[[int], object]) -> Action | None:
    """A `dial` for a list that has ends. Past them, the button is dark."""
    return dial(verb, partial(go, index)) if 0 <= index < count else None


class Typist(Protocol):
    """Takes over a real keyboard."""

    def type(self, text: str) -> None: ...
    def erase(self) -> None: ...
    def finish(self) -> None: ...
    def close(self) -> None: ...


class Prompt(NamedTuple):
    #: Which question this is. With a new key, or an action of a new id, a button has a new meaning.
    key: Hashable = None
    left: Action | None = None
    ok: Action | None = None
    right: Action | None = None
    call: Action | None = None
    peek: Action | None = None
    #: For the seat's panel: a hint of about 35 letters, or a card.
    words: Card | str = ""
    #: Drawn in place of the stage. The longest-standing one wins, so `words` must do without it.
    centre: Painter | None = None
    #: It makes no difference who answers, so a shared panel need not ask.
    anyone: bool = False
    #: A vote: the lamps pulse, and nothing shows which button was pressed.
    ballot: bool = False
    typist: Typist | None = None
    #: In a menu, the id of the row that green would choose.
    row: str = ""

    @property
    def actions(self) -> tuple[Action | None, ...]:
        """From left to right."""
        return self.left, self.ok, self.right, self.call, self.peek

    def action(self, button: Button) -> Action | None:
        action: Action | None = getattr(self, button, None)
        return action

    def but(self, **changes: Any) -> "Prompt":
        return self._replace(**changes)

    def over(self, other: "Prompt") -> "Prompt":
        """This prompt, with its dark buttons taken from another."""
        left, ok, right, call, peek = (
            own or spare for own, spare in zip(self.actions, other.actions, strict=True)
        )
        return self._replace(left=left, ok=ok, right=right, call=call, peek=peek)


DARK = Prompt()


def any_button(key: Hashable, action: Action, words: Card | str = "") -> Prompt:
    return Prompt(key, action, action, action, action, action, words=words, anyone=True)
