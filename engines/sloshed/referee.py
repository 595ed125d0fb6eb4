"""The small jobs that many rules share: moving pennies, rolling dice, opening an action."""

from collections.abc import Sequence
from typing import Any, Literal

from engines.game import Draft, Rule
from engines.model import DrinkOwed, Seat
from engines.sloshed import facts
from engines.sloshed.actions import Action
from engines.sloshed.options import FACES
from engines.sloshed.state import Game

Play = Draft[Game]
Rules = dict[str, Rule[Game]]


def change_player(play: Play, seat: Seat, **changes: Any) -> None:
    play.state = play.state.with_player(seat, **changes)


def change_story(play: Play, **changes: Any) -> None:
    play.change(story=play.state.told.but(**changes))


def pay(play: Play, giver: Seat, taker: Seat, pennies: int, cause: facts.Payment) -> None:
    if pennies:
        held = play.state.pennies()
        change_player(play, giver, pennies=held[giver] - pennies)
        change_player(play, taker, pennies=held[taker] + pennies)
        play.tell(facts.PenniesMoved(giver=giver, taker=taker, pennies=pennies, cause=cause))


def owe_sip(play: Play, loser: Seat, cause: Literal["insult", "contest", "guess"]) -> None:
    if play.state.options.sips:
        play.tell(DrinkOwed(seat=loser, sips=1, cause=cause))


def roll_off(play: Play, seats: Sequence[Seat], about: facts.Rolled) -> Seat:
    """The highest die wins. Those tied for highest roll again."""
    throws = []
    while len(seats) > 1:
        throw = {seat: play.chance.roll(FACES) for seat in seats}
        seats = [seat for seat in seats if throw[seat] == max(throw.values())]
        throws.append(throw)
    play.tell(facts.RolledOff(about=about, throws=tuple(throws), winner=seats[0]))
    return seats[0]


def open_action(play: Play, action: Action) -> None:
    play.change(action=action)
    play.tell(facts.ActionOpened(action=action))


def close_action(play: Play) -> None:
    play.change(action=None, ballots={})


def drop_action(play: Play, cause: Literal["declined", "left", "ended"]) -> None:
    if action := play.state.action:
        close_action(play)
        play.tell(facts.ActionDropped(action=action, cause=cause))


def mark_told(play: Play) -> None:
    """The teller is under way. Stories are spoken, so only a move can show that."""
    change_story(play, begun=True)
    change_player(play, play.state.told.teller, has_told=True)


def show_secret(play: Play, seat: Seat, *, guessed: bool) -> None:
    player = play.state.player(seat)
    card = None if player.typed else player.secret
    play.tell(facts.SecretShown(seat=seat, card=card, guessed=guessed))


def award_story(play: Play, winner: Seat, loser: Seat) -> None:
    """The winner tells the rest, and the loser forfeits."""
    change_player(play, loser, forfeited=True)
    play.tell(facts.Forfeited(seat=loser))
    if winner != play.state.told.teller:
        change_story(play, teller=winner)
        mark_told(play)
        play.tell(facts.StoryTaken(teller=winner, former=loser))
