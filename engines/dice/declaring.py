"""A turn: make a higher claim, or pass."""

from collections.abc import Iterator

from engines.dice.chips import split_pot
from engines.dice.claims import Claim, claim_at, ranks_above
from engines.dice.drinking import order_drinks
from engines.dice.facts import AllPassed, Declared, DiceShown, Passed
from engines.dice.state import DiceDraft, DiceState, change_round
from engines.game import Rule
from engines.model import Seat
from engines.moves import Move, Offer, Refusal


def _offer_declare(state: DiceState, seat: Seat) -> Iterator[Offer]:
    """The amount is the claim's rank."""
    if not state.awaits(seat, "declaring"):
        return
    if ranks := ranks_above(state.round.rank_to_beat, state.counted_dice):
        yield Offer(seat, "declare", amounts=ranks)
    else:
        yield Offer(seat, "declare", barred=Refusal("no_higher_claim"))


def _declare(draft: DiceDraft, move: Move) -> None:
    quantity, face = claim_at(move.amount)
    claim, this_round = Claim(seat=move.seat, quantity=quantity, face=face), draft.state.round
    change_round(
        draft, claims=(*this_round.claims, claim), queue=(*this_round.queue[1:], move.seat)
    )
    draft.tell(Declared(seat=move.seat, quantity=quantity, face=face))


def _offer_pass(state: DiceState, seat: Seat) -> Iterator[Offer]:
    if state.options.passing != "off" and state.awaits(seat, "declaring"):
        too_many = Refusal("no_passing_this_round", amount=state.passed_rounds)
        yield Offer(seat, "pass", barred=None if state.round.may_pass else too_many)


def _pass(draft: DiceDraft, move: Move) -> None:
    this_round = draft.state.round
    others = this_round.queue[1:]
    change_round(draft, passed=(*this_round.passed, move.seat), queue=others)
    draft.tell(Passed(seat=move.seat))
    if draft.state.options.passing == "dice_up":
        draft.tell(DiceShown(seat=move.seat, dice=this_round.hands.get(move.seat, ())))
    if len(others) == 1:
        _win_unopposed(draft, others[0])


def _win_unopposed(draft: DiceDraft, winner: Seat) -> None:
    draft.change(passed_rounds=draft.state.passed_rounds + 1)
    draft.tell(AllPassed(winner=winner))
    split_pot(draft, winner)
    order_drinks(draft)


DECLARE = Rule(_offer_declare, _declare, weight=3, seconds=6)
PASS = Rule(_offer_pass, _pass, weight=0.5)
