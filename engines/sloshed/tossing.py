"""How a contest is won: pennies tossed at a glass, on screen or for real, or else dice."""

from collections.abc import Iterator

from engines.game import Rule
from engines.model import Seat
from engines.moves import Move, Offer
from engines.sloshed import facts, referee
from engines.sloshed.actions import Contest, Issue, Side
from engines.sloshed.offers import is_asked
from engines.sloshed.referee import Play, Rules
from engines.sloshed.state import Game

TIES_BEFORE_DICE = 3

#: A press that is further out than this counts as this far out.
WORST_ERROR_MS = 1000
_NEIGHBOURS_MS = 110
_LESS_A_PLACE_MS = 15
_LEFT_AFTER_A_HIT = 0.8
#: Narrower than a frame either way would be luck, not skill.
_NARROWEST_MS = 20


def window_ms(contest: Contest) -> int:
    """How far from the ideal moment, either way, the next throw may be and still hit."""
    first = _NEIGHBOURS_MS - _LESS_A_PLACE_MS * (contest.apart - 1)
    return max(_NARROWEST_MS, round(first * _LEFT_AFTER_A_HIT ** contest.side(contest.tosser).hits))


def begin_contest(play: Play, about: Issue, challenger: Seat, rival: Seat) -> None:
    game = play.state
    sides = _fresh_sides(game, challenger, rival)
    contest = Contest(
        owner=challenger,
        other=rival,
        about=about,
        sides=sides,
        tosser=_first_to_toss(sides),
        apart=_places_apart(game, challenger, rival),
    )
    referee.open_action(play, contest)
    if game.options.toss == "dice" or all(side.done for side in sides):
        _roll_for_it(play, contest)


def _fresh_sides(game: Game, challenger: Seat, rival: Seat) -> tuple[Side, Side]:
    held = game.pennies()
    return Side(seat=challenger, pennies=held[challenger]), Side(seat=rival, pennies=held[rival])


def _first_to_toss(sides: tuple[Side, Side]) -> Seat:
    first, second = sides
    return second.seat if first.done else first.seat


def _places_apart(game: Game, one: Seat, other: Seat) -> int:
    """The short way round. Empty seats are not counted, as only the cabinet knows of them."""
    gap = abs(game.seats.index(one) - game.seats.index(other))
    return min(gap, len(game.seats) - gap)


def _offer_throw(game: Game, seat: Seat) -> Iterator[Offer]:
    if game.options.toss == "screen" and is_asked(game, seat, Contest):
        for side in ("short", "long"):
            yield Offer(seat, "throw", side, amounts=range(WORST_ERROR_MS + 1))


def _throw(play: Play, move: Move) -> None:
    window = window_ms(play.state.opened(Contest))
    hit, error = move.amount <= window, move.amount if move.choice == "long" else -move.amount
    play.tell(facts.PennyThrown(seat=move.seat, hit=hit, error_ms=error, window_ms=window))
    _score(play, hit)


def _offer_toss(game: Game, seat: Seat) -> Iterator[Offer]:
    if game.options.toss == "real" and is_asked(game, seat, Contest):
        yield from (Offer(seat, "toss", result) for result in ("hit", "miss"))


def _toss(play: Play, move: Move) -> None:
    hit = move.choice == "hit"
    play.tell(facts.PennyTossed(seat=move.seat, hit=hit))
    _score(play, hit)


def _score(play: Play, hit: bool) -> None:
    contest = play.state.opened(Contest)
    mine, theirs = contest.side(contest.tosser), contest.side(contest.rival(contest.tosser))
    mine = mine.but(hits=mine.hits + 1) if hit else mine.but(missed=True)
    if mine.hits > theirs.best_possible:
        _settle(play, contest, mine.seat)
    elif theirs.hits > mine.best_possible:
        _settle(play, contest, theirs.seat)
    elif mine.done and theirs.done:
        _tie(play, contest)
    else:
        sides = (mine, theirs) if mine.seat == contest.owner else (theirs, mine)
        play.change(action=contest.but(sides=sides, tosser=_first_to_toss((theirs, mine))))


def _tie(play: Play, contest: Contest) -> None:
    ties = contest.ties + 1
    play.tell(facts.ContestTied(ties=ties))
    if ties == TIES_BEFORE_DICE:
        _roll_for_it(play, contest)
    else:
        sides = _fresh_sides(play.state, contest.owner, contest.other)
        play.change(action=contest.but(sides=sides, tosser=_first_to_toss(sides), ties=ties))


def _roll_for_it(play: Play, contest: Contest) -> None:
    _settle(play, contest, referee.roll_off(play, (contest.owner, contest.other), "contest"))


def _offer_concede(game: Game, seat: Seat) -> Iterator[Offer]:
    if isinstance(game.action, Contest) and seat in (game.action.owner, game.action.other):
        yield Offer(seat, "concede")


def _concede(play: Play, move: Move) -> None:
    contest = play.state.opened(Contest)
    play.tell(facts.Conceded(seat=move.seat))
    _settle(play, contest, contest.rival(move.seat))


def _settle(play: Play, contest: Contest, winner: Seat) -> None:
    loser = contest.rival(winner)
    referee.close_action(play)
    play.tell(facts.ContestSettled(about=contest.about, winner=winner, loser=loser))
    if contest.about == "takeover":
        referee.award_story(play, winner, loser)
    referee.owe_sip(play, loser, "contest")


RULES: Rules = {
    "throw": Rule(_offer_throw, _throw),
    "toss": Rule(_offer_toss, _toss, seconds=7),
    "concede": Rule(_offer_concede, _concede, weight=0.05),
}
