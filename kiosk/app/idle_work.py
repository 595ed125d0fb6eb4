"""This module does slow work ahead of time, so that it never delays the response to a press."""

import gc
from collections.abc import Iterator

from engines.model import Model
from kiosk.base import heap
from kiosk.draw.preload import DrawCall, preload
from kiosk.draw.svg import STOCK
from kiosk.scenes.play import Play
from kiosk.table.scene import Scene

#: How many pixels are rasterised in one frame, and the least that one drawing counts for. A frame's
#: share takes about two milliseconds on a desktop, and most of the frame on a Pi.
_PIXELS_A_FRAME, _LEAST_PIXELS = 50_000, 10_000
_PRELOADS_A_FRAME = 4
_COLLECTIONS_BEFORE_A_FULL_ONE = 100


class IdleWork:
    """Splits slow work into small pieces, one for each frame in which nothing moves.

    The work is collecting garbage, building the engines' pydantic schemas and rasterising art that
    will be needed soon.
    """

    def __init__(self) -> None:
        self._subject: tuple[Scene, float] | None = None
        self._preloaded: set[DrawCall] = set()

    def of(self, scene: Scene, scale: float) -> Iterator[None]:
        """Return an iterator that does one frame's share of the scene's work at each step.

        `scale` is the stage's scale, in pixels per canvas unit.
        """
        if self._subject != (scene, scale):
            self._subject, self._preloaded = (scene, scale), set()
            heap.release_free_memory()
        elif gc.get_count()[2] > _COLLECTIONS_BEFORE_A_FULL_ONE:
            heap.release_free_memory()
        else:
            gc.collect(1)
        yield
        if isinstance(scene, Play):
            yield from _build_schemas(Model)
            yield from self._preload(scene, scale)
        yield from _rasterise_queued_art()

    def _preload(self, scene: Play, scale: float) -> Iterator[None]:
        fresh = [call for call in scene.move_runner.stage.ahead() if call not in self._preloaded]
        for first in range(0, len(fresh), _PRELOADS_A_FRAME):
            for call in fresh[first : first + _PRELOADS_A_FRAME]:
                self._preloaded.add(call)
                preload(call, scale)
            yield
            yield from _rasterise_queued_art()


def _rasterise_queued_art() -> Iterator[None]:
    done = 0
    while pixels := STOCK.pack_next():
        done += max(pixels, _LEAST_PIXELS)
        if done >= _PIXELS_A_FRAME:
            done = 0
            yield


def _build_schemas(family: type[Model]) -> Iterator[None]:
    """Build the engines' schemas now. pydantic would build each on first use, during a move."""
    for model in family.__subclasses__():
        if not model.__pydantic_complete__ and model.__module__.startswith("engines."):
            model.model_rebuild()
            yield
        yield from _build_schemas(model)
