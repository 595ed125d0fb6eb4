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
from kiosk.games.game import Game, Glance, Setting
from kiosk.games.sloshed import POSTER, booth, decks, lessons, meter
from kiosk.games.sloshed.stage import SloshedStage
from kiosk.sheets.pages import Page
from kiosk.table import Table

log = logging.getLogger(__name__)

_TOSSES = {"On screen": "screen", "Real pennies": "real", "Dice": "dice"}
_ROUNDS = (1, 2, 3, 4, 5, 6, 8, 10)

#: How keen a guest is on each label. The rest count for 1.
_KEENNESS = {
    "Secret": 0.03, "Redeal": 0.3, "Change": 0.1, "Wait": 0, "Edit": 0, "Look": 0,
    "More": 0.4, "Pass": 0.1, "Idea": 0.4,
    "Next": 2.6, "Prev": 0.1, "Back": 0.15, "Less": 0.2, "Insult": 0.5, "Call it": 0.3,
    "Take offence": 3, "Abstain": 0.2, "Concede": 0.01, "Wrong": 2, "Show": 4, "Guess": 3,
    "Dispute": 5, "Take": 5, "Object": 2,
}  # fmt: skip
#: The same for the rows of a menu. The first come up most often, so they are liked least.
_FONDNESS = {"Correct": 0.6, "Accuse": 0.4, "Name a friend": 2, "Argue": 6}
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
    patience = 20 * 60.0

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

    def prepare(self, options: Options, table: Table) -> Options:
        files = table.settings.game(ENGINE.id).decks
        deck, faults = decks.current(files)
        for fault in faults:
            log.warning("Left out of the deck: %s", fault)
        if faults:
            table.announce(_in_short(faults, files), "warning")
        return options.but(deck=deck.for_game(table.evening.notes.get(ENGINE.id, ()), table.chance))

    def guest(self, glance: Glance, chance: Chance) -> Button | None:
        view, labels = glance.view, glance.buttons.values()
        if "Toss" in labels:
            near = abs(meter.error_ms(glance.calm_since, glance.now)) < _AIM_MS
            return Button.OK if near or chance.fraction() < _IMPATIENCE else None
        if "The end" in labels and chance.fraction() < _DAWDLING:
            return None
        # A big table shares the same number of interruptions as a small one.
        keenness = _KEENNESS | {"Butt in": _BUTTING_IN / len(view.players)}
        keenness["Choose"] = _FONDNESS.get(glance.card, 1)
        if isinstance(view.action, Vote) and view.action.motion == "end":
            keenness["Yes"] = float(view.round == view.rounds)
        return glance.pick(keenness, chance)


def _in_short(faults: Sequence[str], files: Sequence[Path]) -> str:
    """The first fault, in one line. The log and `lastcall check` have them all, in full."""
    first = faults[0]
    for file in files:
        first = first.replace(str(file), file.name)
    more = f" (and {len(faults) - 1} more)" if len(faults) > 1 else ""
    return textwrap.shorten(first, 72, placeholder="…") + more


GAME = Sloshed()
