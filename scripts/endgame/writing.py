"""This module rounds a solved strategy, and writes it as the module that the bot reads."""

from collections.abc import Callable, Iterator, Mapping
from math import fsum

from engines.dice.bots.endgame import CALL, LETTERS, WHOLE, Mix, heading
from engines.dice.bots.hands import every_hand
from engines.dice.claims import NO_CLAIM, claim_at, ranks_above
from engines.dice.facts import Hand

#: How much each move was played, given a hand's index and the claims so far.
Average = Callable[[int, tuple[int, ...]], dict[int, float]]

#: A move that is played less than this share of the time is dropped, with all that follows it.
_RARE = 0.01
_OPENING = '''"""The table that `endgame` reads. Do not edit it: scripts/solve-dice writes it."""

#: By the opener's dice and the other player's.
POSITIONS = {
'''


def module(texts: Mapping[tuple[int, int], str]) -> str:
    entries = (f'    {dice}: """{text}""",\n' for dice, text in texts.items())
    return _OPENING + "".join(entries) + "}\n"


def position(dice: tuple[int, int], average: Average) -> str:
    """The lines for both players."""
    no_claims: list[tuple[int, ...]] = [()]
    openings: list[tuple[int, ...]] = [(rank,) for rank in ranks_above(NO_CLAIM, sum(dice))]
    lines = (
        line
        for own, first_turns in zip(dice, (no_claims, openings), strict=True)
        for hand in every_hand(own)
        for ranks in first_turns
        for line in _lines(hand, sum(dice), ranks, average)
    )
    return "\n" + "".join(lines)


def _lines(hand: Hand, dice: int, ranks: tuple[int, ...], average: Average) -> Iterator[str]:
    """The line for one turn, and for every later one that its moves can lead to."""
    played = average(every_hand(len(hand)).index(hand), ranks)
    if ranks:
        quantity, face = claim_at(ranks[-1])
        missing = quantity - hand.count(face)
        if missing > dice - len(hand):
            return  # The claim cannot be true, so the bot calls.
        if missing <= 0:
            del played[CALL]
    mix = _rounded(played)
    if mix != {CALL: WHOLE}:
        moves = " ".join(f"{LETTERS[move]}{weight}" for move, weight in mix.items())
        yield f"{heading(hand, ranks)} {moves}\n"
    for rank in mix:
        for reply in () if rank == CALL else ranks_above(rank, dice):
            yield from _lines(hand, dice, (*ranks, rank, reply), average)


def _rounded(played: dict[int, float]) -> Mix:
    least = _RARE * fsum(played.values())
    kept = {move: amount for move, amount in played.items() if amount >= least}
    mix = {move: round(WHOLE * amount / fsum(kept.values())) for move, amount in kept.items()}
    mix[max(mix, key=mix.__getitem__)] += WHOLE - sum(mix.values())
    return mix
