"""`lastcall history` lists past games, newest first."""

import json
from argparse import Namespace
from typing import Any

from kiosk.base import folders
from kiosk.evening.terms import counted
from kiosk.store import PastGame, past_games


def run(args: Namespace) -> int:
    folder = folders.state_dir(args.state_dir)
    if args.json:
        print(json.dumps([_record(game) for game in past_games(folder)]))
        return 0
    lines = [_line(game) for game in past_games(folder)]
    print("\n".join(lines) or "No games have been played yet.")
    return 0


def _record(game: PastGame) -> dict[str, Any]:
    return {
        "id": game.id,
        "game": game.game,
        "status": game.status,
        "started": game.started.isoformat(timespec="seconds"),
        **json.loads(game.summary),
        "facts": [json.loads(fact) for fact in game.facts],
    }


def _line(game: PastGame) -> str:
    summary = json.loads(game.summary)
    if "winners" in summary:
        winners = " and ".join(f"seat {seat}" for seat in summary["winners"]) or "nobody"
        scores = ", ".join(f"{seat}: {score}" for seat, score in summary["scores"].items())
        result = f"won by {winners} ({scores})"
    else:
        result = {"running": "in play", "aside": "put aside", "finished": "abandoned"}[game.status]
    # Count the scores if there are any. "seats" lists only the players who are still in, but a game
    # may also score those who were knocked out.
    players = counted(len(summary.get("scores") or summary["seats"]), "player")
    return f"{game.id:>4}  {game.started:%Y-%m-%d %H:%M}  {game.game:<8} {players}  {result}"
