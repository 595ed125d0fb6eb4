"""The games' rules, pure: no screen, clock, file, thread, global random or wording.

What is named here is public. `engines.game` says how the pieces fit.
"""

from engines.chance import Chance
from engines.game import Draft, Engine, Rule, Step
from engines.model import TABLE, DrinkOwed, Fact, Model, Outcome, State
from engines.moves import IllegalMoveError, Move, Offer, Refusal
from engines.registry import load

__all__ = [
    "TABLE",
    "Chance",
    "Draft",
    "DrinkOwed",
    "Engine",
    "Fact",
    "IllegalMoveError",
    "Model",
    "Move",
    "Offer",
    "Outcome",
    "Refusal",
    "Rule",
    "State",
    "Step",
    "load",
]
