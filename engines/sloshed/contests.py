"""The three quarrels that a contest settles: a dispute, a takeover and a fact."""

from collections.abc import Iterator

from engines.game import Rule
from engines.model import Seat
from engines.moves import Move, Offer, Refusal
from engines.sloshed import facts, referee
from engines.sloshed.actions import Proposal
from engines.sloshed.offers import (
    aimed,
    answers,
    because,
    closing,
    for_listeners,
    in_story,
    unless_forfeited,
)
from engines.sloshed.referee import Play, Rules
from engines.sloshed.state import Game
from engines.sloshed.tossing import begin_contest


def _if_named(game: Game, seat: Seat) -> Refusal | None:
    return None if seat in game.told.named else because("not_named", seat)


@in_story
def _offer_dispute(game: Game, seat: Seat) -> Iterator[Offer]:
    teller = game.told.teller
    if seat == teller:
        yield aimed(game, Offer(seat, "dispute"), lambda listener: _if_named(game, listener.seat))
    else:
        yield Offer(seat, "dispute", targets=(teller,), barred=_if_named(game, seat))


def _dispute(play: Play, move: Move) -> None:
    begin_contest(play, "dispute", move.seat, move.target)


@in_story
def _offer_take_over(game: Game, seat: Seat) -> Iterator[Offer]:
    barred = for_listeners(game, seat) or unless_forfeited(game, seat) or _if_named(game, seat)
    yield Offer(seat, "take_over", barred=barred)


def _take_over(play: Play, move: Move) -> None:
    begin_contest(play, "takeover", move.seat, play.state.told.teller)


@in_story
def _offer_settle_fact(game: Game, seat: Seat) -> Iterator[Offer]:
    yield Offer(seat, "settle_fact")


def _settle_fact(play: Play, move: Move) -> None:
    referee.open_action(play, Proposal(owner=move.seat, asked=play.state.others(move.seat)))


def _object(play: Play, move: Move) -> None:
    begin_contest(play, "fact", move.seat, play.state.opened(Proposal).owner)


def _agree(play: Play, move: Move) -> None:
    proposal = play.state.opened(Proposal)
    play.change(action=proposal.but(answered=(*proposal.answered, move.seat)))
    play.tell(facts.Agreed(seat=move.seat))


def _nobody_objects(play: Play, move: Move) -> None:
    let_stand(play)


def let_stand(play: Play) -> None:
    play.tell(facts.FactStood(seat=play.state.opened(Proposal).owner))
    referee.close_action(play)


RULES: Rules = {
    "dispute": Rule(_offer_dispute, _dispute, seconds=12, interrupts=True),
    "take_over": Rule(_offer_take_over, _take_over, seconds=6, interrupts=True),
    "settle_fact": Rule(_offer_settle_fact, _settle_fact, weight=0.5, seconds=10, interrupts=True),
    "object": Rule(answers(Proposal, "object"), _object),
    "agree": Rule(answers(Proposal, "agree"), _agree, seconds=1),
    "nobody_objects": Rule(closing(Proposal, "nobody_objects"), _nobody_objects, weight=0.5),
}
