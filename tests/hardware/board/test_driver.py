"""The driver on a bad cable, a dead board and a changing port."""

import errno
import os
import termios
from contextlib import closing
from types import SimpleNamespace

import pytest
import serial

from hardware.board import BoardDriver
from hardware.board.driver import PICO
from hardware.board.firmware import wiring
from hardware.board.firmware.protocol import frame
from hardware.board.mock import MockBoard
from hardware.driver import SHARED, Button, Control, Lamps
from tests.hardware.benches import BoardBench, moves

OK = Control(3, Button.OK)
TAP = [(OK, True), (OK, False)]


@pytest.fixture
def bench(tmp_path):
    with closing(BoardBench(tmp_path, seats=[3])) as made:
        yield made


@pytest.fixture
def found(tmp_path, mocker):
    """A bench whose driver looks for its port, where each ttyACM in the folder is a Pico."""

    def comports():
        yield SimpleNamespace(device=str(tmp_path / "modem"), vid=0x1234, pid=PICO[1])
        for path in tmp_path.glob("ttyACM*"):
            yield SimpleNamespace(device=str(path), vid=PICO[0], pid=PICO[1])

    mocker.patch("serial.tools.list_ports.comports", comports)
    with closing(BoardBench(tmp_path, seats=[3], named=False)) as made:
        yield made


@pytest.mark.parametrize(
    "junk",
    [
        bytes(range(256)),
        b"MicroPython v1.24.0\r\n>>> ",
        b"down 3 ok 5\n",
        frame("down 3 ok 5")[:-4],
        frame("down 3 ok 5")[4:],
        frame("down 4 ok 5").replace(b"4 ok", b"3 ok"),
        b"$" + b"x" * 3000,
    ],
    ids=["binary", "prompt", "unframed", "first half", "second half", "corrupt", "endless"],
)
def test_junk_presses_nothing_and_costs_no_press(bench, junk):
    for _ in range(20):
        bench.board.send(junk)
        assert bench.wait() == []
    assert bench.driver.outages() == {}
    bench.board.send(junk)
    assert moves(bench.tap(OK)) == TAP


def test_a_frozen_board_is_out_and_is_back_soon_after_it_thaws(bench, mocker):
    bench.set(OK, True)
    bench.wait()
    frozen = mocker.patch.object(bench.board, "run")
    assert moves(bench.wait(1.4)) == [(OK, False)]
    assert bench.wait(10) == []
    assert bench.driver.outages() == {3: "the board does not answer"}
    mocker.stop(frozen)
    assert bench.wait(1) == []
    assert bench.driver.outages() == {}


def test_a_board_that_takes_no_bytes_does_not_block_the_kiosk(bench):
    port = os.open(bench.board.port, os.O_WRONLY | os.O_NOCTTY)
    termios.tcflow(port, termios.TCOOFF)
    os.close(port)
    bench.wait(1.5)
    assert list(bench.driver.outages()) == [3]


@pytest.mark.parametrize("error", [serial.SerialException(), OSError(), termios.error()])
@pytest.mark.parametrize("call", ["read", "write"])
def test_any_error_of_an_unplug_closes_the_port_at_once(bench, mocker, call, error):
    mocker.patch.object(serial.Serial, call, side_effect=error)
    close = mocker.spy(serial.Serial, "close")
    bench.driver.light(Lamps(seats=frozenset({3})))
    if call == "read":
        bench.poll()
    assert close.called
    assert list(bench.driver.outages()) == [3]


def test_the_board_is_found_by_itself_even_under_a_new_name(found):
    assert found.driver.outages() == {}
    found.board.unplug()
    found.wait(1)
    assert found.driver.outages() == {3: "the board is unplugged"}
    found.board.port = found.board.port.with_name("ttyACM1")
    found.board.plug()
    found.wait(0.7)
    assert moves(found.tap(OK)) == TAP


def test_a_pico_that_is_not_the_board_is_passed_over(found, tmp_path):
    found.board.unplug()
    stranger = MockBoard(found.clock, tmp_path / "ttyACM7")  # never run, so it never answers
    found.wait(1)
    found.board.plug()
    found.wait(7)
    stranger.unplug()
    assert found.driver.outages() == {}


def test_a_port_that_is_in_use_is_named(bench):
    with closing(BoardDriver([1], bench.clock, str(bench.board.port))) as second:
        second.poll()
        assert second.outages() == {1: f"another program is using {bench.board.port}"}


def test_a_forbidden_port_is_given_its_remedy(bench, mocker):
    mocker.patch("serial.Serial", side_effect=serial.SerialException(errno.EACCES, "denied"))
    driver = BoardDriver([1], bench.clock, str(bench.board.port))
    driver.poll()
    assert "dialout group" in driver.outages()[1]


def test_the_cup_sensor_has_a_pin_of_its_own(bench):
    bench.board.circuit.grounded.add(wiring.CUP_PIN)
    assert moves(bench.wait()) == [(Control(SHARED, Button.CUP), True)]
