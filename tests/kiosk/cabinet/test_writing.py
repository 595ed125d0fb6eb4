import errno
import re
from pathlib import Path

import pytest

from hardware.driver import PANEL
from kiosk.base.errors import UserError
from kiosk.cabinet import load
from kiosk.cabinet.writing import update
from tests.kiosk.cabinet.files import EXAMPLES, FIVE_SEATS

PANEL_PINS = dict(zip(PANEL, range(5, 10), strict=True))


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "cabinet.toml"
    path.write_text(FIVE_SEATS)
    return path


def comment_lines(text):
    return re.findall(r"^#.*", text, re.MULTILINE)


def test_a_change_touches_nothing_else(file):
    assert update(file, {"sound.volume": 9}).sound.volume == 9
    assert file.read_text() == FIVE_SEATS.replace("volume = 6", "volume = 9")


def test_a_new_setting_goes_above_the_next_headings_comment(file):
    update(file, {"drinks.shots": False})
    assert "water.\nshots = false\n\n# Pauses the game" in file.read_text()


def test_a_removed_setting_returns_to_its_default_and_removing_nothing_is_harmless(file):
    assert update(file, {"screen.layout": None, "games.dice.enabled": None}).screen.layout is None
    assert "games" not in file.read_text()


@pytest.mark.parametrize("name", EXAMPLES)
def test_rewiring_replaces_whole_tables_and_keeps_the_comments(file, name):
    file.write_text(before := EXAMPLES[name].read_text())
    seats = {1: {"edge": "top", "gpio": PANEL_PINS, "lamp": None}, 6: {"edge": "left"}}
    cabinet = update(file, {"seats": seats, "table_button": None, "shared": None})
    assert cabinet == load(file)
    assert (list(cabinet.seats), len(cabinet.wires())) == ([1, 6], 5)
    assert comment_lines(file.read_text()) == comment_lines(before)


@pytest.mark.parametrize(
    "text",
    [
        "[Seats.1]\nEdge = 'top'\n[sound]\n[Seats.2]\nEdge = 'left'",
        "seats.1.edge = 'top'\nseats.2.edge = 'left'",
        "seats.1.edge = 'top'\ndrinks.dry = true\nseats.2.edge = 'left'\ndrinks.contact = 'a'",
        "seats = { 1 = { edge = 'top' }, 2 = { edge = 'left' } }",
        "[seats]\n1.edge = 'top'\n2 = { edge = 'left' }",
        "[seats.1]\nedge = 'top'\n[seats.1.gpio]\ncup = 4\n[seats.2]\nedge = 'left'",
        "[drinks]\ncontact = '''\n# a\nb = c'''\n[seats.2]\nedge = 'left'",
        "# Nothing yet.",
    ],
)
def test_a_file_can_be_changed_however_it_was_laid_out(file, text):
    file.write_text(text, encoding="utf-16", newline="\r\n")
    contact = load(file).drinks.contact
    changes = {"seats.1": {"edge": "bottom", "gpio": PANEL_PINS}, "seats.3.edge": "top"}
    cabinet = update(file, changes | {"seats.2": None, "sound.volume": 1})
    assert {n: seat.edge for n, seat in cabinet.seats.items()} == {1: "bottom", 3: "top"}
    assert (cabinet.seats[1].gpio, cabinet.sound.volume) == (PANEL_PINS, 1)
    assert cabinet.drinks.contact == contact


def test_a_missing_file_is_created_as_a_person_would_write_it(tmp_path):
    file = tmp_path / "new.toml"
    update(file, {"seats.1": {"edge": "top", "gpio": {"cup": 4}}, "games.dice.decks": (Path("a"),)})
    assert file.read_text().lstrip() == (
        '[seats.1]\nedge = "top"\ngpio = {cup = 4}\n\n[games.dice]\ndecks = ["a"]\n'
    )


def test_a_change_that_would_spoil_the_file_is_refused_whole(file):
    with pytest.raises(UserError, match="GPIO2 is already used"):
        update(file, {"sound.volume": 1, "table_button.gpio": 2})
    assert file.read_text() == FIVE_SEATS


def test_a_file_that_cannot_be_read_is_not_overwritten(file):
    file.write_text("[sound")
    with pytest.raises(UserError, match="line 1"):
        update(file, {"sound.volume": 1})
    assert file.read_text() == "[sound"


def test_a_full_card_leaves_the_old_file_and_no_litter(file, mocker):
    mocker.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device"))
    with pytest.raises(UserError, match="cannot be saved: No space"):
        update(file, {"sound.volume": 1})
    assert (file.read_text(), list(file.parent.iterdir())) == (FIVE_SEATS, [file])


def test_a_link_stays_a_link_and_a_private_file_private(file):
    file.chmod(0o600)
    (link := file.with_name("link.toml")).symlink_to(file)
    update(link, {"sound.volume": 1})
    assert (link.is_symlink(), file.stat().st_mode & 0o777) == (True, 0o600)
    assert load(file).sound.volume == 1
