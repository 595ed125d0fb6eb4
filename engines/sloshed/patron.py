"""A stand-in for a player, for the simulator and the demo.

It cannot talk, so it never sits down with people. It presses the buttons about as often as someone
who was talking might.
"""

from collections.abc import Sequence

from engines.autoplay import any_move
from engines.chance import Chance
from engines.moves import Move, Offer
from engines.sloshed.actions import Vote
from engines.sloshed.view import View

#: How likely it is that some listener butts in, each time that the teller draws breath.
_BUTT_IN = 0.6
#: The furthest that a throw on screen is out. Smaller errors are likelier.
_SHAKE_MS = 260

#: How much it likes a kind of move, or one choice of it. Anything else has a liking of 1.
_LIKING = {
    "ready": 8, "use_paper": 0.3, "edit_name": 0, "edit_reaction": 0, "not_ready": 0,
    "write_secret": 0,
    "end_story": 12, "pass_story": 0.3, "name": 4,
    "insult": 3, "take_offence": 3, "confirm_claim": 5, "correct": 5, "accept": 2,
    "dispute": 1.5, "take_over": 1.5, "settle_fact": 0.7, "agree": 3, "concede": 0.05,
    "guess_sin": 0.4, "guess_secret": 0.7, "judge wrong": 2.5, "toss miss": 2,
    "accuse": 0.5, "deny": 3, "rules_vote": 0.1, "end_vote": 0.1, "vote abstain": 0.2,
    "reveal": 4,
}  # fmt: skip


def patron(view: View, offers: Sequence[Offer], chance: Chance) -> Move | None:
    if view.seat not in view.waiting and not _butts_in(view, chance):
        return None
    liked = [offer for offer in offers if not offer.barred and _liking(view, offer)]
    if not liked:
        return None
    offer = chance.weighted(liked, [_liking(view, offer) for offer in liked])
    if offer.kind == "throw":
        return offer.move(amount=int(_SHAKE_MS * chance.fraction() ** 1.5))
    return any_move(offer, chance)


def _butts_in(view: View, chance: Chance) -> bool:
    """A big table shares the same number of interruptions as a small one."""
    return not view.action and chance.fraction() < _BUTT_IN / (len(view.players) - 1)


def _liking(view: View, offer: Offer) -> float:
    if offer.choice == "yes" and isinstance(view.action, Vote) and view.action.motion == "end":
        # Nobody wants to go home early, and most are ready to by the last round.
        return 2 * (view.round / view.rounds) ** 2
    return _LIKING.get(f"{offer.kind} {offer.choice}", _LIKING.get(offer.kind, 1))
