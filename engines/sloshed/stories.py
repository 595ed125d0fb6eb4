"""Telling a story, being insulted in it, and being named in it."""

from collections.abc import Iterator

from engines.game import Rule
from engines.model import Seat
from engines.moves import Move, Offer, Refusal
from engines.sloshed import facts, flow, referee
from engines.sloshed.actions import Claim, Insult
from engines.sloshed.offers import (
    aimed,
    answers,
    because,
    for_listeners,
    for_the_teller,
    in_story,
    unless_forfeited,
)
from engines.sloshed.options import FACES
from engines.sloshed.referee import Play, Rules
from engines.sloshed.state import Game


@in_story
def _offer_end_story(game: Game, seat: Seat) -> Iterator[Offer]:
    if seat == game.told.teller:
        yield Offer(seat, "end_story")


def _end_story(play: Play, move: Move) -> None:
    referee.mark_told(play)
    flow.end_story(play, "told")


@in_story
def _offer_pass_story(game: Game, seat: Seat) -> Iterator[Offer]:
    if seat == game.told.teller and not game.options.everyone_tells:
        yield Offer(seat, "pass_story", barred=because("story_begun") if game.told.begun else None)


def _pass_story(play: Play, move: Move) -> None:
    flow.end_story(play, "passed")


@in_story
def _offer_insult(game: Game, seat: Seat) -> Iterator[Offer]:
    yield Offer(seat, "insult", barred=for_listeners(game, seat) or unless_forfeited(game, seat))


def _insult(play: Play, move: Move) -> None:
    referee.open_action(play, Insult(owner=move.seat, other=play.state.told.teller))


def _decline(play: Play, move: Move) -> None:
    referee.drop_action(play, "declined")


def _take_offence(play: Play, move: Move) -> None:
    insulter, teller = play.state.opened(Insult).owner, move.seat
    referee.close_action(play)
    referee.mark_told(play)
    winner = referee.roll_off(play, (insulter, teller), "insult")
    loser = teller if winner == insulter else insulter
    play.tell(facts.InsultSettled(winner=winner, loser=loser, reaction=play.chance.roll(FACES)))
    referee.award_story(play, winner, loser)
    referee.owe_sip(play, loser, "insult")


def _unless_named(game: Game, seat: Seat) -> Refusal | None:
    return because("already_named", seat) if seat in game.told.named else None


@in_story
def _offer_name(game: Game, seat: Seat) -> Iterator[Offer]:
    offer = Offer(seat, "name", barred=for_the_teller(game, seat))
    yield aimed(game, offer, lambda listener: _unless_named(game, listener.seat))


def _name(play: Play, move: Move) -> None:
    _mark_named(play, move.target)


def _mark_named(play: Play, seat: Seat) -> None:
    story = play.state.told
    referee.change_story(play, named=tuple(sorted((*story.named, seat))))
    referee.mark_told(play)
    play.tell(facts.Named(seat=seat, teller=story.teller))


@in_story
def _offer_claim(game: Game, seat: Seat) -> Iterator[Offer]:
    yield Offer(seat, "claim_named", barred=for_listeners(game, seat) or _unless_named(game, seat))


def _claim(play: Play, move: Move) -> None:
    referee.open_action(play, Claim(owner=move.seat, other=play.state.told.teller))


def _confirm_claim(play: Play, move: Move) -> None:
    _mark_named(play, play.state.opened(Claim).owner)
    referee.close_action(play)


RULES: Rules = {
    "end_story": Rule(_offer_end_story, _end_story, weight=4, seconds=75),
    "pass_story": Rule(_offer_pass_story, _pass_story, weight=0.5),
    "insult": Rule(_offer_insult, _insult, seconds=8, interrupts=True),
    "let_go": Rule(answers(Insult, "let_go"), _decline),
    "take_offence": Rule(answers(Insult, "take_offence"), _take_offence, weight=2, seconds=15),
    "name": Rule(_offer_name, _name, weight=1.5),
    "claim_named": Rule(_offer_claim, _claim, interrupts=True),
    "confirm_claim": Rule(answers(Claim, "confirm_claim"), _confirm_claim, weight=2),
    "deny_claim": Rule(answers(Claim, "deny_claim"), _decline),
}
