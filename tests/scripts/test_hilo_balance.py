import json
import re
import runpy
from pathlib import Path

import pytest

from engines.hilo import ENGINE
from kiosk.cli import main

BALANCE = runpy.run_path(str(Path(__file__).parents[2] / "scripts/hilo-balance"))
GAMES = 8


def simulated(capsys, *flags):
    main(["simulate", "hilo", "--preset", "quick", "--players", "2", "--games", str(GAMES), *flags])
    return capsys.readouterr().out


def test_the_seats_win_what_simulate_says_that_they_do(capsys):
    (shares,) = re.findall(r"by place in the turn order: (.*)", simulated(capsys))
    assert next(BALANCE["seats"]("quick", GAMES)).startswith(f"2 players win {shares}:")


def test_a_specialist_wins_what_simulate_says_that_it_does(capsys):
    (wins,) = re.findall(r"gambler ([\d.]+)", simulated(capsys, "--bots", "gambler,plain"))
    line = next(BALANCE["items"]("quick", GAMES))
    assert line.startswith(f"gambler among 2 wins {float(wins) / GAMES:.1%}")


def test_events_are_counted_as_simulate_logs_them(capsys, tmp_path):
    log = tmp_path / "facts.jsonl"
    simulated(capsys, "--players", "4", "--log", str(log))
    facts = map(json.loads, log.read_text("utf-8").splitlines())
    struck = [fact["event"] for fact in facts if fact["kind"] == "event_struck"]
    share = struck.count("bonus_points") / len(struck)
    assert share
    assert f"bonus_points is {share:.1%} of the events" in BALANCE["events"]("quick", GAMES)


@pytest.mark.parametrize(("preset", "pays"), [("full", True), ("quick", False)])
def test_spending_all_and_swapping_pays_in_full_but_not_in_quick(preset, pays):
    bots = [ENGINE.specialists["gambler"], ENGINE.specialists["plain"]]
    games = BALANCE["play"](preset, bots, GAMES)
    wins = sum(BALANCE["win"](steps[-1].state, seat) for steps, seat in games)
    assert (wins > GAMES / 2) == pays
