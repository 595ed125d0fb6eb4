"""How the turn goes round the table, and how the game ends."""

from engines.hilo import events, facts, ledger
from engines.hilo.effects import tied
from engines.hilo.state import SKIPS, Play
from engines.model import TABLE, Outcome, Seat


def start_round(play: Play) -> None:
    state = play.state
    lowest = min(player.tally for player in state.players.values())
    players = {seat: player.but(round_score=0) for seat, player in state.players.items()}
    players |= {seat: state.newcomer(seat, lowest) for seat in state.joining}
    order = state.order + state.joining
    play.change(round=state.round + 1, players=players, order=order, joining=())
    play.tell(facts.RoundStarted(round=play.state.round, order=order))
    ledger.start_waiting_effects(play, TABLE)


def end_turn(play: Play) -> None:
    if play.state.goal_reached:
        end_game(play)
        return
    player = play.state.players[play.state.turn]
    ledger.end_effects(play, player.seat, ("minor_mute", "score_suppressor"))
    if "time_loop" in player.waiting:
        ledger.update(play, player.seat, waiting=ledger.without(player.waiting, "time_loop"))
        if _start_turn(play, player.seat, again=True):
            return
    pass_turn(play, play.state.order.index(player.seat) + 1)


def pass_turn(play: Play, position: int) -> None:
    """Start the first turn that is not skipped, from this place in the order on."""
    while not any(_start_turn(play, seat) for seat in play.state.order[position:]):
        events.pay_out(play)
        if play.state.last_round or play.state.goal_reached:
            end_game(play)
            return
        events.expire(play)
        ledger.end_effects(play, TABLE, ["double_dose"])
        start_round(play)
        position = 0


def end_game(play: Play) -> None:
    winners = tuple(sorted(tied(play.state, max, "points")))
    outcome = Outcome(winners=winners, scores=dict(sorted(play.state.scores.items())))
    play.change(outcome=outcome, phase="over", battle=(), joining=())
    play.tell(facts.GameOver(winners=winners, points=outcome.scores))


def _start_turn(play: Play, seat: Seat, *, again: bool = False) -> bool:
    """False if it is skipped, which uses up whatever waited for it all the same."""
    player = play.state.players[seat]
    play.change(turn=seat, streak=0, used_this_turn={})
    if player.skips:
        cause = next(effect for effect in player.waiting if effect in SKIPS)
        ledger.update(play, seat, waiting=())
        play.tell(facts.TurnSkipped(seat=seat, cause=cause))
        for effect in ledger.without(player.waiting, cause):
            play.tell(facts.EffectEnded(seat=seat, effect=effect))
    else:
        play.tell(facts.TurnStarted(seat=seat, again=again))
        ledger.start_waiting_effects(play, seat)
    ledger.end_effects(play, seat, ["sip_shield"])
    return not player.skips
