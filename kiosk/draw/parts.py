"""This module keeps the parts of earlier pictures, for `Canvas.reuse` to use again."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

Drawn = TypeVar("Drawn")
_Given = tuple[object, ...]

#: A panel goes back and forth between a few looks, such as lit and dark.
_MOST_LOOKS = 6
_MOST_PLACES = 300


class Parts(Generic[Drawn]):
    """Holds the latest few results of each painter at each place, with the arguments of each."""

    def __init__(self) -> None:
        self._looks: OrderedDict[Hashable, list[tuple[_Given, Drawn]]] = OrderedDict()

    def find(self, place: Hashable, given: _Given) -> Drawn | None:
        """Arguments are compared and not hashed, so they may be of any type."""
        looks = self._looks.get(place, [])
        for index, (earlier, drawn) in enumerate(looks):
            if earlier == given:
                self._looks.move_to_end(place)
                if index:
                    looks.insert(0, looks.pop(index))
                return drawn
        return None

    def keep(self, place: Hashable, given: _Given, drawn: Drawn) -> None:
        self._looks[place] = [(given, drawn), *self._looks.pop(place, [])[: _MOST_LOOKS - 1]]
        if len(self._looks) > _MOST_PLACES:
            self._looks.popitem(last=False)
