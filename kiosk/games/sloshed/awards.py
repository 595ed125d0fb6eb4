"""This module counts each player's feats in Sloshed, and lists the awards for them.

Only numbers are kept, so no secret and nothing that was typed can reach an award or a record.
"""

from collections.abc import Sequence

from engines.model import Fact
from engines.sloshed import facts
from engines.sloshed.actions import Insult
from kiosk.evening.feats import FeatCounter
from kiosk.evening.terms import counted
from kiosk.games.awards import Award, at_least, times
from kiosk.games.sloshed.wording import pennies

AWARDS = (
    Award("insulted", "Thick Skin", "Most insulted",
          lambda n: f"Was insulted {times(n)}", "insult"),
    Award("right_guesses", "Detective", "Most right guesses",
          lambda n: f"Saw through somebody {times(n)}", "eye", record_unit="in one game"),
    Award("insults_won", "Sharp Tongue", "Most insults won",
          lambda n: f"Had the last word {times(n)}", "swords", record_unit="in one game"),
    Award("hits", "Dead Eye", "Steadiest hand",
          lambda n: f"Sank {n} pennies in a row", "target", at_least(2),
          record_unit="pennies in a row"),
    Award("takeovers", "Scene Stealer", "Most stories taken over",
          lambda n: f"Took over {counted(n, 'story', 'stories')}", "mask"),
    Award("corrections", "The Editor", "Most corrections",
          lambda n: f"Put a story right {times(n)}", "pencil"),
    Award("upheld", "Prosecutor", "Most accusations upheld",
          lambda n: f"Made {counted(n, 'accusation')} stick", "gavel"),
    Award("cleared", "Not Guilty", "Most often cleared",
          lambda n: f"Was accused, and cleared, {times(n)}", "scales"),
    Award("misread", "The Enigma", "Hardest to read",
          lambda n: f"Survived {counted(n, 'wrong guess', 'wrong guesses')}", "lock"),
    Award("contests", "Duellist", "Most contests won",
          lambda n: f"Won {counted(n, 'contest')}", "coin"),
    Award("bid", "Deep Pockets", "Highest bid",
          lambda n: f"Bid {pennies(n)} to change a story", "chips", at_least(2)),
    Award("named", "Local Legend", "Most talked about",
          lambda n: f"Turned up in {counted(n, 'story', 'stories')}", "star"),
    Award("facts", "Historian", "Most facts established",
          lambda n: f"Made up {counted(n, 'fact')} that stood", "rules"),
    Award("insults", "The Heckler", "Most insults thrown",
          lambda n: f"Threw {counted(n, 'insult')}", "megaphone"),
    Award("wrong_guesses", "Wild Theories", "Most wrong guesses",
          lambda n: f"Barked up the wrong tree {times(n)}", "question"),
    Award("stories", "Raconteur", "Most stories finished",
          lambda n: f"Told {counted(n, 'story', 'stories')} to the end", "speech"),
)  # fmt: skip


def count(feats: FeatCounter, news: Sequence[Fact]) -> None:
    for fact in news:
        _count_storytelling(feats, fact)
        _count_quarrel(feats, fact)


def _count_storytelling(feats: FeatCounter, fact: Fact) -> None:
    match fact:
        case facts.StoryEnded(teller=teller, how="told"):
            feats.add(teller, "stories")
        case facts.StoryTaken(teller=teller):
            feats.add(teller, "takeovers")
        case facts.Named(seat=seat):
            feats.add(seat, "named")
        case facts.FactStood(seat=seat):
            feats.add(seat, "facts")
        case facts.CorrectionSettled(bidder=bidder, bid=bid, accepted=accepted):
            feats.add(bidder, "corrections", accepted)
            feats.keep_highest(bidder, "bid", bid)
        case facts.GuessSettled(guesser=guesser, target=target, correct=correct):
            feats.add(guesser, "right_guesses" if correct else "wrong_guesses")
            feats.add(target, "misread", not correct)


def _count_quarrel(feats: FeatCounter, fact: Fact) -> None:
    match fact:
        case facts.ActionOpened(action=Insult(owner=owner, other=other)):
            feats.add(owner, "insults")
            feats.add(other, "insulted")
        case facts.InsultSettled(winner=winner):
            feats.add(winner, "insults_won")
        case facts.PennyTossed(seat=seat, hit=hit) | facts.PennyThrown(seat=seat, hit=hit):
            feats.count_run(seat, "hits", goes_on=hit)
        case facts.ContestSettled(winner=winner):
            feats.add(winner, "contests")
        case facts.AccusationSettled(accuser=accuser, verdict="upheld"):
            feats.add(accuser, "upheld")
        case facts.AccusationSettled(accused=accused, verdict="cleared"):
            feats.add(accused, "cleared")
