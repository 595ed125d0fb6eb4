"""Break the code in one small way at a time, and count how often a test notices."""

import argparse
import gc
import os
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

# Imported here once, so that no forked process has to.
import hypothesis.strategies  # noqa: F401
from pydantic import BaseModel, TypeAdapter  # noqa: F401

from scripts.mutation.isolation import UNLOADABLE
from scripts.mutation.mutants import Mutant, mutants_of
from scripts.mutation.trials import try_all

LEAST_SHARE = 0.9
SURVIVED = "survived"
#: Beside the copy of the tree, so that they outlast it.
VERDICTS, SURVIVORS = Path("../verdicts.txt"), Path("../survivors.txt")
#: Every survivor would have to sit through these, which takes far longer for few more kills.
_NO_LONG_GAMES = "--ignore-glob=tests/engines/*/test_engine.py"


class Part(NamedTuple):
    sources: str
    tests: list[str]


def parts() -> dict[str, Part]:
    games = sorted(init.parent.name for init in Path("engines").glob("*/__init__.py"))
    return {
        "core": Part("engines/*.py", ["tests/engines", _NO_LONG_GAMES]),
        **{game: Part(f"engines/{game}/**/*.py", _tests_of(game)) for game in games},
        "debounce": Part("hardware/debounce.py", ["tests/hardware/test_debounce.py"]),
        "race": Part("kiosk/controls/race.py", ["tests/kiosk/controls/test_race.py"]),
    }


def main() -> int:
    known = parts()
    parser = argparse.ArgumentParser(prog="scripts/mutate", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(known)}")
    parser.add_argument("--resume", action="store_true", help="skip mutants that died before")
    args = parser.parse_args()
    if unknown := [name for name in args.parts if name not in known]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(known)}")
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    VERDICTS.touch()
    SURVIVORS.write_text("")
    print(f"{'Part':<10}{'Mutants':>8}{'Killed':>8}{'Share':>8}{'Unloadable':>12}", flush=True)
    shares = [_score(name, known[name], resume=args.resume) for name in args.parts or known]
    print(f"The survivors are in {SURVIVORS.resolve()}")
    return 0 if min(shares) >= LEAST_SHARE else 1


def _tests_of(game: str) -> list[str]:
    return [f"tests/engines/{game}", "tests/engines/test_every_game.py", "-k", game, _NO_LONG_GAMES]


def _score(name: str, part: Part, *, resume: bool) -> float:
    mutants = [mutant for path in sorted(Path().glob(part.sources)) for mutant in mutants_of(path)]
    before = _verdicts() if resume else {}
    gc.freeze()
    try_all([m for m in mutants if before.get(m.id, SURVIVED) == SURVIVED], part.tests, _record)
    verdicts = _verdicts()
    with SURVIVORS.open("a") as listing:
        listing.writelines(f"{m.describe()}\n" for m in mutants if verdicts[m.id] == SURVIVED)
    counts = Counter(verdicts[mutant.id] for mutant in mutants)
    # One that cannot be imported says nothing about the tests, so it counts neither way.
    fair = len(mutants) - counts[UNLOADABLE]
    killed = fair - counts[SURVIVED]
    print(
        f"{name:<10}{fair:>8}{killed:>8}{killed / fair:>8.1%}{counts[UNLOADABLE]:>12}", flush=True
    )
    return killed / fair


def _record(mutant: Mutant, killer: str | None) -> None:
    with VERDICTS.open("a") as log:
        log.write(f"{mutant.id} {killer or SURVIVED}\n")


def _verdicts() -> dict[str, str]:
    """The latest for each mutant: the test that killed it, or why there was none."""
    return dict(line.split(" ", 1) for line in VERDICTS.read_text().splitlines())


sys.exit(main())
