"""This module counts each player's feats in Drunkard's Dice, and lists the awards for them.

Nothing here looks at drinks, refusals or how long a player lasted, which depends on refusals.
"""

from collections.abc import Sequence

from engines.dice import facts
from engines.dice.view import DiceView
from engines.model import TABLE, Fact
from kiosk.evening.feats import FeatCounter
from kiosk.evening.terms import counted
from kiosk.games.awards import BEST_JUDGE, BIGGEST_DOUBTER, BIGGEST_FAN, Award, at_least, times


def _seconds(milliseconds: int) -> str:
    return f"{milliseconds / 1000:.2f}"


AWARDS = (
    Award("bluff", "Poker Face", "Boldest bluff that stood",
          lambda n: f"Got away with claiming {counted(n, 'die', 'dice')} too many", "mask",
          record_unit="too many, and not called"),
    Award("call_ms", "Quick Draw", "Quickest call",
          lambda n: f"Caught a liar in {_seconds(n)} seconds", "megaphone", range(10_000),
          lowest_wins=True, record_unit="seconds to catch a liar", record_figure=_seconds),
    Award("right_calls", "Lie Detector", "Most liars caught",
          lambda n: f"Called “Liar!” and was right {times(n)}", "target"),
    BEST_JUDGE,
    Award("pot", "Jackpot", "Biggest pot",
          lambda n: f"Won {counted(n, 'chip')} in one round", "chips",
          record_unit="chips in one round"),
    Award("believed", "Honest Face", "Most often wrongly accused",
          lambda n: f"Was called a liar {times(n)} while telling the truth", "scales"),
    Award("exact", "On the Nose", "Most exact claims",
          lambda n: f"Claimed the very number {times(n)}", "equals"),
    Award("caught", "Pants on Fire", "Most often caught",
          lambda n: f"Was caught lying {times(n)}", "flame"),
    Award("raised", "High Roller", "Most raised",
          lambda n: f"Raised the stakes by {counted(n, 'chip')} in all", "coin"),
    Award("wrong_calls", "Trigger Happy", "Most wrong calls",
          lambda n: f"Called an honest player a liar {times(n)}", "cross"),
    Award("highest_claim", "Big Talker", "Highest claim",
          lambda n: f"Claimed {n} dice of one face", "speech", at_least(2)),
    BIGGEST_FAN,
    BIGGEST_DOUBTER,
    Award("passes", "Cool Head", "Most passes",
          lambda n: f"Kept out of trouble {times(n)}", "hand"),
    Award("claims", "Chatterbox", "Most claims",
          lambda n: f"Made {n} claims", "dice", at_least(2)),
)  # fmt: skip


def count(feats: FeatCounter, news: Sequence[Fact], before: DiceView) -> None:
    for fact in news:
        match fact:
            case facts.Declared(seat=seat, quantity=quantity):
                feats.add(seat, "claims")
                feats.keep_highest(seat, "highest_claim", quantity)
                feats.set(TABLE, "claimed_at", feats.milliseconds)
            case facts.Challenged():
                feats.set(TABLE, "called_at", feats.milliseconds)
            case facts.Called():
                _count_call(feats, fact)
                _count_bluffs(feats, fact, before)
            case facts.Raised(seat=seat, by=by):
                feats.add(seat, "raised", by)
            case facts.Passed(seat=seat):
                feats.add(seat, "passes")
            case facts.PotSplit(winner=winner, payout=payout):
                feats.keep_highest(winner, "pot", payout)


def _count_call(feats: FeatCounter, call: facts.Called) -> None:
    if call.loser == call.caller:
        feats.add(call.caller, "wrong_calls")
        feats.add(call.declarer, "believed")
        feats.add(call.declarer, "exact", call.count == call.quantity)
        return
    feats.add(call.caller, "right_calls")
    feats.add(call.declarer, "caught")
    claimed_at, called_at = feats.get(TABLE, "claimed_at"), feats.get(TABLE, "called_at")
    if 0 < claimed_at < called_at:
        feats.keep_lowest(call.caller, "call_ms", called_at - claimed_at)


def _count_bluffs(feats: FeatCounter, call: facts.Called, before: DiceView) -> None:
    """Count the false claims that nobody called. Only a showdown of every hand can show them up."""
    if len(call.dice) == sum(player.dice for player in before.players.values()):
        for claim in before.claims[:-1]:
            feats.keep_highest(claim.seat, "bluff", claim.quantity - call.dice.count(claim.face))
