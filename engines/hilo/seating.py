"""The table's own moves: coming, going, and calling it a night."""

from collections.abc import Iterable

from engines.hilo import facts, rounds, turn
from engines.hilo.names import because
from engines.hilo.state import HiloState, Play
from engines.model import SEATS, TABLE, Seat
from engines.moves import Move, Offer


def offer_join(state: HiloState, seat: Seat) -> Iterable[Offer]:
    free = tuple(seat for seat in SEATS if seat not in state.order + state.joining)
    barred = because("no_round_left") if state.last_round else None
    return [Offer(TABLE, "join", targets=free, barred=barred if free else because("table_full"))]


def join(play: Play, move: Move) -> None:
    play.change(joining=(*play.state.joining, move.target))
    play.tell(facts.PlayerJoined(seat=move.target))


def offer_leave(state: HiloState, seat: Seat) -> Iterable[Offer]:
    return [Offer(TABLE, "leave", targets=tuple(sorted(state.order + state.joining)))]


def leave(play: Play, move: Move) -> None:
    before, seat = play.state, move.target
    play.tell(facts.PlayerLeft(seat=seat))
    _remove(play, seat)
    if seat in before.battle:
        play.change(battle=(), phase="guess")
        play.tell(facts.CameToNothing(seat=seat, cause="rock_paper_scissors"))
    if len(play.state.players) == 1:
        end(play, move)
    elif seat == before.turn:
        _move_on(play, before.order.index(seat))
    else:
        turn.carry_on(play)


def offer_end(state: HiloState, seat: Seat) -> Iterable[Offer]:
    return [Offer(TABLE, "end")]


def end(play: Play, move: Move) -> None:
    turn.abandon(play)
    rounds.end_game(play)


def _remove(play: Play, seat: Seat) -> None:
    state = play.state
    play.change(
        players={other: state.players[other] for other in state.others(seat)},
        order=tuple(other for other in state.order if other != seat),
        joining=tuple(other for other in state.joining if other != seat),
    )


def _move_on(play: Play, position: int) -> None:
    """The player whose turn it was has left this place in the order."""
    turn.abandon(play)
    if play.state.goal_reached:
        rounds.end_game(play)
        return
    rounds.pass_turn(play, position)
    if play.state.battle:
        # It is between two others, who settle it before the next guess.
        play.change(phase="battle")
