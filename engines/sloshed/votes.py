"""Votes: on an accusation, on a point of the rules, and on ending the game."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from engines.game import Rule
from engines.model import Seat
from engines.moves import Move, Offer
from engines.sloshed import accusations, facts, flow, referee
from engines.sloshed.actions import Vote
from engines.sloshed.offers import answers, because, closing, in_story
from engines.sloshed.referee import Play, Rules
from engines.sloshed.state import Ballot, Game


def majority_of_all(vote: Vote) -> int:
    return len(vote.asked) // 2 + 1


@in_story
def _offer_rules_vote(game: Game, seat: Seat) -> Iterator[Offer]:
    yield Offer(seat, "rules_vote")


def _rules_vote(play: Play, move: Move) -> None:
    referee.open_action(play, Vote(owner=move.seat, motion="rules", asked=play.state.others()))


@in_story
def _offer_end_vote(game: Game, seat: Seat) -> Iterator[Offer]:
    barred = because("once_a_story") if game.told.end_was_moved else None
    yield Offer(seat, "end_vote", barred=barred)


def _end_vote(play: Play, move: Move) -> None:
    referee.change_story(play, end_was_moved=True)
    referee.open_action(play, Vote(owner=move.seat, motion="end", asked=play.state.others()))


def _vote(play: Play, move: Move) -> None:
    vote = play.state.opened(Vote)
    play.change(
        action=vote.but(answered=(*vote.answered, move.seat)),
        ballots={**play.state.ballots, move.seat: move.choice},
    )
    play.tell(facts.VoteCast(seat=move.seat))


def _close_vote(play: Play, move: Move) -> None:
    count(play)


def count(play: Play) -> None:
    vote = play.state.opened(Vote)
    tally = Counter(play.state.ballots[seat] for seat in vote.answered)
    yes, no = tally["yes"], tally["no"]
    passed = yes >= majority_of_all(vote) if vote.motion == "end" else yes > no
    referee.close_action(play)
    play.tell(
        facts.VoteCounted(
            motion=vote.motion,
            yes=yes,
            no=no,
            abstained=tally["abstain"],
            absent=len(vote.waiting),
            passed=passed,
        )
    )
    if vote.motion == "accusation":
        verdict: facts.Verdict = "upheld" if passed else "tied" if yes == no else "cleared"
        accusations.settle(play, vote.owner, vote.other, verdict)
    elif vote.motion == "end" and passed:
        flow.begin_reveal(play, "vote")


RULES: Rules = {
    "rules_vote": Rule(_offer_rules_vote, _rules_vote, weight=0.15, seconds=25, interrupts=True),
    "end_vote": Rule(_offer_end_vote, _end_vote, weight=0.15, seconds=10, interrupts=True),
    "vote": Rule(answers(Vote, "vote", *get_args(Ballot)), _vote, seconds=2),
    "close_vote": Rule(closing(Vote, "close_vote"), _close_vote, weight=0.05, seconds=20),
}
