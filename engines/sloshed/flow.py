"""How a game moves on.

    setup -> story, story, ... -> last_guesses -> reveal -> over

A round's end leads back to `setup` for as long as a late player is not ready. The vote to end and
the last secret coming out both lead straight to `reveal`. The table's `end`, and being left with
one player, lead straight to `over`, since there may be nobody there to ask.
"""

from collections.abc import Iterable
from typing import Literal

from engines.model import SEATS, Seat
from engines.sloshed import facts
from engines.sloshed.guesses import last_guessers
from engines.sloshed.referee import Play, drop_action, roll_off
from engines.sloshed.state import Ending, Game, Story


def waiting(game: Game) -> tuple[Seat, ...]:
    if game.action:
        return game.action.waiting
    match game.phase:
        case "setup":
            return tuple(player.seat for player in game.players if not player.ready)
        case "story":
            return (game.told.teller,)
        case "last_guesses":
            return last_guessers(game)
        case "reveal":
            return tuple(one.seat for one in game.playing if not one.out and one.shown is None)
        case "over":
            return ()


def carry_on(play: Play) -> None:
    """After any move, leave each phase that has nobody left to wait for."""
    if play.state.phase == "setup" and all(player.ready for player in play.state.players):
        _begin_round(play)
    in_play = play.state.phase in ("story", "last_guesses")
    if in_play and all(player.out for player in play.state.playing):
        begin_reveal(play, "secrets")
    if play.state.phase == "last_guesses" and not waiting(play.state):
        begin_reveal(play, "rounds")
    if play.state.phase == "reveal" and not waiting(play.state):
        finish(play, "rounds")


def opener(game: Game) -> Seat:
    """The winner of the opening roll or, once they have gone, the next to their left."""
    return _in_turn(game, game.others() or game.seats)[0]


def _place(game: Game, seat: Seat) -> int:
    return (seat - game.opener) % len(SEATS)


def _in_turn(game: Game, seats: Iterable[Seat]) -> list[Seat]:
    return sorted(seats, key=lambda seat: _place(game, seat))


def _begin_round(play: Play) -> None:
    if play.state.round == 0:
        seats = play.state.seats
        rounds = play.state.options.rounds_for(len(seats))
        play.change(opener=roll_off(play, seats, "opening"), rounds=rounds)
    game = play.state
    first, newcomers = opener(game), tuple(one.seat for one in game.players if one.late)
    players = tuple(player.but(late=False) for player in game.players)
    play.change(phase="story", round=game.round + 1, opener=first, players=players)
    play.tell(facts.RoundBegan(round=game.round + 1, opener=first, newcomers=newcomers))
    _begin_story(play, first)


def _begin_story(play: Play, teller: Seat) -> None:
    number = play.state.stories + 1
    play.change(stories=number, story=Story(number=number, turn=teller, teller=teller))
    play.tell(facts.StoryBegan(teller=teller))


def end_story(play: Play, how: Literal["told", "passed", "left"]) -> None:
    game, story = play.state, play.state.told
    play.tell(facts.StoryEnded(teller=story.teller, how=how))
    everyone = game.options.everyone_tells
    able = _in_turn(game, (one.seat for one in game.playing if everyone or not one.forfeited))
    to_come = [seat for seat in able if _place(game, seat) > _place(game, story.turn)]
    if to_come and len(game.playing) > 1:
        _begin_story(play, to_come[0])
    else:
        _end_round(play)


def _end_round(play: Play) -> None:
    players = tuple(player.but(forfeited=False) for player in play.state.players)
    play.change(phase="setup", story=None, players=players)
    if play.state.round == play.state.rounds:
        play.change(phase="last_guesses", ending="rounds")
        play.tell(facts.LastGuessesBegan())


def begin_reveal(play: Play, ending: Ending) -> None:
    drop_action(play, "ended")
    play.change(phase="reveal", story=None, ending=ending)
    if waiting(play.state):
        play.tell(facts.RevealBegan(reason=ending))


def finish(play: Play, ending: Ending) -> None:
    """A game that was already ending keeps the reason that it had."""
    ending = play.state.ending or ending
    drop_action(play, "ended")
    play.change(phase="over", story=None, ending=ending)
    if play.state.options.winner and play.state.round and play.state.playing:
        play.change(winners=(_winner(play),))
    play.tell(facts.GameOver(reason=ending, pennies=play.state.pennies()))


def _winner(play: Play) -> Seat:
    """The richest player. A tie goes to a secret that nobody guessed, and then to the dice."""
    standing = {one.seat: (one.pennies, not one.out) for one in play.state.playing}
    best = [seat for seat in standing if standing[seat] == max(standing.values())]
    return best[0] if len(best) == 1 else roll_off(play, best, "winner")
