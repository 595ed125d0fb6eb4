"""Work that would hold up a press, done beforehand, a little in each still frame."""

import gc
from collections.abc import Iterator

from engines.model import Model
from kiosk import heap
from kiosk.draw.sketch import Study, sketch
from kiosk.draw.svg import STOCK
from kiosk.scenes.play import Play
from kiosk.scenes.scene import Scene

#: About two milliseconds' work on a desktop, and most of a frame's on a Pi.
_PIXELS_A_FRAME, _LEAST_PIXELS = 50_000, 10_000
_STUDIES_A_FRAME = 4
_SWEEPS_TO_A_FULL_ONE = 100


class Chores:
    def __init__(self) -> None:
        self._subject: tuple[Scene, float] | None = None
        self._studied: set[Study] = set()

    def of(self, scene: Scene, scale: float) -> Iterator[None]:
        """Each step is one frame's share. `scale` is the stage's, in pixels to the unit."""
        if self._subject != (scene, scale):
            self._subject, self._studied = (scene, scale), set()
            heap.give_back()
        elif gc.get_count()[2] > _SWEEPS_TO_A_FULL_ONE:
            heap.give_back()
        else:
            gc.collect(1)
        yield
        if isinstance(scene, Play):
            yield from _build_schemas(Model)
            yield from self._study(scene, scale)
        yield from _pack()

    def _study(self, scene: Play, scale: float) -> Iterator[None]:
        fresh = [study for study in scene.dealer.stage.ahead() if study not in self._studied]
        for first in range(0, len(fresh), _STUDIES_A_FRAME):
            for study in fresh[first : first + _STUDIES_A_FRAME]:
                self._studied.add(study)
                sketch(study, scale)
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
