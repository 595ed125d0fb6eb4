"""This module rewords the drinks that are on show, when their drinker stops drinking."""

from weakref import ref

from engines.model import DrinkOwed
from kiosk.evening import ledger
from kiosk.evening.ledger import Serving
from kiosk.evening.players import Evening, Player
from kiosk.evening.terms import Terms


class Servings:
    """This class makes each `Serving`, and keeps it true for as long as any screen holds it.

    A panel, a card or a phone may keep a serving for minutes. If its drinker meanwhile switches to
    soft drinks, goes away or is taken ill, that same object is reworded, so whatever holds it needs
    no code for the case. A serving never changes back to a stronger drink.
    """

    def __init__(self) -> None:
        #: Each serving, with how far its drinker was spared when it was last worded.
        self._held: list[tuple[ref[Serving], int]] = []

    def serve(self, owed: DrinkOwed, player: Player, terms: Terms, now: float) -> Serving:
        serving = ledger.serving_for(owed, player, terms, now)
        self._held = [(held, spared) for held, spared in self._held if held()]
        self._held.append((ref(serving), _spared(player, terms)))
        return serving

    def review(self, evening: Evening, terms: Terms, now: float) -> list[Serving]:
        """Reword the servings whose drinker is now spared more than before, and return them."""
        reworded = []
        for place, (held, spared) in enumerate(self._held):
            serving = held()
            player = evening.players.get(serving.seat) if serving else None
            if serving and player and _spared(player, terms) > spared:
                self._held[place] = held, _spared(player, terms)
                # Facts are frozen, so that games cannot change them. This is the one exception.
                vars(serving).update(ledger.serving_for(serving, player, terms, now))
                reworded.append(serving)
        return reworded


def _spared(player: Player, terms: Terms) -> int:
    """Rank how far a player is let off drinking, from 0 for not at all."""
    if player.drinks == "none":
        return 4
    if terms.dry:
        return 3
    if player.away:
        return 2
    return int(player.drinks == "soft")
