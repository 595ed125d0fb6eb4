"""The house limit on how often one story may be interrupted, which keeps a big table moving."""

from collections.abc import Iterator
from dataclasses import replace

from engines.game import Rule
from engines.model import Seat
from engines.moves import Move, Offer
from engines.sloshed.offers import because
from engines.sloshed.referee import Play, Rules, change_story
from engines.sloshed.state import Game

#: The moves that count. Guesses do not, and nor does naming someone or moving to end the game.
HECKLES = ("insult", "correct", "accuse", "dispute", "take_over", "settle_fact", "rules_vote")


def limited(rules: Rules) -> Rules:
    return {kind: _counted(rule) if kind in HECKLES else rule for kind, rule in rules.items()}


def _counted(rule: Rule[Game]) -> Rule[Game]:
    def offer(game: Game, seat: Seat) -> Iterator[Offer]:
        for one in rule.offer(game, seat):
            spent = game.told.heckles == game.options.heckles
            yield one._replace(barred=because("heckled_enough")) if spent else one

    def play(draft: Play, move: Move) -> None:
        if draft.state.options.heckles:
            change_story(draft, heckles=draft.state.told.heckles + 1)
        rule.play(draft, move)

    return replace(rule, offer=offer, play=play)
