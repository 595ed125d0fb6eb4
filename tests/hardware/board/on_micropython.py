"""Run by MicroPython: the Pico's main.py on mock pins, in step with a test's clock.

Each order is the tick to run until and the switches that are closed; the answer is the lamps.
"""

import sys
from binascii import hexlify, unhexlify

from bench.circuit import Circuit


class Pico(Circuit):
    """Stands in for both `machine` and `time`. The watchdog is fed once a scan."""

    def __init__(self, orders, answers, ticks):
        super().__init__()
        self.orders, self.answers = orders, answers
        self.ticks = self.until = ticks

    def WDT(self, timeout):  # noqa: N802
        return self

    def ticks_us(self):
        return self.ticks % 2**30

    def feed(self):
        while self.ticks + 500 > self.until:
            self.answers.write(hexlify(self.lit()) + b"\n")
            until, closed = self.orders.readline().split()
            self.until, self.closed = int(until), unhexlify(closed)
        self.ticks += 500


main, orders, answers, ticks = sys.argv[1:]
pico = Pico(open(int(orders), "rb"), open(int(answers), "wb"), int(ticks))  # noqa: PTH123, SIM115
sys.modules["machine"] = sys.modules["time"] = pico
with open(main) as source:  # noqa: PTH123
    exec(source.read(), {"__name__": "__main__"})
