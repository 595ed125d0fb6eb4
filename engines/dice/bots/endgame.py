"""This module looks up the solved strategy for two players with up to four dice between them.

`scripts/solve-dice` writes the strategy into `endgame_table`, as one text for each position. A line
such as `13 cf: -40 g60` says that, holding a 1 and a 3, after the claims `c` and `f`, the bot calls
40 times in 100 and claims `g` 60 times. The letters are the claims in order, so `a` is one 1.

The table is small because it leaves out two kinds of turn: those at which the bot always calls, and
those that its own earlier claims never lead to.
"""

from collections.abc import Sequence

from engines.dice.facts import Hand

MOST_DICE = 4
#: Stands for a call where the other moves are the ranks of claims.
CALL = 0
#: What the weights of a turn's moves add up to.
WHOLE = 100
#: How the table writes a call, and then each claim by its rank.
LETTERS = "-abcdefghijklmnop"

#: The moves that are made at one turn, each with its weight.
Mix = dict[int, int]


def strategy(hand: Hand, rival_dice: int, ranks: Sequence[int]) -> Mix | None:
    """What to do after this round's claims, or None if the table does not say.

    It does not say when the bot has taken over a seat, and would never have made that seat's
    earlier claims.
    """
    # Imported here, so that only a game which reaches such a round pays for it.
    from engines.dice.bots.endgame_table import POSITIONS

    responding = len(ranks) % 2
    text = POSITIONS[(rival_dice, len(hand)) if responding else (len(hand), rival_dice)]
    for turn in range(responding, len(ranks), 2):
        if ranks[turn] not in _look_up(text, hand, ranks[:turn]):
            return None
    return _look_up(text, hand, ranks)


def heading(hand: Hand, ranks: Sequence[int]) -> str:
    """How the line for one turn begins."""
    return f"{''.join(map(str, hand))} {''.join(LETTERS[rank] for rank in ranks)}:"


def _look_up(text: str, hand: Hand, ranks: Sequence[int]) -> Mix:
    start = text.find(f"\n{heading(hand, ranks)}")
    if start < 0:
        return {CALL: WHOLE}
    moves = text[text.index(":", start) + 1 : text.index("\n", start + 1)]
    return {LETTERS.index(move[0]): int(move[1:]) for move in moves.split()}
