"""The real `lastcall` in a process of its own, for a real browser to play against.

Run as a program, this is that process. It differs from `lastcall` in three ways: it knows one
extra host name, it saves its screen when asked on standard input, and its beats are short.
"""

import os
import queue
import socket
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pygame

from tests.kiosk.phones.scanning import scan

#: A browser treats 127.0.0.1 as secure, which would hide what plain HTTP lacks on real Wi-Fi.
NAME = "table.test"
PATIENCE = 60
_LONGEST_BEAT = 0.02
_SHORT_GAMES = """
[games]
hilo.options.rounds = 1
dice.options.dice = 1
sloshed.options.rounds = 1
"""


class Kiosk:
    def __init__(self, folder, *flags, cabinet=_SHORT_GAMES):
        self.folder, self.flags = folder, flags
        (folder / "cabinet.toml").write_text(cabinet)
        self.start()

    def start(self):
        files = "--state-dir", self.folder / "state", "--config", self.folder / "cabinet.toml"
        screen = "--windowed", "--size", "1280x720"
        phones = "--phones", "--phones-address", f"{NAME}:0"
        self.process = subprocess.Popen(
            [sys.executable, "-m", __name__, *files, *screen, *phones, *self.flags],
            cwd=Path(__file__).parents[2],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.said, self._lines = [], queue.Queue()
        threading.Thread(target=self._listen, args=(self.process,), daemon=True).start()
        self.printed_address = self._wait_for("Phones join at ")

    def screenshot(self, path=None):
        path = path or self.folder / "screen.png"
        print(path, file=self.process.stdin, flush=True)
        self._wait_for("Saved ")
        return pygame.image.load(path)

    def scan(self):
        (address,) = scan(self.screenshot())
        return address

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()

    def _listen(self, process):
        lines = self._lines
        with process.stdout:
            for line in process.stdout:
                self.said.append(line)
                lines.put(line.strip())
        lines.put(None)

    def _wait_for(self, start):
        while (line := self._lines.get(timeout=PATIENCE)) is not None:
            if line.startswith(start):
                return line.removeprefix(start)
        raise AssertionError("".join(self.said))


def main():
    from kiosk import cli
    from kiosk.app.machine import Machine
    from kiosk.cli.commands import run
    from kiosk.draw.screen import Screen
    from kiosk.scenes.beat_queue import BeatQueue

    create_server, frame, add, wanted = (
        socket.create_server,
        run.frame,
        BeatQueue.add,
        queue.Queue(),
    )

    def frame_and_save(machine: Machine, *rest):
        changed = frame(machine, *rest)
        while not wanted.empty():
            screen = Screen(pygame.Surface(machine.size))
            screen.show(machine.picture(), machine.table.time.now)
            pygame.image.save(screen.surface, path := wanted.get())
            print(f"Saved {path}", flush=True)
        return changed

    def add_short(self, beats, *rest):
        add(self, [replace(one, seconds=min(one.seconds, _LONGEST_BEAT)) for one in beats], *rest)

    def read_requests():
        for line in sys.stdin:
            wanted.put(line.strip())
        os._exit(1)  # The test has died.

    socket.create_server = lambda address: create_server(("127.0.0.1", address[1]))
    run.frame = frame_and_save
    BeatQueue.add = add_short
    threading.Thread(target=read_requests, daemon=True).start()
    sys.exit(cli.main())


if __name__ == "__main__":
    main()
