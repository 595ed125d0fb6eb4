"""Players for the simulator alone, each of which leans on one item to show what it is worth.

They all guess with the odds. Apart from its own item, a specialist buys nothing.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from engines.chance import Chance
from engines.game import Bot
from engines.hilo.bots import BOTS, Punter, leader
from engines.hilo.names import ItemId
from engines.hilo.view import HiloView, PlayerView
from engines.model import TABLE
from engines.moves import Move, Offer

#: A Power Pint that gains this many points more than it costs is one that nobody passes up.
_IRRESISTIBLE = 10
#: Where there is no limit, people are taken to stop at this many.
_ENOUGH = 2

_PLAIN = Punter(slips=0, spends=0)

When = Callable[[HiloView, PlayerView, Chance], bool]


@dataclass(frozen=True)
class Specialist:
    """Buys and uses one item whenever `when` says so, and otherwise plays as `base` does."""

    item: ItemId
    when: When
    base: Punter = _PLAIN

    def __call__(self, view: HiloView, offers: Sequence[Offer], chance: Chance) -> Move | None:
        me = view.players[view.turn]
        kind = "use" if self.item in me.bag else "buy"
        offer = next((one for one in _open(offers, kind) if one.choice == self.item), None)
        if offer and self.when(view, me, chance):
            return offer.move(target=leader(view, offer.targets) if offer.targets else TABLE)
        return self.base(view, offers, chance)


def _open(offers: Sequence[Offer], kind: str) -> list[Offer]:
    return [offer for offer in offers if offer.kind == kind and not offer.barred]


def _gambler(view: HiloView, offers: Sequence[Offer], chance: Chance) -> Move | None:
    """In the last round it buys Glitch Gamble, spends all that it can of the rest, and swaps."""
    me, for_sale = view.players[view.turn], _open(offers, "buy")
    if view.last_round and view.phase == "guess" and not me.gamble_spent:
        if "glitch_gamble" not in me.bag:
            wanted = [offer for offer in for_sale if offer.choice == "glitch_gamble"]
        else:
            swap = [offer for offer in _open(offers, "use") if offer.choice == "glitch_gamble"]
            wanted = for_sale[-1:] or swap
        if wanted:
            return wanted[0].move()
    return _PLAIN(view, offers, chance)


def _once(item: ItemId, rounds_early: int = 0) -> Specialist:
    """A player who buys one of an item, as late in the game as it is sure to be of use."""

    def when(view: HiloView, me: PlayerView, chance: Chance) -> bool:
        due = view.round == view.options.rounds - rounds_early
        return due and (item in me.bag or item not in me.bought)

    return Specialist(item, when)


def _can_drink(view: HiloView, me: PlayerView, chance: Chance) -> bool:
    return me.pints_left != 0 and not me.shielded


def _tempted(view: HiloView, me: PlayerView, chance: Chance) -> bool:
    """Whether a person buys a Power Pint as this turn begins. The more it pays, the likelier."""
    profit = view.options.pint_points - view.shop.get("power_pint", 0)
    sated = (
        me.pints_left is None
        and me.bought.get("power_pint", 0) >= _ENOUGH
        and "power_pint" not in me.bag
    )
    willing = not view.streak and not sated and _can_drink(view, me, chance)
    return willing and chance.below(_IRRESISTIBLE) < profit


#: Plays as people do. They buy the Power Pints that the table's bots pass up.
STAND_IN = Specialist("power_pint", _tempted, BOTS["sharp"])

SPECIALISTS: Mapping[str, Bot[HiloView]] = {
    "plain": _PLAIN,
    "thirsty": Specialist("power_pint", lambda view, me, _: bool(me.pints_left)),
    "gambler": _gambler,
    "eraser": _once("error_eraser"),
    "thief": _once("time_thief", rounds_early=1),
    "chaser": _once("chance_chaser"),
}
