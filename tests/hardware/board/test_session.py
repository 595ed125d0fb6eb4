import random
import tracemalloc
from itertools import pairwise

import pytest

from hardware.board.firmware.protocol import LineReader, frame
from hardware.board.session import BEAT, Session
from hardware.board.timebase import DRIFT
from hardware.driver import Button, Control
from tests.hardware.benches import moves

OK = Control(3, Button.OK)
NONE_HELD = "00" * 9


def token_of(session, now):
    return LineReader().feed(session.outgoing(now))[0][-1]


def hear(session, *lines, now=1.0):
    session.receive(b"".join(map(frame, lines)), now)
    return moves(session.drain())


@pytest.fixture
def session():
    greeted = Session()
    hear(greeted, f"lastcall 1 {token_of(greeted, 0.0)} 0")
    assert greeted.trouble is None
    return greeted


def test_a_line_is_its_words_and_their_crc32():
    assert frame("123456789") == b"$123456789*cbf43926\n"  # the standard check value


def test_the_greeting_is_repeated_until_it_is_answered():
    session = Session()
    assert all(session.outgoing(beat * BEAT).startswith(b"$hello 1 ") for beat in range(9))


def test_presses_and_answers_left_over_from_before_the_greeting_are_ignored():
    session = Session()
    session.outgoing(0.0)
    assert hear(session, "lastcall 1 777 0", "down 3 ok 5") == []
    assert session.trouble


def test_firmware_of_another_version_is_named_and_not_believed():
    session = Session()
    assert hear(session, f"lastcall 2 {token_of(session, 0.0)} 0 more", "down 3 ok 5") == []
    assert session.trouble == "the board speaks protocol 2, not 1: flash it again"


def test_the_heartbeat_makes_good_a_lost_release(session):
    hear(session, "down 3 ok 5")
    assert hear(session, f"pong {token_of(session, 0.5)} 500000 {NONE_HELD}") == [(OK, False)]


def test_so_does_the_next_press(session):
    assert hear(session, "down 3 ok 5", "down 3 ok 90000") == [(OK, True), (OK, False), (OK, True)]


def test_a_lost_press_is_never_made_up(session):
    assert hear(session, f"pong {token_of(session, 0.5)} 500000 {'7f' * 9}", "up 3 ok 5") == []


@pytest.mark.parametrize("drift", [-100e-6, 0, 100e-6])
def test_times_stay_true_for_an_hour_on_a_drifting_crystal_and_an_uneven_cable(drift):
    def ticks(at):
        return round(at * 1e6 * (1 + drift)) % 2**30

    chance, session, errors = random.Random(2), Session(), []
    hear(session, f"lastcall 1 {token_of(session, 0.0)} {ticks(0.04)}")
    for beat in range(1, round(3600 / BEAT)):
        sent = beat * BEAT
        arrived = sent + (0.02 if beat % 5 == 0 else chance.uniform(0.0002, 0.001))
        pong = f"pong {token_of(session, sent)} {ticks(arrived)} {NONE_HELD}"
        session.receive(frame(pong) + frame(f"down 3 ok {ticks(sent + 0.1)}"), sent + 0.2)
        errors.append(session.drain()[-1].at - (sent + 0.1))
    # At worst the cable's millisecond, and the drift allowed for across one slow ping.
    assert max(map(abs, errors)) < 0.001 + (DRIFT + abs(drift)) * (2 * BEAT + 0.1)
    # So no correction that falls between two presses a millisecond apart can swap them.
    assert max(abs(later - earlier) for earlier, later in pairwise(errors)) < 0.001


def test_an_endless_line_takes_no_more_memory_than_a_short_one():
    reader, chunk = LineReader(), b"$" + b"x" * 4095
    tracemalloc.start()
    for _ in range(1000):
        reader.feed(chunk)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 100_000


def damage(chance, line):
    at = chance.randrange(len(line) - 1)
    other = bytes([line[at] ^ chance.randrange(1, 256)])
    return chance.choice(
        [line[:at], line[at + 1 :], line[:at] + other + line[at + 1 :], chance.randbytes(200)]
    )


@pytest.mark.parametrize("seed", range(4))
def test_fuzz_exactly_the_sound_lines_get_through_however_the_stream_is_cut(seed):
    chance, stream, sound = random.Random(seed), b"", []
    for ticks in range(1000):
        words = ["down", str(chance.randrange(9)), "ok", str(ticks)]
        line = frame(" ".join(words))
        if chance.random() < 0.5:
            sound.append(words)
            stream += line
        else:
            stream += damage(chance, line)
    reader, heard, at = LineReader(), [], 0
    while at < len(stream):
        size = chance.choice([1, 7, 64, 500])
        heard += reader.feed(stream[at : at + size])
        at += size
    assert heard == sound


@pytest.mark.parametrize("seed", range(4))
def test_fuzz_sound_nonsense_never_crashes_or_unbalances_a_button(session, seed):
    chance, held = random.Random(seed), set()
    verbs = ["down", "down", "up", "pong", "pong", "lastcall", "who", "hello", ""]
    words = ["1", "3", "9", "-1", "ok", "ok", "table", "x", "9" * 40, "0f", NONE_HELD, "nan", "½"]
    for beat in range(1, 400):
        now = beat * BEAT
        token = token_of(session, now)
        lines = [
            " ".join([chance.choice(verbs), *chance.choices([*words, token], k=count)])
            for count in chance.choices([0, 2, 3, 3, 3, 3, 4], k=10)
        ]
        for control, down in hear(session, f"lastcall 1 {token} 0", *lines, now=now):
            assert control.seat in range(9)
            assert down != (control in held)
            held ^= {control}
    session.lose("unplugged", now)
    assert {edge.control for edge in session.drain()} == held
