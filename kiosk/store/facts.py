"""This module keeps the latest facts of several games in memory."""

from collections.abc import Container, Mapping

from kiosk.store.records import Json


class FactLog:
    """A fact log keeps up to `limit` of each game's latest facts, by sequence number (`seq`)."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self.by_game: dict[int, dict[int, Json]] = {}

    def add(self, game_id: int, by_seq: Mapping[int, Json]) -> None:
        facts = self.by_game.setdefault(game_id, {})
        facts.update(by_seq)
        for seq in sorted(facts)[: -self._limit]:
            del facts[seq]

    def extend(self, newer: "FactLog") -> None:
        for game_id, by_seq in newer.by_game.items():
            self.add(game_id, by_seq)

    def keep_only(self, game_ids: Container[int]) -> None:
        self.by_game = {n: facts for n, facts in self.by_game.items() if n in game_ids}

    def in_order(self, game_id: int) -> tuple[Json, ...]:
        return tuple(fact for _, fact in sorted(self.by_game.get(game_id, {}).items()))

    def next_seq(self, game_id: int) -> int:
        return max(self.by_game.get(game_id, ()), default=-1) + 1
