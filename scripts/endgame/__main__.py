"""Solves the endgames of Drunkard's Dice for the shark bot, or checks the table that it plays."""

import argparse
import sys
from pathlib import Path

from engines.dice.bots import endgame
from scripts.endgame import writing
from scripts.endgame.best_response import LIMIT, POSITIONS, bounds

TABLE = Path(endgame.__file__).with_name("endgame_table.py")


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/solve-dice", description=__doc__)
    parser.add_argument(
        "--check",
        action="store_true",
        help="solve nothing, and print what a best response gains against the table",
    )
    if not parser.parse_args().check:
        solve()
    return 0 if check() else 1


def solve() -> None:
    # Imported here, so that a check needs no numpy.
    from scripts.endgame.solver import ITERATIONS, Solver

    texts = {}
    for dice in POSITIONS:
        print(f"Solving {dice[0]} against {dice[1]} ...", file=sys.stderr)
        solver = Solver(dice)
        solver.run(ITERATIONS)
        texts[dice] = writing.position(dice, solver.average)
    TABLE.write_text(writing.module(texts), encoding="utf-8", newline="\n")


def check() -> bool:
    print("Opener's dice  Other's dice  Value to the opener  A best response gains at most")
    gains = []
    for dice in POSITIONS:
        low, high = bounds(endgame.strategy, dice)
        gains.append(high - low)
        value = f"{float(low):+.4f} to {float(high):+.4f}"
        print(f"{dice[0]:<15}{dice[1]:<14}{value:<21}{float(high - low):.4f}")
    holds = max(gains) <= LIMIT
    print(f"{'Within' if holds else 'OVER'} the limit of {float(LIMIT)}.", end=" ")
    print(f"The table is {TABLE.stat().st_size / 1000:.0f} kB.")
    return holds


if __name__ == "__main__":
    sys.exit(main())
