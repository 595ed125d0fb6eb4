"""Paying to change a detail of the story."""

from collections.abc import Iterator

from engines.game import Rule
from engines.model import Seat
from engines.moves import Move, Offer
from engines.sloshed import facts, referee
from engines.sloshed.actions import Correction
from engines.sloshed.offers import answers, because, for_listeners, in_story, is_asked
from engines.sloshed.referee import Play, Rules
from engines.sloshed.state import Game


@in_story
def _offer_correct(game: Game, seat: Seat) -> Iterator[Offer]:
    bids = range(1, game.player(seat).pennies + 1)
    barred = for_listeners(game, seat) or (None if bids else because("broke"))
    yield Offer(seat, "correct", amounts=bids, barred=barred)


def _correct(play: Play, move: Move) -> None:
    teller = play.state.told.teller
    referee.mark_told(play)
    referee.open_action(play, Correction(owner=move.seat, other=teller, bid=move.amount))


def _accept(play: Play, move: Move) -> None:
    _settle(play, accepted=True, paid=play.state.opened(Correction).bid)


def _offer_shoot_down(game: Game, seat: Seat) -> Iterator[Offer]:
    if is_asked(game, seat, Correction):
        prices = range(game.opened(Correction).bid + 1, game.player(seat).pennies + 1)
        barred = None if prices else because("cannot_pay", amount=prices.start)
        yield Offer(seat, "shoot_down", amounts=prices, barred=barred)


def _shoot_down(play: Play, move: Move) -> None:
    _settle(play, accepted=False, paid=move.amount)


def _settle(play: Play, *, accepted: bool, paid: int) -> None:
    correction = play.state.opened(Correction)
    bidder, teller, bid = correction.owner, correction.other, correction.bid
    referee.close_action(play)
    play.change(corrections=play.state.corrections + 1)
    play.tell(
        facts.CorrectionSettled(bidder=bidder, teller=teller, bid=bid, accepted=accepted, paid=paid)
    )
    giver, taker = (bidder, teller) if accepted else (teller, bidder)
    referee.pay(play, giver, taker, paid, "correction")


RULES: Rules = {
    "correct": Rule(_offer_correct, _correct, weight=2, seconds=15, interrupts=True),
    "accept": Rule(answers(Correction, "accept"), _accept),
    "shoot_down": Rule(_offer_shoot_down, _shoot_down, seconds=8),
}
