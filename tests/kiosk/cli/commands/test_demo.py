import pygame
import pytest
from pygame.event import Event

from hardware.mock import ManualClock
from kiosk import cli
from kiosk.cli.commands import demo
from kiosk.cli.demo import camera, script
from kiosk.cli.launch import Shortcut
from kiosk.games import registry
from tests.kiosk.tables import Bar

SHORT = ["hilo", "--players", "2", "--option", "rounds=1", "--seed", "1", "--size", "640x360"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    # The command sets this for its process, which here is every other test's too.
    monkeypatch.setenv("SDL_NO_SIGNAL_HANDLERS", "1")
    return tmp_path / "home"


def test_screenshots_run_from_the_sign_to_the_results_and_nothing_is_saved(tmp_path, home, capsys):
    folder = tmp_path / "new" / "shots"
    assert cli.main(["demo", *SHORT, "--screenshots", str(folder)]) == 0
    files = sorted(folder.iterdir())
    names = [file.stem.split("-", 2)[2] for file in files]
    assert names[:5] == ["attract", "lobby", "title", "adults-only", "how-to-play"]
    assert "guess-turn" in names
    assert names[-1] == "results"
    assert pygame.image.load(files[0]).size == (640, 360)
    assert capsys.readouterr().out.split() == [str(file) for file in files]
    assert not home.exists()


def test_a_seed_gives_the_same_demo_every_time():
    def shots():
        taken = camera.shoot(
            Bar(seed=3, size=(640, 360)), Shortcut("hilo", (1, 2), {"rounds": 1}), 3
        )
        return [(shot.at, [label.text for label in shot.picture.labels]) for shot in taken]

    assert shots() == shots()


@pytest.mark.parametrize("game", registry.PACKAGES)
def test_the_guests_choose_the_game_and_end_it_if_it_runs_long(game, monkeypatch):
    monkeypatch.setattr(script, "LONGEST_GAME", 60)
    bar = Bar()
    scenes = [bar.scene for _ in camera.run(bar, Shortcut(game, (1, 2, 3), {}), 0)]
    assert list(dict.fromkeys(scenes)) == ["attract", "lobby", "play", "results"]
    assert (bar.table.scene.game, bar.table.evening.people) == (game, [1, 2, 3])
    assert bar.clock() < 100


@pytest.mark.parametrize(
    ("stop", "scenes"),
    [
        (Event(pygame.QUIT), ["attract", "lobby"]),
        (
            Event(pygame.KEYDOWN, key=pygame.K_ESCAPE),
            ["attract", "lobby", "play", "results", "lobby", "play"],
        ),
    ],
)
def test_on_screen_it_plays_game_after_game_until_it_is_stopped(stop, scenes, mocker, home):
    clock, seen, machines = ManualClock(), [], mocker.spy(demo, "Machine")

    def next_frame(_):
        clock.advance(0.2)
        assert clock() < 600
        if (scene := machines.spy_return.table.scene.name) not in seen[-1:]:
            seen.append(scene)
        if seen == scenes:
            pygame.event.post(stop)

    mocker.patch.object(script, "LONGEST_GAME", 3)
    mocker.patch.object(demo, "time").monotonic = clock
    mocker.patch("pygame.time.Clock").return_value.tick = next_frame
    # Other tests share this process's fonts and cached surfaces.
    mocker.patch("pygame.quit")
    assert cli.main(["demo", *SHORT, "--windowed"]) == 0
    assert seen == scenes
    assert not home.exists()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "GAME"),
        (["darts"], "no game 'darts'"),
        (["hilo", "--players", "9"], "2 to 8 players"),
        (["hilo", "--option", "colour=red"], "colour"),
        (["hilo", "--size", "10x10"], "no size"),
        (["hilo", "--windowed", "--screenshots", "shots"], "--windowed"),
        (["hilo", "--screenshots", "file/shots"], "cannot be made"),
    ],
)
def test_a_mistake_gets_one_line_and_exit_2(flags, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    assert cli.main(["demo", *flags]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
