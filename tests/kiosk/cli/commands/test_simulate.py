import json
import re
import subprocess
import sys
from argparse import Namespace

import pytest

from engines import registry
from kiosk.base.errors import UserError
from kiosk.cli.commands import simulate

USUAL = {"game": "hilo", "players": 3, "games": 2, "seed": 1, "policy": "bot", "bots": None}


@pytest.fixture
def log(tmp_path):
    return tmp_path / "facts.jsonl"


@pytest.fixture
def run(capsys, log):
    def run(**given):
        assert simulate.run(Namespace(**USUAL | {"option": ["rounds=2"], "log": log} | given)) == 0
        return capsys.readouterr().out

    return run


def read(log):
    return [json.loads(line) for line in log.read_text().splitlines()]


@pytest.mark.parametrize("policy", ["bot", "random"])
@pytest.mark.parametrize("game", registry.MODULES)
def test_every_game_is_summed_up_under_either_policy(run, monkeypatch, game, policy):
    monkeypatch.setattr(simulate, "MOST_MOVES", 60)
    players = registry.load(game).sizes[0]
    out = run(game=game, players=players, games=1, policy=policy, option=[], log=None)
    assert re.findall(r"^\w+", out, re.M) == [game, "Length", "Pace", "Drinks", "Wins", "Speed"]


def test_the_log_holds_each_game_from_its_opening_to_its_end(run, log):
    run()
    for game in (0, 1):
        kinds = [fact["kind"] for fact in read(log) if fact["game"] == game]
        assert (kinds[0], kinds[-1]) == ("round_started", "game_over")


def test_the_log_holds_secret_facts_too(run, log):
    run(option=["event_chance=100"], games=3)
    kinds = [fact["kind"] for fact in read(log)]
    assert kinds[kinds.index("guessed_blind") - 1] == "guessed"


def test_the_summary_counts_the_sips_that_the_log_orders(run, log):
    out = run()
    sips = sum(fact["sips"] for fact in read(log) if fact["kind"] == "drink_owed")
    assert f"{sips / 6:.1f} sips a player a game" in out


def test_the_seed_decides_the_games(run, log):
    def facts(seed):
        run(seed=seed)
        return read(log)

    assert facts(1) == facts(1) != facts(2)


def test_the_table_ends_an_endless_game(run, log, monkeypatch):
    monkeypatch.setattr(simulate, "ENDLESS_MOVES", 50)
    assert "2 games ended by the table after 50 moves" in run(option=["end=never"])
    assert read(log)[-1]["kind"] == "game_over"


def test_the_strongest_bot_plays_unless_others_are_named(run):
    assert "Wins    sharp 2 (100%)" in run()


def test_wins_are_counted_by_place_in_the_turn_order(run, log):
    out = run(games=10, option=["rounds=1", "event_chance=0"])
    orders = [fact["order"] for fact in read(log) if fact["kind"] == "round_started"]
    ends = [fact["winners"] for fact in read(log) if fact["kind"] == "game_over"]
    games = list(zip(orders, ends, strict=True))
    shares = [sum((order[at] in won) / len(won) for order, won in games) / 10 for at in range(3)]
    assert f"turn order: {shares[0]:.1%}, {shares[1]:.1%}, {shares[2]:.1%}" in out


def test_options_lie_over_the_preset(run, log):
    run(preset="quick", games=1, option=["rounds=1", "starter_bag=no", "event_chance=0"])
    assert [fact["round"] for fact in read(log) if fact["kind"] == "round_started"] == [1]
    assert "error_eraser" not in log.read_text()
    run(preset="quick", games=1, option=[])
    assert '"item": "error_eraser"' in log.read_text()


def test_unless_bots_are_named_the_players_drink_the_pints_that_people_would(run):
    def sips(**given):
        out = run(games=6, option=[], log=None, **given)
        return float(re.search(r"([\d.]+) sips a player", out)[1])

    assert sips() > sips(bots=["sharp"]) + 12


def test_named_bots_move_round_a_seat_each_game(run, log):
    run(bots=["sharp", "random"], players=2, games=4, option=["rounds=12"])
    # Only random play ever guesses "same".
    rash = {(fact["game"], fact["seat"]) for fact in read(log) if fact.get("guess") == "same"}
    assert rash == {(0, 2), (1, 1), (2, 2), (3, 1)}


def test_a_win_goes_to_the_bot_in_that_seat_and_a_shared_one_is_split(run, log):
    out = run(bots=["sharp", "random"], players=2, games=20, option=["rounds=1"])
    ends = [(fact["game"], fact["winners"]) for fact in read(log) if fact["kind"] == "game_over"]
    assert any(len(winners) == 2 for _, winners in ends)
    sharp = sum((game % 2 + 1 in winners) / len(winners) for game, winners in ends)
    assert f"sharp {sharp:g} ({sharp * 5:g}%), random {20 - sharp:g} " in out


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"game": "chess"}, "no game 'chess'; choose from hilo"),
        ({"players": 9}, "hilo takes 2 to 8 players, not 9"),
        ({"games": 0}, "--games must be 1 or more"),
        ({"option": ["rounds=0"]}, "option rounds"),
        ({"bots": ["hal"]}, "no bot 'hal'; choose from random, tipsy, sharp"),
        ({"bots": ["sharp"], "policy": "random"}, "--bots needs --policy bot"),
    ],
)
def test_a_mistake_is_named_and_spares_an_old_log(run, log, given, message):
    log.write_text("kept")
    with pytest.raises(UserError, match=message):
        run(**given)
    assert log.read_text() == "kept"


def test_a_log_that_cannot_be_written_is_named(run, tmp_path):
    with pytest.raises(UserError, match="cannot be written: No such file"):
        run(log=tmp_path / "missing" / "facts.jsonl")


def test_simulating_needs_no_pygame(pytestconfig):
    code = "import sys, kiosk.cli.commands.simulate; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=pytestconfig.rootpath).returncode == 0
