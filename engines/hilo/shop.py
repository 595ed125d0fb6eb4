"""Buying items and using them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from engines.hilo import facts, ledger, turn
from engines.hilo.effects import Cast
from engines.hilo.items import ITEMS, Item
from engines.hilo.names import ItemId, because
from engines.hilo.state import HiloState, Play, Player, counted
from engines.hilo.targets import aimed, first_bar
from engines.model import Seat
from engines.moves import Move, Offer, Refusal

Prices = tuple[tuple[ItemId, int], ...]

_IDS: Mapping[str, ItemId] = {item: item for item in ITEMS}


def prices(state: HiloState) -> Prices:
    halved = "economy_round" in state.running
    return _prices(state.shop, len(state.players), halved, state.options.bargains)


def offer_buy(state: HiloState, seat: Seat) -> Iterable[Offer]:
    player = state.players[seat]
    barred = _out_of_hours(state, seat)
    if not barred and "minor_mute" in player.running:
        barred = because("muted", seat)
    if barred:
        return _closed_shop(seat, state.shop, barred)
    had = [item for item in player.bought if state.options.bargains and ITEMS[item].bargain]
    return _open_shop(seat, prices(state), player.points, frozenset(had))


def buy(play: Play, move: Move) -> None:
    item = _IDS[move.choice]
    price = dict(prices(play.state))[item]
    ledger.count_item(play, move.seat, item, +1)
    player = play.state.players[move.seat]
    bought = counted(player.bought, item, +1)
    ledger.update(play, move.seat, bought=bought, spent=player.spent + price)
    play.tell(facts.ItemBought(seat=move.seat, item=item, price=price))
    ledger.add_points(play, move.seat, -price, "purchase")


def offer_use(state: HiloState, seat: Seat) -> Iterable[Offer]:
    player = state.players[seat]
    return [_offer_item(state, player, item) for item in sorted(player.bag)]


def use(play: Play, move: Move) -> None:
    item, state = _IDS[move.choice], play.state
    ledger.count_item(play, move.seat, item, -1)
    ledger.update(play, move.seat, used=counted(state.players[move.seat].used, item, +1))
    play.change(used_this_turn=counted(state.used_this_turn, item, +1))
    play.tell(facts.ItemUsed(seat=move.seat, item=item, target=move.target))
    for effect in ITEMS[item].effects:
        effect(play, Cast(item, move.seat, move.target, move.text))
    turn.check_goal(play)
    turn.answered(play)


def _offer_item(state: HiloState, player: Player, name: ItemId) -> Offer:
    erasing = name == "error_eraser" and state.phase == "erase" and player.seat == state.turn
    if not erasing and (barred := _out_of_hours(state, player.seat)):
        return Offer(player.seat, "use", name, barred=barred)
    item = ITEMS[name]
    barred = first_bar(item.bars, state, player)
    offer = Offer(player.seat, "use", name, text_limit=item.text_limit, barred=barred)
    return offer if item.spares is None else aimed(offer, state, item.spares)


def _out_of_hours(state: HiloState, seat: Seat) -> Refusal | None:
    if seat != state.turn:
        return because("not_your_turn", state.turn)
    return None if state.phase == "guess" else because("not_between_guesses")


# Every seat is offered the whole shop after every move, and the answer seldom changes.


@lru_cache(maxsize=32)
def _prices(shop: tuple[ItemId, ...], players: int, halved: bool, bargains: bool) -> Prices:
    def price(item: Item) -> int:
        each = item.bargain if bargains and item.bargain else item.price
        return each * (players if item.priced_per_player else 1) // (2 if halved else 1)

    return tuple((name, price(ITEMS[name])) for name in shop)


@lru_cache(maxsize=256)
def _closed_shop(seat: Seat, shop: tuple[ItemId, ...], barred: Refusal) -> tuple[Offer, ...]:
    return tuple(Offer(seat, "buy", item, barred=barred) for item in shop)


@lru_cache(maxsize=256)
def _open_shop(
    seat: Seat, prices: Prices, points: int, sold_out: frozenset[ItemId]
) -> tuple[Offer, ...]:
    def barred(item: ItemId, price: int) -> Refusal | None:
        if item in sold_out:
            return because("one_each", seat)
        return because("too_dear", seat, price - points) if price > points else None

    return tuple(Offer(seat, "buy", item, barred=barred(item, price)) for item, price in prices)
