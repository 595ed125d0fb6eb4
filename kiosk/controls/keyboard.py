"""This module reads the keyboard, mouse and touch screen, which work with any cabinet."""

from collections.abc import Callable, Collection, Hashable, Sequence

import pygame
from pygame.event import Event

from hardware.driver import Button, Clock, Control, Edge
from hardware.keys import LAPTOP_KEYS, KeyDriver, key_names
from hardware.switches import Switches
from kiosk.controls import shortcuts
from kiosk.controls.bursts import Bursts, Contact
from kiosk.controls.gate import Gate
from kiosk.controls.prompt import Prompt, Typist
from kiosk.draw.picture import Hotspot

#: The key names that the screen shows for the shared panel's buttons. `TYPING_CAPS` replaces them
#: while someone is typing.
CAPS = {
    Button.LEFT: "←",
    Button.OK: "Enter",
    Button.RIGHT: "→",
    Button.CALL: "Bksp",
    Button.PEEK: "Space",
}
#: What hints call those keys.
KEY_NAMES = CAPS | {Button.CALL: "Backspace"}
TYPING_CAPS = {Button.CALL: "Bksp", Button.PEEK: "Enter"}

_KEYS = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.WINDOWFOCUSLOST, pygame.MOUSEWHEEL)
_UP_AND_DOWN = (pygame.K_UP, pygame.K_DOWN)
_DOWNS = (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN)
_UPS = (pygame.MOUSEBUTTONUP, pygame.FINGERUP)
EVENTS = frozenset((*_KEYS, *_DOWNS, *_UPS))


class KeyboardAndPointer:
    """This class turns pygame's key, mouse and touch events into button edges or typed text."""

    def __init__(self, clock: Clock, wired: Collection[str] = ()) -> None:
        """`wired` names the keys sent by the cabinet's keyboard encoder, which are ignored here."""
        self._wired = set(wired)
        self._keys = KeyDriver(LAPTOP_KEYS, clock)
        self._pointers = Switches[Hashable](clock)
        self._clock, self._bursts = clock, Bursts()
        #: For each shortcut key that is down, the button's key that it pressed.
        self._stand_ins: dict[int, int] = {}
        self._encoder_typed = False
        #: Whether any event has ever arrived. On a cabinet none does, so polling can be skipped.
        self.used = False

    def poll_keys(self) -> list[Edge]:
        return self._keys.poll()

    def poll_pointers(self) -> list[Edge]:
        return self._pointers.drain()

    def key(self, event: Event, typist: Typist | None, shared: Prompt, *, paused: bool) -> bool:
        """Handle a key or the mouse's wheel. Return whether it was acted on without a button.

        `shared` is the shared panel's prompt, which decides what keys such as Up and Down do.
        """
        self.used = True
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(event.y, shared)
            return False
        of_a_key = event.type in (pygame.KEYDOWN, pygame.KEYUP)
        wired = of_a_key and not self._wired.isdisjoint(key_names(event))
        if event.type == pygame.KEYDOWN:
            # An encoder's key press is followed by a text event, like any other key's. That text
            # must not be typed.
            self._encoder_typed = wired
        if wired:
            return False
        if typist and not self._encoder_typed and (edit := _edit(event, typist)):
            edit()
            return True
        if event.type == pygame.KEYDOWN and event.key in _UP_AND_DOWN and shared.up_or_down:
            shared.up_or_down.do()
            return True
        if event.type == pygame.KEYDOWN and (
            key := shortcuts.stand_in(event.key, shared, paused=paused)
        ):
            self._stand_ins[event.key] = key
            event = Event(event.type, key=key)
        elif event.type == pygame.KEYUP and event.key in self._stand_ins:
            event = Event(event.type, key=self._stand_ins.pop(event.key))
        self._keys.feed(event)
        return False

    def begins_a_word(self, event: Event) -> bool:
        """Whether this event is a letter that a person typed, and that has not pressed a button."""
        letter = event.type == pygame.TEXTINPUT and event.text[:1].isalpha()
        return letter and not self._encoder_typed and not self._stand_ins

    def point(
        self, event: Event, size: tuple[int, int], hotspots: Sequence[Hotspot], gate: Gate
    ) -> Callable[[], object] | None:
        """Handle a click or a touch.

        On a button that is drawn on screen, it presses that button. On any other hotspot, it
        returns the hotspot's function for the caller to run. The gate never sees that, so such a
        function may point at something, but must not make a choice that would cost anything.
        """
        self.used = True
        finger = event.type in (pygame.FINGERDOWN, pygame.FINGERUP)
        # Each touch also arrives as a click.
        if not finger and (event.button != pygame.BUTTON_LEFT or getattr(event, "touch", False)):
            return None
        pointer = event.finger_id if finger else "mouse"
        self._pointers.release(pointer)
        point = (event.x * size[0], event.y * size[1]) if finger else event.pos
        contact = Contact((point[0] / size[1], point[1] / size[1]), self._clock(), finger)
        if event.type in _UPS:
            self._bursts.note(contact)
            return None
        target = next(
            (spot.target for spot in hotspots[::-1] if spot.rect.collidepoint(point)), None
        )
        action = gate.action(target) if isinstance(target, Control) else None
        if not self._bursts.accepts(contact, repeatable=bool(action and action.repeats)):
            return None
        if isinstance(target, Control):
            self._pointers.press(pointer, target)
            return None
        return target

    def _scroll(self, notches: int, shared: Prompt) -> None:
        """Move through a list by one row. Elsewhere the wheel does nothing."""
        if notches and shared.row:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self._keys.feed(Event(kind, key=pygame.K_LEFT if notches > 0 else pygame.K_RIGHT))


def is_key(event: Event) -> bool:
    return event.type in _KEYS


def _edit(event: Event, typist: Typist) -> Callable[[], object] | None:
    if event.type == pygame.TEXTINPUT:
        return lambda: typist.type(event.text)
    if event.type != pygame.KEYDOWN or event.key in (pygame.K_LEFT, pygame.K_RIGHT):
        return None
    edits = {
        pygame.K_BACKSPACE: typist.erase,
        pygame.K_RETURN: typist.finish,
        pygame.K_KP_ENTER: typist.finish,
        pygame.K_ESCAPE: typist.close,
    }
    return edits.get(event.key, lambda: None)
