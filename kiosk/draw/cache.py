"""This module caches rendered surfaces, within a fixed budget of bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec

from pygame import Surface

P = ParamSpec("P")

#: What an entry costs beside its pixels, so that tiny ones cannot pile up without end.
_OVERHEAD = 1024
_SMALL = 32 * 2**10


class _SurfaceCache:
    """Holds surfaces up to a budget in bytes, and drops the least recently used first."""

    def __init__(self, budget: int) -> None:
        self.surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._bytes_free = budget

    def add(self, key: Hashable, surface: Surface) -> None:
        self.surfaces[key] = surface
        self._bytes_free -= _cost(surface)
        while self._bytes_free < 0:
            self._bytes_free += _cost(self.surfaces.popitem(last=False)[1])


# Small surfaces take far longer to make per byte than large ones. They have a cache of their own so
# that large ones cannot push them out.
_small, _large = _SurfaceCache(4 * 2**20), _SurfaceCache(10 * 2**20)


def cached(render: Callable[P, Surface]) -> Callable[P, Surface]:
    """Cache the surfaces that `render` returns, keyed by its positional arguments."""

    @wraps(render)
    def lookup(*args: Any) -> Surface:
        key = (render, args)
        for cache in _small, _large:
            if (surface := cache.surfaces.get(key)) is not None:
                cache.surfaces.move_to_end(key)
                return surface
        surface = render(*args)  # type: ignore[call-arg]
        (_small if _cost(surface) <= _SMALL else _large).add(key, surface)
        return surface

    return lookup  # type: ignore[return-value]


def _cost(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + _OVERHEAD
