"""The game as the lobby sees it."""

import logging
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from engines.chance import Chance
from engines.sloshed import ENGINE
from engines.sloshed.actions import Vote
from engines.sloshed.options import Options
from hardware.driver import Button
from kiosk.cabinet import model
from kiosk.evening.terms import Terms
from kiosk.games.game import Game, Glance, Preparation, Setting
from kiosk.games.sloshed import POSTER, booth, decks, lessons, meter
from kiosk.games.sloshed.stage import SloshedStage
from kiosk.sheets.pages import Page

log = logging.getLogger(__name__)

_TOSSES = {"On screen": "screen", "Real pennies": "real", "Dice": "dice"}
_ROUNDS = (1, 2, 3, 4, 5, 6, 8, 10)

#: How keen a guest is on each action. The rest count for 1.
_KEENNESS = {
    "secret": 0.03, "redeal": 0.3, "change": 0.1, "wait": 0, "edit": 0, "look": 0,
    "more": 0.4, "pass_story": 0.1, "pass_guess": 0.1, "idea": 0.4,
    "next": 2.6, "previous": 0.1, "back": 0.15, "less": 0.2, "insult": 0.5, "call_vote": 0.3,
    "take_offence": 3, "vote:abstain": 0.2, "concede": 0.01, "judge:wrong": 2, "reveal": 4,
    "guess": 3, "dispute": 5, "take": 5, "object": 2,
}  # fmt: skip
#: The same for the rows of a menu. The first come up most often, so they are liked least.
_FONDNESS = {"correct": 0.6, "accuse": 0.4, "name": 2, "argue": 6}
_BUTTING_IN = 0.4
#: The chance that a guest who is telling lets another moment go by.
_DAWDLING = 0.9
#: A guest tosses when the needle is this near the middle, or now and then out of impatience.
_AIM_MS, _IMPATIENCE = 130, 0.15


class Sloshed(Game):
    engine = ENGINE
    poster = POSTER
    world = booth.WORLD
    stage = SloshedStage
    timeout = 20 * 60.0

    def lessons(self, terms: Terms) -> Sequence[Page]:
        return lessons.LESSONS

    def rules(self, terms: Terms) -> Sequence[Page]:
        return lessons.rules(terms)

    def takes_bots(self, options: Options) -> bool:
        return False

    def settings(self, options: Options, players: int, terms: Terms) -> Iterator[Setting]:
        minutes = {n: options.but(rounds=n).likely_minutes(players) for n in (None, *_ROUNDS)}
        lengths = {f"{n or 'Usual'}: about {length} min": n for n, length in minutes.items()}
        detail = "Everyone tells one story a round. One round a player is usual."
        yield Setting("rounds", "Rounds", detail, lengths, "hourglass")
        yield Setting("toss", "Contests", "How a penny is tossed at a glass.", _TOSSES, "coin")
        detail = terms.say("Whoever loses an insult, contest or guess takes a [sip|strike].")
        switch = {"Off": False, "On": True}
        yield Setting("sips", terms.say("[Sips|Strikes]"), detail, switch, terms.icon)

    def check(self, settings: model.Game) -> Sequence[str]:
        return decks.current(settings.decks)[1]

    def prepare(self, options: Options, preparation: Preparation) -> Options:
        files = preparation.settings.decks
        deck, faults = decks.current(files)
        for fault in faults:
            log.warning("Left out of the deck: %s", fault)
        if faults:
            preparation.announce(_in_short(faults, files), "warning")
        return options.but(deck=deck.for_game(preparation.notes, preparation.chance))

    def guest(self, glance: Glance, chance: Chance) -> Button | None:
        view, actions = glance.view, glance.buttons.values()
        if "throw" in actions:
            near = abs(meter.error_ms(glance.still_since, glance.now)) < _AIM_MS
            return Button.OK if near or chance.fraction() < _IMPATIENCE else None
        if "end_story" in actions and chance.fraction() < _DAWDLING:
            return None
        # A big table shares the same number of interruptions as a small one.
        keenness = _KEENNESS | {"butt_in": _BUTTING_IN / len(view.players)}
        keenness["choose"] = _FONDNESS.get(glance.row, 1)
        if isinstance(view.action, Vote) and view.action.motion == "end":
            keenness["vote:yes"] = float(view.round == view.rounds)
        return glance.pick(keenness, chance)


def _in_short(faults: Sequence[str], files: Sequence[Path]) -> str:
    """The first fault, in one line. The log and `lastcall check` have them all, in full."""
    first = faults[0]
    for file in files:
        first = first.replace(str(file), file.name)
    more = f" (and {len(faults) - 1} more)" if len(faults) > 1 else ""
    return textwrap.shorten(first, 72, placeholder="…") + more


GAME = Sloshed()
