import json
import os
import subprocess
import sys

import pygame
import pytest

from kiosk.base import assets
from kiosk.cli import main

LASTCALL = [sys.executable, "-m", "kiosk"]


@pytest.fixture
def drive(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_NO_SIGNAL_HANDLERS", "0")

    def run(script, *flags, status=0):
        (tmp_path / "script").write_bytes(script if isinstance(script, bytes) else script.encode())
        assert main(["drive", "script", "--seed", "1", *flags]) == status
        out, err = capsys.readouterr()
        if status:
            assert err.count("\n") == 1
            return err
        return [json.loads(line) for line in out.splitlines()]

    return run


def test_only_show_prints_and_it_prints_what_is_drawn(drive):
    (shown,) = drive("# a comment\n\nsettle\nshow\n", "--game", "hilo", "--players", "3")
    (seat,) = shown["waiting"]
    assert (shown["scene"], shown["game"], list(shown["seats"])) == (
        "play",
        "hilo",
        ["1", "2", "3"],
    )
    assert "Round 1 of 8" in shown["text"]
    assert shown["seats"][str(seat)]["buttons"]["right"] == "Higher"


def test_a_button_that_is_not_live_yet_is_left_out(drive):
    waiting, settled = drive("press 1 ok\nshow\nsettle\nshow")
    assert "ok" not in waiting["seats"]["1"]["buttons"]
    assert settled["seats"]["1"]["buttons"]["ok"] == "Play a bot"


def test_every_kind_of_input_reaches_the_table(drive):
    script = "key Return\nsettle\nkey space\nkey return\nkey return\ntype Zoë B\nkey return\n"
    script += "down 4 left\nwait 100\nup 4 left\nclick 1670 140\nshow\npress table\nshow"
    lobby, paused = drive(script)
    assert "Zoë B" in lobby["seats"]["1"]["text"]
    assert "Empty seat" not in lobby["seats"]["4"]["text"]
    assert "Paused" in paused["text"]


def test_a_script_saved_by_notepad_is_read(drive):
    assert drive(b"\xef\xbb\xbfPRESS 2 OK\r\nshow\r\n")[0]["scene"] == "lobby"


def test_a_shot_has_the_size_asked_for(drive, tmp_path):
    drive("shot my table.png", "--size", "1024x600", "--layout", "table")
    assert pygame.image.load(tmp_path / "my table.png").size == (1024, 600)


def test_it_saves_only_with_a_state_folder(drive, tmp_path):
    drive("settle", "--game", "hilo")
    assert [file.name for file in tmp_path.iterdir()] == ["script"]
    (before,) = drive("settle\nshow", "--game", "hilo", "--state-dir", "state")
    offer, after = drive("show\npress 2 ok\nsettle\nshow", "--state-dir", "state")
    assert (offer["scene"], after) == ("resume", before)


def test_a_cabinet_file_gives_the_seats(drive):
    config = str(assets.find("cabinets", "gpio-5-seats.toml"))
    assert len(drive("show", "--config", config, "--game", "hilo")[0]["seats"]) == 5
    assert "no seat '6'" in drive("press 6 ok", "--config", config, status=2)
    assert "has 5 seats" in drive("", "--config", config, "--game=hilo", "--players=6", status=2)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("jump", "no command 'jump'"),
        ("press 9 ok", "no seat '9'"),
        ("press 1 green", "no button 'green'"),
        ("press 1", "name a seat and a button"),
        ("wait -5", "whole number"),
        ("wait ٣", "whole number"),
        ("wait 99999999999999999999", "whole number"),
        ("click 5000 1", "0 to 1919"),
        ("key retrun", 'did you mean "return"'),
        ("shot nowhere/a.png", "cannot be written"),
        ("shot a.txt", "PNG"),
        ("show me", "nothing may follow"),
        ("type " + "x" * 99_999, "4096 characters"),
        ("key \x1b[2J", "\\x1b[2J"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_is_named_with_its_cause(drive, line, cause):
    message = drive(f"settle\n{line}\n", status=2)
    assert message.startswith("lastcall: line 2: ")
    assert cause in message


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--game chess", "no game 'chess'"),
        ("--game hilo --players 9", "2 to 8 players"),
        ("--players 3", "need --game"),
        ("--game hilo --option rouns=3", "did you mean rounds"),
        ("--size 10x10", "no size from"),
        ("--layout round", "invalid choice"),
        ("--config missing.toml", "missing.toml"),
        ("--loud", "unrecognized"),
    ],
)
def test_a_bad_flag_is_named_with_its_cause(drive, flags, cause):
    assert cause in drive("", *flags.split(), status=2)


def test_it_answers_each_line_before_reading_the_next():
    environment = {name: value for name, value in os.environ.items() if not name.startswith("SDL")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen([*LASTCALL, "drive"], env=environment, **pipes) as child:
        scenes = []
        for line in ("show", "press 1 ok\nshow"):
            print(line, file=child.stdin)
            scenes.append(json.loads(child.stdout.readline())["scene"])
    assert (scenes, child.returncode) == (["attract", "lobby"], 0)
