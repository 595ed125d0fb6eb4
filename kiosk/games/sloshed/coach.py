"""This module chooses the tip that is shown under the booth during a story."""

from collections.abc import Iterator

from engines.sloshed.view import View
from kiosk.games.host import Host

TIP_SECONDS = 12.0

#: The tip for each kind of move, with the most urgent first.
_TIPS = {
    "guess_secret": "Guess: if you have more pennies than someone, name their sin or their secret",
    "dispute": "Dispute: if you are named, give your own version and toss pennies for it",
    "take_over": "Take over: if you are named, toss pennies for the rest of the story",
    "insult": "Insult the teller: red, then green. Win the roll and the story is yours",
    "correct": "Correct a detail for a penny or more. Only the richer can guess a secret",
    "claim_named": "Are you in this story? Say “I was named”, and you may argue with it",
    "accuse": "Accuse a teller whose hints are false or missing. The others vote",
    "settle_fact": "Argue: settle a fact about the story’s world, unless someone objects",
    "rules_vote": "Call a vote to settle a point of the rules, or to end the game",
}
_NUDGE = "Nobody has corrected a story yet. Get the pennies moving, and you can guess!"
_USUAL = "Butt in whenever you like"


class Coach:
    """Teaches each action once, with a one-line tip, when that action first becomes possible."""

    def __init__(self, host: Host[View]) -> None:
        self._host = host
        self._taught: set[object] = set()
        self.line = _USUAL
        self.since = host.time.now

    def tick(self, still_since: float) -> None:
        """Shows the first tip that applies and has not been taught yet.

        A tip counts as taught once it has been shown for `TIP_SECONDS` with no beat playing.
        """
        view, time = self._host.match.view(), self._host.time
        if view.story is None or view.action:
            return
        for topic, line in self._tips(view, view.story.number):
            if topic not in self._taught:
                self._show(line)
                if not time.reached(max(self.since, still_since) + TIP_SECONDS):
                    return
                self._taught.add(topic)
        self._show(_USUAL)

    def _tips(self, view: View, story: int) -> Iterator[tuple[object, str]]:
        match = self._host.match
        for kind, line in _TIPS.items():
            offers = (offer for seat in view.players for offer in match.offers(seat, kind))
            if kind not in self._taught and any(not offer.barred for offer in offers):
                yield kind, line
            if kind == "correct" and story > 1 and not view.corrections:
                yield story, _NUDGE

    def _show(self, line: str) -> None:
        if line != self.line:
            self.line, self.since = line, self._host.time.now
