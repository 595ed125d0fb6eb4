"""Who may be chosen, and why the others may not."""

from collections.abc import Iterable

from engines.hilo.items import Bar
from engines.hilo.names import because
from engines.hilo.state import HiloState, Player
from engines.moves import Offer, Refusal


def first_bar(bars: Iterable[Bar], state: HiloState, player: Player) -> Refusal | None:
    for bar in bars:
        if refusal := bar(state, player):
            return refusal
    return None


def aimed(offer: Offer, state: HiloState, spares: tuple[Bar, ...], *, own: bool = False) -> Offer:
    """The offer with its targets, in seat order. With `own`, a seat may choose itself."""
    spared = {} if own else {offer.seat: because("yourself", offer.seat)}
    for seat, player in state.players.items():
        if seat not in spared and (refusal := first_bar(spares, state, player)):
            spared[seat] = refusal
    targets = tuple(sorted(state.players.keys() - spared.keys()))
    barred = offer.barred or (None if targets else because("nobody_to_choose"))
    return offer._replace(targets=targets, spared=spared, barred=barred)
