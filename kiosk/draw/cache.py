"""One store for every surface that is worth keeping, bounded in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec

from pygame import Surface

P = ParamSpec("P")

#: What an entry costs beside its pixels, so that tiny ones cannot pile up without end.
_OVERHEAD = 1024
_SMALL = 32 * 2**10


class _Shelf:
    """The least recently used go first."""

    def __init__(self, budget: int) -> None:
        self.surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._room = budget

    def add(self, key: Hashable, surface: Surface) -> None:
        self.surfaces[key] = surface
        self._room -= _cost(surface)
        while self._room < 0:
            self._room += _cost(self.surfaces.popitem(last=False)[1])


# Byte for byte, small surfaces take far longer to make, so large ones may not push them out.
_small, _large = _Shelf(4 * 2**20), _Shelf(10 * 2**20)


def cached(render: Callable[P, Surface]) -> Callable[P, Surface]:
    """Keep what `render` returns, by its positional arguments."""

    @wraps(render)
    def lookup(*args: Any) -> Surface:
        key = (render, args)
        for shelf in _small, _large:
            if (surface := shelf.surfaces.get(key)) is not None:
                shelf.surfaces.move_to_end(key)
                return surface
        surface = render(*args)  # type: ignore[call-arg]
        (_small if _cost(surface) <= _SMALL else _large).add(key, surface)
        return surface

    return lookup  # type: ignore[return-value]


def _cost(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + _OVERHEAD
