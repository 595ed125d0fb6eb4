"""Bots that play the odds, pick on the leader, and shop for the fun of the table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from engines.chance import Chance
from engines.hilo.state import HIGHEST
from engines.hilo.view import HiloView, PlayerView
from engines.model import TABLE, Seat
from engines.moves import Move, Offer

#: A Power Pint outscores guessing and costs a bot nothing, so it passes up most chances of one.
PINT_ODDS = 0.1

Wish = Callable[[HiloView, PlayerView], bool]


def _rivals(view: HiloView, me: PlayerView) -> list[PlayerView]:
    return [player for player in view.players.values() if player is not me]


def _trails(view: HiloView, me: PlayerView) -> bool:
    rivals = _rivals(view, me)
    return sum(rival.points for rival in rivals) > me.points * len(rivals)


def _any_rival(test: Callable[[PlayerView], object]) -> Wish:
    return lambda view, me: any(test(rival) for rival in _rivals(view, me))


#: When an item is worth having. A bot leaves alone those that are not here: it invents no rules.
_WISHES: Mapping[str, Wish] = {
    "error_eraser": lambda view, me: True,
    "power_pint": lambda view, me: me.pints_left != 0 and not me.shielded,
    "group_gift": lambda view, me: "group_gift" in me.bag or "economy_round" in view.events,
    "minor_mute": _any_rival(lambda rival: rival.points >= 10),
    "score_suppressor": _any_rival(lambda rival: not rival.waiting),
    "double_dose": lambda view, me: not view.double_dose_next,
    "time_thief": _any_rival(lambda rival: not rival.waiting),
    "toxic_tribute": _any_rival(lambda rival: not rival.shielded),
    "sip_shield": lambda view, me: me.multiplier > 1 and not me.shielded,
    "item_intruder": _any_rival(lambda rival: rival.bag),
    "glitch_gamble": lambda view, me: not me.gamble_spent and _trails(view, me),
    "shield_shredder": _any_rival(lambda rival: rival.shielded),
    "position_potion": lambda view, me: me.seat == view.order[-1],
    "chance_chaser": lambda view, me: me.points > 0,
}


@dataclass(frozen=True)
class Punter:
    #: How often it guesses against the odds.
    slips: float
    #: How often it looks in the shop at the start of a turn.
    spends: float

    def __call__(self, view: HiloView, offers: Sequence[Offer], chance: Chance) -> Move | None:
        on = {(offer.kind, offer.choice): offer for offer in offers if not offer.barred}
        if offer := on.get(("battle", "lots")) or on.get(("use", "error_eraser")):
            return offer.move()
        if offer := on.get(("finish", "")):
            return offer.move(target=leader(view, offer.targets))
        if offer := on.get(("give", "sips")):
            return _share(on.get(("give", "shots"), offer), chance)
        if ("guess", "same") not in on:
            return None
        return (
            _use(view, [offer for offer in on.values() if offer.kind == "use"])
            or self._buy(view, [offer for offer in on.values() if offer.kind == "buy"], chance)
            or on["guess", self._guess(view, chance)].move()
        )

    def _guess(self, view: HiloView, chance: Chance) -> str:
        if view.number is None:
            return chance.pick(("lower", "higher"))
        slipped = chance.fraction() < self.slips
        return "higher" if (view.number <= HIGHEST // 2) != slipped else "lower"

    def _buy(self, view: HiloView, offers: list[Offer], chance: Chance) -> Move | None:
        if not offers or view.streak or view.last_round or chance.fraction() >= self.spends:
            return None
        bag = view.players[view.turn].bag
        wanted = [
            offer
            for offer in offers
            if offer.choice not in bag
            and _wishes(view, offer)
            and (offer.choice != "power_pint" or chance.fraction() < PINT_ODDS)
        ]
        return chance.pick(wanted).move() if wanted else None


def _wishes(view: HiloView, offer: Offer) -> bool:
    return offer.choice in _WISHES and _WISHES[offer.choice](view, view.players[offer.seat])


def _use(view: HiloView, offers: list[Offer]) -> Move | None:
    for offer in offers:
        if _wishes(view, offer):
            return offer.move(target=_victim(view, offer))
    return None


def _victim(view: HiloView, offer: Offer) -> Seat:
    if offer.choice == "position_potion":
        # The first place keeps the round going longest.
        return view.order[0]
    return leader(view, offer.targets) if offer.targets else TABLE


def leader(view: HiloView, seats: Sequence[Seat]) -> Seat:
    return max(seats, key=lambda seat: view.players[seat].points)


def _share(offer: Offer, chance: Chance) -> Move:
    """At least half of what is left, to anyone: sips win no game, so no one is picked on."""
    amount = chance.pick(offer.amounts[len(offer.amounts) // 2 :])
    return offer.move(target=chance.pick(offer.targets), amount=amount)


BOTS = {"tipsy": Punter(slips=0.15, spends=0.3), "sharp": Punter(slips=0.0, spends=0.15)}
