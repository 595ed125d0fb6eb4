"""Accusing a player of giving false hints, or none."""

from collections.abc import Iterator
from functools import partial

from engines.game import Rule
from engines.model import Seat
from engines.moves import Move, Offer, Refusal
from engines.sloshed import facts, referee
from engines.sloshed.actions import Admission, Vote
from engines.sloshed.facts import Verdict
from engines.sloshed.offers import aimed, answers, because, in_story
from engines.sloshed.referee import Play, Rules
from engines.sloshed.state import Game, Player


def _spare(game: Game, accused: Player) -> Refusal | None:
    if accused.out:
        return because("secret_out", accused.seat)
    if not accused.has_told and accused.seat != game.told.teller:
        return because("no_story_yet", accused.seat)
    return None


@in_story
def _offer_accuse(game: Game, seat: Seat) -> Iterator[Offer]:
    barred = because("once_a_story") if seat in game.told.accusers else None
    yield aimed(game, Offer(seat, "accuse", barred=barred), partial(_spare, game))


def _accuse(play: Play, move: Move) -> None:
    referee.change_story(play, accusers=(*play.state.told.accusers, move.seat))
    bring(play, move.seat, move.target)


def bring(play: Play, accuser: Seat, accused: Seat) -> None:
    """Put it to the others or, if there are none, to the accused."""
    if jury := play.state.others(accuser, accused):
        vote = Vote(owner=accuser, other=accused, motion="accusation", asked=jury)
        referee.open_action(play, vote)
    else:
        referee.open_action(play, Admission(owner=accuser, other=accused))


def _admit(play: Play, move: Move) -> None:
    settle(play, play.state.opened(Admission).owner, move.seat, "upheld")


def _deny(play: Play, move: Move) -> None:
    referee.drop_action(play, "declined")


def _payments(
    game: Game, accuser: Seat, accused: Seat, verdict: Verdict
) -> Iterator[tuple[Seat, Seat, int]]:
    """Who pays whom how many."""
    if verdict == "cleared":
        yield accuser, accused, game.player(accuser).pennies
    elif verdict == "upheld":
        takers = game.others(accused)
        share, remainder = divmod(game.player(accused).pennies, len(takers))
        for taker in takers:
            yield accused, taker, share + (remainder if taker == accuser else 0)


def pennies_after(game: Game, accuser: Seat, accused: Seat, verdict: Verdict) -> dict[Seat, int]:
    held = game.pennies()
    for giver, taker, pennies in _payments(game, accuser, accused, verdict):
        held[giver] -= pennies
        held[taker] += pennies
    return held


def settle(play: Play, accuser: Seat, accused: Seat, verdict: Verdict) -> None:
    game = play.state
    before, after = game.pennies(), pennies_after(game, accuser, accused, verdict)
    referee.close_action(play)
    play.tell(
        facts.AccusationSettled(
            accuser=accuser, accused=accused, verdict=verdict, before=before, after=after
        )
    )
    for giver, taker, pennies in _payments(game, accuser, accused, verdict):
        referee.pay(play, giver, taker, pennies, "accusation")


RULES: Rules = {
    "accuse": Rule(_offer_accuse, _accuse, weight=0.5, seconds=25, interrupts=True),
    "admit": Rule(answers(Admission, "admit"), _admit),
    "deny": Rule(answers(Admission, "deny"), _deny),
}
