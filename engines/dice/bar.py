"""The table's drinks: what stands in each numbered place, and which is served next."""

from itertools import cycle
from typing import Literal

from engines.chance import Chance
from engines.dice.options import USUAL_PLAYERS, Options
from engines.model import Model

Contents = Literal["liquor", "water", "coffee", "potion"]

_PLACES_PER_PLAYER = 10
_STRENGTHS = 3
_HARMLESS: tuple[Contents, ...] = ("water", "coffee", "potion")


class Drink(Model):
    place: int
    #: In sips. Zero for anything but liquor.
    strength: int
    contents: Contents = "liquor"
    #: From 1 to the number of places, higher for stronger. None unless cards pick the drinks.
    card: int | None = None


class Bar(Model):
    places: int
    #: By place. Everyone can see these.
    left: tuple[Drink, ...] = ()
    #: The places in the order of serving. One shuffle is as fair as a spin or a draw each time.
    order: tuple[int, ...] = ()

    @classmethod
    def empty(cls, players: int) -> "Bar":
        """The turntable has room for the usual table's drinks, so a bigger table gets no more."""
        return cls(places=min(players, USUAL_PLAYERS) * _PLACES_PER_PLAYER)

    def stocked(self, options: Options, chance: Chance) -> "Bar":
        places = range(1, self.places + 1)
        # The same strength in the same place every time, so that real glasses are easy to pour.
        drinks = [Drink(place=place, strength=(place - 1) % _STRENGTHS + 1) for place in places]
        if options.no_drinks_barred:
            drinks = _with_harmless_third(drinks, chance)
        if options.picker == "cards":
            drinks = _with_cards(drinks)
        return self.but(left=tuple(drinks), order=tuple(chance.shuffled(places)))

    @property
    def next_drink(self) -> Drink:
        return next(drink for drink in self.left if drink.place == self.order[0])

    def without_next(self) -> "Bar":
        left = tuple(drink for drink in self.left if drink.place != self.order[0])
        return self.but(left=left, order=self.order[1:])

    def public_order(self, options: Options) -> tuple[int, ...]:
        return self.order if options.known_order else ()


def _with_harmless_third(drinks: list[Drink], chance: Chance) -> list[Drink]:
    chosen = chance.shuffled(drinks)[: len(drinks) // 3]
    swaps = {
        drink.place: drink.but(strength=0, contents=contents)
        for drink, contents in zip(chosen, cycle(_HARMLESS))
    }
    return [swaps.get(drink.place, drink) for drink in drinks]


def _with_cards(drinks: list[Drink]) -> list[Drink]:
    weakest_first = sorted(drinks, key=lambda drink: drink.strength)
    cards = {drink.place: card for card, drink in enumerate(weakest_first, start=1)}
    return [drink.but(card=cards[drink.place]) for drink in drinks]
