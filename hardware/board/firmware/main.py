"""Starts the board. This file goes at the top of the Pico's flash, beside the firmware folder."""

import select
import sys
import time

import machine
import micropython
from firmware.board import Board

#: Grounded at power-on, it leaves the Pico at its prompt, where new firmware can be copied.
SERVICE_PIN = 22


def serve() -> None:
    micropython.kbd_intr(-1)  # or a stray byte 0x03 would stop the program
    usb = select.poll()
    usb.register(sys.stdin, select.POLLIN)

    def read_byte() -> bytes:
        for _ in usb.ipoll(0):  # type: ignore[attr-defined]
            return sys.stdin.buffer.read(1)
        return b""

    board = Board(machine, time.ticks_us, read_byte, sys.stdout.buffer.write)  # type: ignore[attr-defined]
    watchdog = machine.WDT(timeout=4000)
    while True:
        board.step()
        watchdog.feed()


if __name__ == "__main__" and machine.Pin(SERVICE_PIN, machine.Pin.IN, machine.Pin.PULL_UP)():
    serve()
