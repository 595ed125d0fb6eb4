"""Each driver above its mock, worked by the same physical verbs."""

import pygame

from hardware.board import BoardDriver
from hardware.board.mock import MockBoard
from hardware.driver import PANEL, SHARED, Button, Control
from hardware.keys import KeyDriver, key_code
from hardware.mock import ManualClock, MockButtons
from hardware.usb import Pad, UsbDriver
from hardware.usb.mock import MockHub

FRAME = 1 / 60
TABLE = Control(SHARED, Button.TABLE)
CONTROLS = [*(Control(seat, button) for seat in (1, 2) for button in PANEL), TABLE]


def moves(edges):
    return [(edge.control, edge.down) for edge in edges]


class Bench:
    def __init__(self):
        self.clock = ManualClock(1000.0)

    def poll(self):
        return self.driver.poll()

    def wait(self, seconds=0.05):
        """Poll once a frame, and give the edges."""
        edges = []
        for _ in range(round(seconds / FRAME)):
            self.clock.advance(FRAME)
            edges += self.poll()
        return edges

    def tap(self, control):
        self.set(control, True)
        edges = self.wait()
        self.set(control, False)
        return edges + self.wait()

    def close(self):
        self.driver.close()


class GpioBench(Bench):
    def __init__(self):
        super().__init__()
        buttons = MockButtons(self.clock)
        self.driver, self.set = buttons.driver, buttons.set


class KeyBench(Bench):
    def __init__(self):
        super().__init__()
        self._keys = dict(zip(CONTROLS, "abcdefghijk", strict=True))
        self.driver = KeyDriver({key: control for control, key in self._keys.items()}, self.clock)

    def set(self, control, down):
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        self.driver.feed(pygame.event.Event(kind, key=key_code(self._keys[control])))


class UsbBench(Bench):
    """With no pads given, one encoder that has every control is plugged in."""

    def __init__(self, pads=None, plugged=()):
        super().__init__()
        pygame.display.init()
        self.hub = MockHub()
        if pads is None:
            pads, plugged = [Pad({f"button {n}": c for n, c in enumerate(CONTROLS)})], [None]
        self.encoders = [self.hub.plug(port) for port in plugged]
        self.driver = UsbDriver(pads, self.clock, self.hub.port_of)
        self.poll()

    def set(self, control, down):
        self.encoders[0].button(CONTROLS.index(control), down)
        self._feed()

    def poll(self):
        self._feed()
        return self.driver.poll()

    def close(self):
        self.driver.close()
        self.hub.close()
        pygame.event.clear()

    def _feed(self):
        for event in pygame.event.get():
            self.driver.feed(event)


class BoardBench(Bench):
    def __init__(self, folder, board=MockBoard, seats=range(1, 9), named=True, **options):
        super().__init__()
        self.board = board(self.clock, folder / "ttyACM0", **options)
        self.driver = BoardDriver(seats, self.clock, str(self.board.port) if named else None)
        self.set = self.board.set
        self.wait(0.1)

    def poll(self):
        self.board.run()
        edges = self.driver.poll()
        self.board.run()
        return edges

    def close(self):
        self.driver.close()
        self.board.unplug()
