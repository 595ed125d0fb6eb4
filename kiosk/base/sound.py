"""Plays the sounds that scripts/make-sounds leaves in assets/sounds."""

import io
import logging
from functools import cache

import pygame

from kiosk.base import assets

log = logging.getLogger(__name__)

MAX_VOLUME = 10
# The ear hears ratios, so every step of the setting is the same number of decibels.
_DECIBELS_PER_STEP = 3
_CHANNELS = 16
# Eight seats can set off one sound in the same frame, and that many copies would distort.
_MOST_COPIES = 3
_REMEMBERED = 64


@cache
def names() -> frozenset[str]:
    """Every name that can be played."""
    return frozenset(file.name.removesuffix(".wav") for file in assets.find("sounds").iterdir())


class Speaker:
    """The table's loudspeaker, which plays sounds by name.

    A sound device can be slow to open, so nothing is opened or read until it is first needed.
    """

    def __init__(self, volume: int) -> None:
        self.volume = volume
        self._working: bool | None = None
        self._loaded: dict[str, pygame.mixer.Sound] = {}

    @property
    def volume(self) -> int:
        """From 0, which is silent, to 10."""
        return self._volume

    @volume.setter
    def volume(self, volume: int) -> None:
        if not 0 <= volume <= MAX_VOLUME:
            raise ValueError(f"The volume runs from 0 to {MAX_VOLUME}, not {volume}.")
        self._volume = volume

    @property
    def working(self) -> bool:
        """Whether there is a device to play on. Asking opens it."""
        if self._working is None:
            self._working = self._open()
        return self._working

    def play(self, name: str) -> None:
        """Start a sound, over any that are playing, and return at once."""
        if name not in names():
            raise ValueError(f"There is no sound called {name!r}.")
        self._emit(name)

    def close(self) -> None:
        """Give the device back, and stay silent from now on."""
        if self._working:
            self._loaded.clear()
            pygame.mixer.quit()
        self._working = False

    def _open(self) -> bool:
        try:
            # This is the sound files' own format, so loading one during a frame needs no
            # resampling.
            pygame.mixer.init(22050, size=-16, channels=1, buffer=512, allowedchanges=0)
        except pygame.error as error:
            log.warning("No sound device, so the table plays in silence: %s", error)
            return False
        pygame.mixer.set_num_channels(_CHANNELS)
        return True

    def _emit(self, name: str) -> None:
        if self.volume == 0 or not self.working:
            return
        sound = self._load(name)
        if sound.get_num_channels() < _MOST_COPIES:
            sound.set_volume(10 ** ((self.volume - MAX_VOLUME) * _DECIBELS_PER_STEP / 20))
            sound.play()

    def _load(self, name: str) -> pygame.mixer.Sound:
        if name not in self._loaded:
            wav = assets.find("sounds", f"{name}.wav").read_bytes()
            self._loaded[name] = pygame.mixer.Sound(file=io.BytesIO(wav))
        return self._loaded[name]


class Silence(Speaker):
    """A speaker that opens no device. `played` holds the latest names, oldest first."""

    def __init__(self, volume: int = MAX_VOLUME) -> None:
        super().__init__(volume)
        self.played: list[str] = []

    def _open(self) -> bool:
        return False

    def _emit(self, name: str) -> None:
        self.played.append(name)
        del self.played[:-_REMEMBERED]
