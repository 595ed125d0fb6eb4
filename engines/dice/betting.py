"""Match or raise, until everyone has had a say at the same stake. Nobody folds."""

from collections.abc import Iterator

from engines.dice.chips import stake_up_to
from engines.dice.facts import Matched, Raised
from engines.dice.state import DiceDraft, DiceState, change_round
from engines.game import Rule
from engines.model import Seat, clockwise
from engines.moves import Move, Offer, Refusal

_NO_LIMIT_RAISES = 3
# An offer's range needs an end. This one keeps every balance exact in any JSON reader.
_NO_LIMIT_RAISE_IN_BETS = 1_000_000


def _offer_match(state: DiceState, seat: Seat) -> Iterator[Offer]:
    if state.awaits(seat, "betting"):
        yield Offer(seat, "match")


def _match(draft: DiceDraft, move: Move) -> None:
    stake, this_round = draft.state.stake_to_match, draft.state.round
    draft.tell(Matched(seat=move.seat, stake=stake, paid=stake_up_to(draft, move.seat, stake)))
    if still_to_bet := this_round.queue[1:]:
        change_round(draft, queue=still_to_bet)
    else:
        change_round(draft, queue=this_round.seats)
        draft.change(phase="declaring")


def _offer_raise(state: DiceState, seat: Seat) -> Iterator[Offer]:
    """The amount is what the stake goes up by."""
    if not state.awaits(seat, "betting"):
        return
    step, limit = state.options.min_bet, state.options.stake_limit
    room = step * _NO_LIMIT_RAISE_IN_BETS if limit is None else limit - state.stake_to_match
    if limit is None and state.round.raisers.count(seat) >= _NO_LIMIT_RAISES:
        yield Offer(seat, "raise", barred=Refusal("no_raises_left", amount=_NO_LIMIT_RAISES))
    elif limit is not None and room < step:
        yield Offer(seat, "raise", barred=Refusal("table_maximum", amount=limit))
    else:
        yield Offer(seat, "raise", amounts=range(step, room + 1, step))


def _raise(draft: DiceDraft, move: Move) -> None:
    stake, this_round = draft.state.stake_to_match + move.amount, draft.state.round
    paid = stake_up_to(draft, move.seat, stake)
    others = clockwise(this_round.seats, move.seat)[1:]
    change_round(draft, queue=others, raisers=(*this_round.raisers, move.seat))
    draft.tell(Raised(seat=move.seat, by=move.amount, stake=stake, paid=paid))


MATCH = Rule(_offer_match, _match, weight=3, seconds=2)
RAISE = Rule(_offer_raise, _raise)
