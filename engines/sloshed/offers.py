"""The shapes that Sloshed's offers take, and every reason that one can be barred."""

from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from typing import Literal

from engines.model import TABLE, Seat
from engines.moves import Offer, Refusal
from engines.sloshed.actions import Between, Poll
from engines.sloshed.state import Game, Player

Reason = Literal[
    # Why a move is barred.
    "busy",  # `seat` has an action open
    "telling",  # it is for listeners
    "not_telling",  # it is for the teller, `seat`
    "forfeited",
    "not_named",  # also spares `seat` from the teller's dispute
    "already_named",  # also spares `seat`
    "story_begun",
    "broke",
    "cannot_pay",  # it takes `amount` pennies
    "once_a_story",
    "heckled_enough",
    "no_target",  # everyone is spared, and not all for the same reason
    "deck_empty",
    "reactions_alike",  # `amount` of them must differ
    "too_late",
    "table_full",
    # Why `seat` is spared. If all are spared alike, the move is barred for that reason.
    "no_story_yet",
    "secret_out",
    "sin_found",
    "sin_struck",
    "not_richer",  # the guesser needs more than `amount` pennies
]

Offering = Callable[[Game, Seat], Iterable[Offer]]


def because(reason: Reason, seat: Seat = TABLE, amount: int = 0) -> Refusal:
    return Refusal(reason, seat, amount)


def aimed(game: Game, offer: Offer, spare: Callable[[Player], Refusal | None]) -> Offer:
    """The offer, aimed at each of the other players whom `spare` gives no reason to leave out."""
    reasons = {one.seat: spare(one) for one in game.playing if one.seat != offer.seat}
    spared = {seat: reason for seat, reason in reasons.items() if reason}
    targets = tuple(seat for seat in reasons if seat not in spared)
    barred = offer.barred or (None if targets else _common_reason(list(spared.values())))
    return offer._replace(targets=targets, spared=spared, barred=barred)


def _common_reason(reasons: list[Refusal]) -> Refusal:
    if len({reason.code for reason in reasons}) != 1:
        return because("no_target")
    return reasons[0] if len(reasons) == 1 else Refusal(reasons[0].code)


def unless_busy(game: Game, offers: Iterable[Offer]) -> Iterator[Offer]:
    for offer in offers:
        yield offer._replace(barred=because("busy", game.action.owner)) if game.action else offer


def in_story(offering: Offering) -> Offering:
    """Offered during a story to those in play, and barred while an action is open."""

    @wraps(offering)
    def offer(game: Game, seat: Seat) -> Iterable[Offer]:
        if not game.story or game.player(seat).late:
            return ()
        return unless_busy(game, offering(game, seat))

    return offer


def for_listeners(game: Game, seat: Seat) -> Refusal | None:
    return because("telling") if seat == game.told.teller else None


def for_the_teller(game: Game, seat: Seat) -> Refusal | None:
    return None if seat == game.told.teller else because("not_telling", game.told.teller)


def unless_forfeited(game: Game, seat: Seat) -> Refusal | None:
    return because("forfeited") if game.player(seat).forfeited else None


def is_asked(game: Game, seat: Seat, action: type[Between | Poll]) -> bool:
    return isinstance(game.action, action) and seat in game.action.waiting


def answers(action: type[Between | Poll], kind: str, *choices: str) -> Offering:
    """Offered to those whom an open action of this type waits for."""

    def offer(game: Game, seat: Seat) -> Iterator[Offer]:
        if is_asked(game, seat, action):
            yield from (Offer(seat, kind, choice) for choice in choices or ("",))

    return offer


def closing(action: type[Poll], kind: str) -> Offering:
    """Offered to those whom a poll does not wait for, in case the rest have walked away."""

    def offer(game: Game, seat: Seat) -> Iterator[Offer]:
        if isinstance(game.action, action) and seat in game.others(*game.action.waiting):
            yield Offer(seat, kind)

    return offer
