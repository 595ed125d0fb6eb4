"""Chance that replays exactly, on any Python: each draw is a hash of a seed and a counter."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

_SPAN = 2**64


class Chance:
    def __init__(self, seed: int, draws: int = 0) -> None:
        self.seed = seed
        self.draws = draws

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        digest = blake2b(b"%d:%d" % (self.seed, self.draws), digest_size=8).digest()
        self.draws += 1
        return int.from_bytes(digest) * limit // _SPAN

    def roll(self, sides: int) -> int:
        return self.below(sides) + 1

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return self.below(2**53) / 2**53

    def pick(self, among: Sequence[T]) -> T:
        return among[self.below(len(among))]

    def weighted(self, among: Sequence[T], weights: Sequence[float]) -> T:
        left = self.fraction() * sum(weights)
        for candidate, weight in zip(among, weights, strict=True):
            left -= weight
            if left < 0:
                return candidate
        return among[-1]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        left = list(things)
        return [left.pop(self.below(len(left))) for _ in range(len(left))]

    def new_seed(self) -> int:
        """A seed for a stream of its own, small enough for any JSON reader to keep exact."""
        return self.below(2**53)
