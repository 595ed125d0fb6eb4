"""A decided round's drinks, served one at a time. Each is drunk or refused before the next."""

from collections.abc import Iterator

from engines.dice.chips import pay_into_game_pot
from engines.dice.facts import Drank, DrinkServed, Refused
from engines.dice.rounds import next_round, put_out, restock_if_empty
from engines.dice.state import Debt, DiceDraft, DiceState, change_round
from engines.game import Rule
from engines.model import DrinkOwed, Seat
from engines.moves import Move, Offer


def order_drinks(draft: DiceDraft, *losers_debts: Debt) -> None:
    """The loser drinks first, then those who passed."""
    for_passing = (Debt(seat=seat, cause="passed") for seat in draft.state.round.passed)
    draft.change(phase="drinking")
    change_round(draft, debts=(*losers_debts, *for_passing))
    carry_on(draft)


def carry_on(draft: DiceDraft) -> None:
    """Let off anyone who is out. Then, unless a drink is waiting, serve the next or roll again."""
    this_round, still_in = draft.state.round, draft.state.still_in
    change_round(draft, debts=tuple(debt for debt in this_round.debts if debt.seat in still_in))
    if this_round.served and this_round.served.seat in still_in:
        return
    change_round(draft, served=None)
    _retire_the_diceless(draft)
    if draft.state.round.debts:
        _serve(draft)
    else:
        next_round(draft)


def _retire_the_diceless(draft: DiceDraft) -> None:
    owing = {debt.seat for debt in draft.state.round.debts}
    for seat in draft.state.still_in:
        if not draft.state.players[seat].dice and seat not in owing:
            put_out(draft, seat, "no_dice")


def _serve(draft: DiceDraft) -> None:
    restock_if_empty(draft)
    bar, (debt, *later) = draft.state.bar, draft.state.round.debts
    served = DrinkServed(seat=debt.seat, cause=debt.cause, drink=bar.next_drink)
    draft.change(bar=bar.without_next())
    change_round(draft, served=served, debts=tuple(later))
    draft.tell(served)


def _offer_drink(state: DiceState, seat: Seat) -> Iterator[Offer]:
    if state.awaits(seat, "drinking"):
        yield Offer(seat, "drink")


def _drink(draft: DiceDraft, move: Move) -> None:
    served = draft.state.round.served
    assert served, "a drink is offered only once it is served"
    draft.tell(Drank(seat=move.seat, drink=served.drink))
    if served.drink.strength:
        draft.tell(DrinkOwed(seat=move.seat, sips=served.drink.strength, cause=served.cause))
    change_round(draft, served=None)
    carry_on(draft)


def _offer_refuse(state: DiceState, seat: Seat) -> Iterator[Offer]:
    if state.awaits(seat, "drinking"):
        yield Offer(seat, "refuse")


def _refuse(draft: DiceDraft, move: Move) -> None:
    fee = draft.state.round.refusal_fee
    pay_into_game_pot(draft, move.seat, fee)
    draft.tell(Refused(seat=move.seat, fee=fee))
    put_out(draft, move.seat, "refused")
    carry_on(draft)


DRINK = Rule(_offer_drink, _drink, seconds=10)
REFUSE = Rule(_offer_refuse, _refuse, weight=0.02, seconds=8)
