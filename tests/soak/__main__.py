"""Random presses at every seat, and processes killed in mid-game."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"


def main():
    from tests.soak import kills, mob

    parser = argparse.ArgumentParser(prog="scripts/soak", description=__doc__)
    parser.add_argument("--presses", type=int, default=1_000_000)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        # The kills come first, since they fork, and nothing has started a thread yet.
        for part, count in ((kills, args.kills), (mob, args.presses)):
            if count:
                print(part.run(count, args.seed, Path(folder)), flush=True)


sys.exit(main())
