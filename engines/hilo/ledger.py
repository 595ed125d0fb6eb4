"""Changes to points, tallies, bags and effects, each made together with the fact that tells it."""

from collections.abc import Iterable
from typing import Any, Literal

from engines.hilo import facts
from engines.hilo.names import ItemId
from engines.hilo.state import HiloState, Play, Player, counted
from engines.model import TABLE, DrinkOwed, Seat

Form = Literal["sips", "shots", "finish"]


def update(play: Play, seat: Seat, **changes: Any) -> None:
    """Change one player or, for `TABLE`, the state itself."""
    if seat == TABLE:
        play.change(**changes)
    else:
        players = play.state.players
        play.change(players={**players, seat: players[seat].but(**changes)})


def add_points(play: Play, seat: Seat, amount: int, cause: str, by: Seat = TABLE) -> None:
    if amount:
        total = play.state.players[seat].points + amount
        update(play, seat, points=total)
        play.tell(facts.PointsChanged(seat=seat, amount=amount, total=total, cause=cause, by=by))


def pour(
    play: Play, seat: Seat, sips: int, cause: str, giver: Seat = TABLE, form: Form = "sips"
) -> None:
    """Every drink comes through here, so none can miss a multiplier or a shield."""
    player = play.state.players[seat]
    if form != "finish":
        sips *= play.state.multiplier(player)
    if player.shielded:
        play.tell(facts.DrinkBlocked(seat=seat, sips=sips, cause=cause))
    else:
        update(play, seat, sips=player.sips + sips)
        play.tell(DrinkOwed(seat=seat, sips=sips, form=form, cause=cause, giver=giver))


def count_item(play: Play, seat: Seat, item: ItemId, change: int) -> None:
    update(play, seat, bag=counted(play.state.players[seat].bag, item, change))


def give_item(play: Play, seat: Seat, item: ItemId, cause: str) -> None:
    count_item(play, seat, item, +1)
    play.tell(facts.ItemGained(seat=seat, item=item, cause=cause))


def take_random_item(play: Play, seat: Seat, cause: str, by: Seat = TABLE) -> ItemId:
    # Sorted, since a saved game need not keep the order of a bag's keys.
    bag = play.state.players[seat].bag
    items = sorted(bag)
    item = play.chance.weighted(items, [bag[item] for item in items])
    count_item(play, seat, item, -1)
    play.tell(facts.ItemLost(seat=seat, item=item, cause=cause, by=by))
    return item


def queue_effect(play: Play, seat: Seat, effect: str, by: Seat = TABLE) -> None:
    update(play, seat, waiting=(*_bearer(play, seat).waiting, effect))
    play.tell(facts.EffectQueued(seat=seat, cause=effect, by=by))


def start_effect(play: Play, seat: Seat, effect: str) -> None:
    update(play, seat, running=(*_bearer(play, seat).running, effect))
    play.tell(facts.EffectStarted(seat=seat, cause=effect))


def start_waiting_effects(play: Play, seat: Seat) -> None:
    if waiting := _bearer(play, seat).waiting:
        update(play, seat, waiting=())
        for effect in waiting:
            start_effect(play, seat, effect)


def end_effects(play: Play, seat: Seat, effects: Iterable[str], by: Seat = TABLE) -> None:
    """End whichever of these are running."""
    for effect in effects:
        if effect in (running := _bearer(play, seat).running):
            update(play, seat, running=without(running, effect))
            play.tell(facts.EffectEnded(seat=seat, effect=effect, by=by))


def without(effects: tuple[str, ...], gone: str) -> tuple[str, ...]:
    return tuple(effect for effect in effects if effect != gone)


def _bearer(play: Play, seat: Seat) -> HiloState | Player:
    return play.state if seat == TABLE else play.state.players[seat]
