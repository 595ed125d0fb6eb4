"""A guess, and all that follows from it.

In order: the draw, the Error Eraser's offer, the point, a right "same", the Lucky Number, an
event, the goal, the hand-out. Several of these stop to ask a player something. What is still to do
then stands in the state as `chores`, and the move that answers calls `carry_on`.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, get_args

from engines.hilo import events, facts, ledger, rounds
from engines.hilo.names import Guess
from engines.hilo.state import HIGHEST, Chore, HandOut, HiloState, Play
from engines.model import SIPS_IN_A_SHOT, Seat
from engines.moves import Move, Offer

RECENT_NUMBERS = 8
SUPPRESSED_STREAK = 5
LUCKY_POINTS = 5
LUCKY_SIPS = 5

_GUESSES: Mapping[str, Guess] = {guess: guess for guess in get_args(Guess)}


def opening_number(play: Play) -> int:
    """The game's first number.

    Every later turn starts from what a wrong guess drew, which tends to lie near one end and so is
    easier. With even turns, the first number is drawn in the same way.
    """
    number = play.chance.roll(HIGHEST)
    if not play.state.options.even_turns:
        return number
    while True:
        drawn = play.chance.roll(HIGHEST)
        if drawn <= number if number <= HIGHEST // 2 else drawn >= number:
            return drawn
        number = drawn


def offer_guess(state: HiloState, seat: Seat) -> Iterable[Offer]:
    asked = seat == state.turn and state.phase == "guess"
    return [Offer(seat, "guess", guess) for guess in _GUESSES] if asked else ()


def guess(play: Play, move: Move) -> None:
    drawn = play.chance.roll(HIGHEST)
    if _tell_guess(play, _GUESSES[move.choice], drawn):
        _score(play, move.seat)
        _turn_up(play, drawn)
        if move.choice == "same":
            play.change(phase="same")
        _carry_on_with(play, "lucky_number", "event", "goal")
    elif "error_eraser" in play.state.players[move.seat].bag:
        play.change(phase="erase", drawn=drawn)
    else:
        _miss(play, drawn)


def offer_decline(state: HiloState, seat: Seat) -> Iterable[Offer]:
    return [Offer(seat, "decline")] if seat == state.turn and state.phase == "erase" else ()


def decline(play: Play, move: Move) -> None:
    """Keep the Error Eraser, and let the wrong guess stand."""
    assert play.state.drawn is not None
    play.change(phase="guess")
    _miss(play, play.state.drawn)


def answered(play: Play) -> None:
    """Whatever play waited for has been given."""
    play.change(phase="guess")
    carry_on(play)


def carry_on(play: Play) -> None:
    """Do the chores until a player has to be asked something, or none is left."""
    while True:
        if play.state.phase in ("same", "hand_out") and not _anyone_can_drink(play.state):
            _lapse(play)
        if play.state.phase != "guess" or not play.state.chores:
            return
        chore = play.state.chores[0]
        play.change(chores=play.state.chores[1:])
        _CHORES[chore](play)


def check_goal(play: Play) -> None:
    if play.state.goal_reached:
        play.change(chores=("hand_out", "end_turn"))


def abandon(play: Play) -> None:
    """Stop the turn where it is. A wrong guess stands, and what was left to give lapses."""
    if play.state.drawn is not None:
        _turn_up(play, play.state.drawn)
    state = play.state
    if state.phase in ("same", "hand_out"):
        _lapse(play)
    if state.streak and not (state.hand_out and state.hand_out.cause == "hand_out"):
        play.tell(facts.SipsLapsed(seat=state.turn, sips=state.streak, cause="hand_out"))
    play.change(phase="guess", chores=())


def _tell_guess(play: Play, guess: Guess, drawn: int) -> bool:
    seat, current, dark = play.state.turn, play.state.number, play.state.dark
    correct = guess == ("lower" if drawn < current else "higher" if drawn > current else "same")
    guessed = facts.GuessedInSecret if dark else facts.Guessed
    play.tell(guessed(seat=seat, current=current, guess=guess, drawn=drawn, correct=correct))
    if dark:
        play.tell(facts.GuessedBlind(seat=seat, guess=guess, correct=correct))
    return correct


def _score(play: Play, seat: Seat) -> None:
    player = play.state.players[seat]
    if "score_suppressor" in player.running and play.state.streak >= SUPPRESSED_STREAK:
        play.tell(facts.PointSuppressed(seat=seat))
    else:
        play.change(streak=play.state.streak + 1)
        ledger.update(play, seat, round_score=player.round_score + 1)
        ledger.add_points(play, seat, 1, "guess")


def _miss(play: Play, drawn: int) -> None:
    _turn_up(play, drawn)
    _carry_on_with(play, "lucky_number", "event", "hand_out", "end_turn")


def _turn_up(play: Play, drawn: int) -> None:
    state = play.state
    recent = () if state.dark else (*state.recent, state.number)[-RECENT_NUMBERS:]
    play.change(number=drawn, recent=recent, drawn=None)


def _carry_on_with(play: Play, *chores: Chore) -> None:
    play.change(chores=chores)
    carry_on(play)


def _check_lucky_number(play: Play) -> None:
    state = play.state
    if state.number == state.lucky_number and not state.dark:
        play.tell(facts.LuckyNumberDrawn(seat=state.turn, number=state.number))
        play.change(lucky_number=None, running=ledger.without(state.running, "lucky_number"))
        ledger.add_points(play, state.turn, LUCKY_POINTS, "lucky_number")
        _ask_for_hand_out(play, LUCKY_SIPS, "lucky_number")


def _ask_for_hand_out(play: Play, sips: int, cause: Literal["hand_out", "lucky_number"]) -> None:
    if sips:
        play.change(phase="hand_out", hand_out=HandOut(sips=sips, cause=cause))


def _anyone_can_drink(state: HiloState) -> bool:
    return any(not state.players[seat].shielded for seat in state.others(state.turn))


def _lapse(play: Play) -> None:
    owed = play.state.hand_out
    sips, cause = (owed.sips, owed.cause) if owed else (SIPS_IN_A_SHOT, "same")
    play.tell(facts.SipsLapsed(seat=play.state.turn, sips=sips, cause=cause))
    play.change(phase="guess", hand_out=None)


_CHORES: Mapping[Chore, Callable[[Play], None]] = {
    "lucky_number": _check_lucky_number,
    "event": events.maybe_strike,
    "goal": check_goal,
    "hand_out": lambda play: _ask_for_hand_out(play, play.state.streak, "hand_out"),
    "end_turn": rounds.end_turn,
}
