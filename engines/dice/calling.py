"""The call, and the showdown that it leads to."""

from collections.abc import Iterator

from engines.dice.chips import split_pot
from engines.dice.drinking import order_drinks
from engines.dice.facts import Called, Challenged, DieLost, Hand, HandsShown
from engines.dice.state import (
    Debt,
    DiceDraft,
    DiceState,
    Showdown,
    change_player,
    change_round,
)
from engines.game import Rule
from engines.model import Seat, clockwise
from engines.moves import Move, Offer, Refusal


def _offer_call(state: DiceState, seat: Seat) -> Iterator[Offer]:
    """The amount is the rank of the claim, so a call meant for an earlier one is refused."""
    if state.phase != "declaring" or not state.round.claims:
        return
    claim = state.round.claims[-1]
    if seat == claim.seat:
        yield Offer(seat, "call", barred=Refusal("own_claim"))
    elif seat in state.round.passed:
        yield Offer(seat, "call", barred=Refusal("passed"))
    else:
        yield Offer(seat, "call", amounts=range(claim.rank, claim.rank + 1))


def _call(draft: DiceDraft, move: Move) -> None:
    state, claim = draft.state, draft.state.round.claims[-1]
    change_round(draft, caller=move.seat)
    draft.tell(Challenged(caller=move.seat, declarer=claim.seat))
    if state.options.real_dice:
        draft.change(phase="counting")
        return
    hands = {seat: state.round.hands[seat] for seat in clockwise(state.counted_seats, claim.seat)}
    draft.tell(HandsShown(hands=hands))
    _decide(draft, hands, sum(hand.count(claim.face) for hand in hands.values()))


def _offer_count(state: DiceState, seat: Seat) -> Iterator[Offer]:
    """Play waits for the caller, but whoever is nearest a button may enter the count."""
    if state.phase == "counting":
        yield Offer(seat, "count", amounts=range(state.counted_dice + 1))


def _count(draft: DiceDraft, move: Move) -> None:
    _decide(draft, {}, move.amount)


def _decide(draft: DiceDraft, hands: dict[Seat, Hand], count: int) -> None:
    claim, caller = draft.state.round.claims[-1], draft.state.round.caller
    winner, loser = (claim.seat, caller) if count >= claim.quantity else (caller, claim.seat)
    verdict = Called(
        caller=caller,
        declarer=claim.seat,
        quantity=claim.quantity,
        face=claim.face,
        dice=tuple(die for hand in hands.values() for die in hand),
        count=count,
        loser=loser,
    )
    change_round(draft, showdown=Showdown(hands=hands, verdict=verdict))
    draft.change(passed_rounds=0)
    draft.tell(verdict)
    _take_die(draft, loser)
    split_pot(draft, winner)
    order_drinks(draft, *_losers_debts(draft.state, verdict))


def _take_die(draft: DiceDraft, seat: Seat) -> None:
    left = draft.state.players[seat].dice - 1
    change_player(draft, seat, dice=left)
    draft.tell(DieLost(seat=seat, left=left))


def _losers_debts(state: DiceState, verdict: Called) -> Iterator[Debt]:
    yield Debt(seat=verdict.loser, cause="lost_die")
    if state.options.exact_match and verdict.count == verdict.quantity:
        yield Debt(seat=verdict.caller, cause="exact_match")


CALL = Rule(_offer_call, _call, seconds=10, interrupts=True)
COUNT = Rule(_offer_count, _count, seconds=10)
