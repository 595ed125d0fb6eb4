"""The Quick preset: a game of under ten minutes, with house rules that even it out."""

from collections.abc import Mapping
from typing import Any

#: By the number of players.
_ROUNDS = {2: 5, 3: 4, 4: 4, 5: 3, 6: 2, 7: 2, 8: 2}


def options(players: int) -> Mapping[str, Any]:
    return {
        "end": "rounds",
        "rounds": _ROUNDS[players],
        "pint_limit": 1,
        "pint_points": 7,
        "even_turns": True,
        "early_sharing": True,
        "fair_gamble": True,
        "bargains": True,
        "starter_bag": True,
    }
