"""The table's own moves: coming, going and calling it a night."""

from collections.abc import Iterator

from engines.game import Rule
from engines.model import SEATS, Seat
from engines.moves import Move, Offer
from engines.sloshed import accusations, facts, flow, referee
from engines.sloshed.actions import Poll, Vote
from engines.sloshed.offers import because
from engines.sloshed.referee import Play, Rules
from engines.sloshed.setup import seat_player
from engines.sloshed.state import Game


def _offer_join(game: Game, table: Seat) -> Iterator[Offer]:
    free = tuple(seat for seat in SEATS if seat not in game.seats)
    if game.ending or 0 < game.round == game.rounds:
        yield Offer(table, "join", barred=because("too_late"))
    else:
        yield Offer(table, "join", targets=free, barred=None if free else because("table_full"))


def _join(play: Play, move: Move) -> None:
    seat_player(play, move.target)


def _offer_leave(game: Game, table: Seat) -> Iterator[Offer]:
    yield Offer(table, "leave", targets=game.seats)


def _leave(play: Play, move: Move) -> None:
    leaver = play.state.player(move.target)
    play.change(players=tuple(one for one in play.state.players if one is not leaver))
    play.tell(facts.Left(seat=leaver.seat, pennies=leaver.pennies))
    _leave_action(play, leaver.seat)
    if len(play.state.players) == 1:
        flow.finish(play, "deserted")
    elif play.state.story:
        _leave_story(play, leaver.seat)


def _without(seat: Seat, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    return tuple(other for other in seats if other != seat)


def _leave_action(play: Play, seat: Seat) -> None:
    action = play.state.action
    if action and seat in (action.owner, action.other):
        referee.drop_action(play, "left")
    elif isinstance(action, Vote) and action.motion == "accusation" and action.asked == (seat,):
        accusations.bring(play, action.owner, action.other)
    elif isinstance(action, Poll):
        asked, answered = _without(seat, action.asked), _without(seat, action.answered)
        play.change(action=action.but(asked=asked, answered=answered))


def _leave_story(play: Play, seat: Seat) -> None:
    story = play.state.told
    named, accusers = _without(seat, story.named), _without(seat, story.accusers)
    guessers = _without(seat, story.guessers)
    referee.change_story(play, named=named, accusers=accusers, guessers=guessers)
    # With only late players for company, the round ends so that they can come in.
    if seat == story.teller or len(play.state.playing) == 1:
        flow.end_story(play, "left")


def _offer_end(game: Game, table: Seat) -> Iterator[Offer]:
    yield Offer(table, "end")


def _end(play: Play, move: Move) -> None:
    flow.finish(play, "vote")


RULES: Rules = {
    "join": Rule(_offer_join, _join),
    "leave": Rule(_offer_leave, _leave),
    "end": Rule(_offer_end, _end),
}
