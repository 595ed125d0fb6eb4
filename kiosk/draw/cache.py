"""This module caches rendered surfaces, and drops the least recently used when it is full."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec

from pygame import Surface

P = ParamSpec("P")

#: In bytes. The first holds all the art and icons of one game at a full table at 1080p.
_ART_BUDGET, _OTHER_BUDGET = 44 * 2**20, 20 * 2**20
#: What an entry costs beside its pixels, so that tiny ones cannot pile up without end.
_OVERHEAD = 1024


class SurfaceCache:
    """Holds the surfaces of any number of functions, up to a budget in bytes.

    cachetools.LRUCache would do the same, but a picture makes hundreds of look-ups, and a hit there
    takes 329 ns against 216 ns here. Its import would also add to the start-up time.
    """

    def __init__(self, budget: int) -> None:
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._budget = self._bytes_free = budget

    def cached(self, render: Callable[P, Surface]) -> Callable[P, Surface]:
        """Cache the surfaces that `render` returns, keyed by its positional arguments."""
        surfaces = self._surfaces

        @wraps(render)
        def lookup(*args: Any) -> Surface:
            key = (lookup, args)
            if (surface := surfaces.get(key)) is None:
                self._add(key, surface := render(*args))  # type: ignore[call-arg]
            else:
                surfaces.move_to_end(key)
            return surface

        return lookup  # type: ignore[return-value]

    def holds(self, function: Callable[..., Surface], *args: Hashable) -> bool:
        """Whether this call of a cached function would be answered without rendering."""
        return (function, args) in self._surfaces

    def _add(self, key: Hashable, surface: Surface) -> None:
        self._surfaces[key] = surface
        self._bytes_free -= _cost(surface)
        if self._bytes_free < 0:
            # Dropping one at a time would leave the heap full of gaps too small to use again.
            while self._bytes_free < self._budget // 4:
                self._bytes_free += _cost(self._surfaces.popitem(last=False)[1])


def _cost(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + _OVERHEAD


#: SVG takes about fifty times as long to make as text or a turned copy of the same size does. It
#: has a cache of its own, so that those cannot push out art that was rasterised ahead of time.
ART = SurfaceCache(_ART_BUDGET)
cached = SurfaceCache(_OTHER_BUDGET).cached
