"""Work that would hold up a press, done beforehand, a little in each still frame."""

import gc
from collections.abc import Iterator

from engines.model import Model
from kiosk.base import heap
from kiosk.draw.preload import DrawCall, preload
from kiosk.draw.svg import STOCK
from kiosk.scenes.play import Play
from kiosk.table.scene import Scene

#: About two milliseconds' work on a desktop, and most of a frame's on a Pi.
_PIXELS_A_FRAME, _LEAST_PIXELS = 50_000, 10_000
_PRELOADS_A_FRAME = 4
_SWEEPS_TO_A_FULL_ONE = 100


class IdleWork:
    def __init__(self) -> None:
        self._subject: tuple[Scene, float] | None = None
        self._preloaded: set[DrawCall] = set()

    def of(self, scene: Scene, scale: float) -> Iterator[None]:
        """Each step is one frame's share. `scale` is the stage's, in pixels to the unit."""
        if self._subject != (scene, scale):
            self._subject, self._preloaded = (scene, scale), set()
            heap.release_free_memory()
        elif gc.get_count()[2] > _SWEEPS_TO_A_FULL_ONE:
            heap.release_free_memory()
        else:
            gc.collect(1)
        yield
        if isinstance(scene, Play):
            yield from _build_schemas(Model)
            yield from self._preload(scene, scale)
        yield from _pack()

    def _preload(self, scene: Play, scale: float) -> Iterator[None]:
        fresh = [call for call in scene.move_runner.stage.ahead() if call not in self._preloaded]
        for first in range(0, len(fresh), _PRELOADS_A_FRAME):
            for call in fresh[first : first + _PRELOADS_A_FRAME]:
                self._preloaded.add(call)
                preload(call, scale)
            yield
            yield from _pack()


def _pack() -> Iterator[None]:
    done = 0
    while pixels := STOCK.pack_next():
        done += max(pixels, _LEAST_PIXELS)
        if done >= _PIXELS_A_FRAME:
            done = 0
            yield


def _build_schemas(family: type[Model]) -> Iterator[None]:
    """pydantic would build each when it was first used, which is in the middle of a move."""
    for model in family.__subclasses__():
        if not model.__pydantic_complete__ and model.__module__.startswith("engines."):
            model.model_rebuild()
            yield
        yield from _build_schemas(model)
