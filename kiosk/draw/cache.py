"""One store for every surface that is worth keeping, bounded in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec

from pygame import Surface

P = ParamSpec("P")

BUDGET = 12 * 2**20
#: What an entry costs beside its pixels, so that tiny ones cannot pile up without end.
_OVERHEAD = 1024

_kept: OrderedDict[Hashable, Surface] = OrderedDict()
_bytes = 0


def cached(render: Callable[P, Surface]) -> Callable[P, Surface]:
    """Keep what `render` returns, by its positional arguments. The least recently used go first."""

    @wraps(render)
    def lookup(*args: Any) -> Surface:
        key = (render, args)
        surface = _kept.get(key)
        if surface is None:
            surface = render(*args)  # type: ignore[call-arg]
            _keep(key, surface)
        else:
            _kept.move_to_end(key)
        return surface

    return lookup  # type: ignore[return-value]


def _keep(key: Hashable, surface: Surface) -> None:
    global _bytes
    _kept[key] = surface
    _bytes += _cost(surface)
    while _bytes > BUDGET:
        _bytes -= _cost(_kept.popitem(last=False)[1])


def _cost(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + _OVERHEAD
