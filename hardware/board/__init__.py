"""The serial board: a Raspberry Pi Pico with up to eight seats wired to it. See docs/board.md."""

from hardware.board.driver import BoardDriver

__all__ = ["BoardDriver"]
