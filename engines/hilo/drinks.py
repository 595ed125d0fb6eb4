"""The moves by which one player makes another drink."""

from collections.abc import Iterable

from engines.hilo import facts, ledger, turn
from engines.hilo.events import BATTLE_SIPS, EVENTS
from engines.hilo.items import shielded
from engines.hilo.names import because
from engines.hilo.state import HiloState, Play
from engines.hilo.targets import aimed
from engines.model import SIPS_IN_A_SHOT, Seat
from engines.moves import Move, Offer

_PENALTIES: dict[str, int] = {name: e.penalty for name, e in EVENTS.items() if e.penalty}


def offer_finish(state: HiloState, seat: Seat) -> Iterable[Offer]:
    asked = seat == state.turn and state.phase == "same"
    return [aimed(Offer(seat, "finish"), state, (shielded,))] if asked else ()


def finish(play: Play, move: Move) -> None:
    """After a right "same", the target finishes their drink."""
    ledger.pour(play, move.target, SIPS_IN_A_SHOT, "same", move.seat, "finish")
    turn.answered(play)


def offer_give(state: HiloState, seat: Seat) -> Iterable[Offer]:
    if seat != state.turn or not state.hand_out:
        return ()
    left = state.hand_out.sips
    sips = aimed(Offer(seat, "give", "sips", amounts=range(1, left + 1)), state, (shielded,))
    shots = sips._replace(choice="shots", amounts=range(1, left // SIPS_IN_A_SHOT + 1))
    if not shots.amounts:
        shots = shots._replace(barred=because("too_few_sips", amount=SIPS_IN_A_SHOT - left))
    return sips, shots


def give(play: Play, move: Move) -> None:
    """One player's share of a hand-out. The amount counts sips or shots, as the choice says."""
    owed, shots = play.state.hand_out, move.choice == "shots"
    assert owed
    sips = move.amount * SIPS_IN_A_SHOT if shots else move.amount
    ledger.pour(play, move.target, sips, owed.cause, move.seat, "shots" if shots else "sips")
    play.change(hand_out=owed.but(sips=owed.sips - sips) if sips < owed.sips else None)
    if not play.state.hand_out:
        turn.answered(play)


def offer_battle(state: HiloState, seat: Seat) -> Iterable[Offer]:
    if seat not in state.battle:
        return ()
    return Offer(seat, "battle", "loser", targets=state.battle), Offer(seat, "battle", "lots")


def battle(play: Play, move: Move) -> None:
    by_lot = move.choice == "lots"
    loser = play.chance.pick(play.state.battle) if by_lot else move.target
    winner = next(seat for seat in play.state.battle if seat != loser)
    play.change(battle=())
    play.tell(facts.BattleDecided(winner=winner, loser=loser, by_lot=by_lot))
    ledger.pour(play, loser, BATTLE_SIPS, "rock_paper_scissors", winner)
    turn.answered(play)


def offer_report(state: HiloState, seat: Seat) -> Iterable[Offer]:
    """Open to everyone at any time, and a player may own up."""
    return [
        aimed(Offer(seat, "report", effect), state, (shielded,), own=True)
        for effect in state.running
        if effect in _PENALTIES
    ]


def report(play: Play, move: Move) -> None:
    ledger.pour(play, move.target, _PENALTIES[move.choice], move.choice, move.seat)
