"""What both ends of the cable agree on. A line is `$words with spaces*checksum`."""

from binascii import crc32

VERSION = 1
LONGEST_LINE = 80

#: Row 0 of the matrix is the shared panel and the table button; the rest are the seats.
ROWS = 9
COLUMNS = ("left", "ok", "right", "call", "peek", "table", "cup")
#: One for the seats' own lamps, one for each seat's buttons, and one for the shared panel's.
REGISTERS = 10

#: Ticks are microseconds, and wrap every 18 minutes.
TICKS_MASK = (1 << 30) - 1
_HALF_TURN = 1 << 29


def ticks_between(earlier: int, later: int) -> int:
    """Negative if `later` came first. Right across a wrap, for ticks under 9 minutes apart."""
    ahead = (later - earlier) & TICKS_MASK
    return ahead if ahead < _HALF_TURN else ahead - TICKS_MASK - 1


def frame(text: str) -> bytes:
    body = text.encode()
    return b"$" + body + b"*" + _checksum(body) + b"\n"


def _checksum(body: bytes) -> bytes:
    return b"%08x" % crc32(body)


class LineReader:
    """Finds the sound lines in any stream. It starts afresh at each `$`, so junk costs no line."""

    def __init__(self) -> None:
        self._partial = b""

    def feed(self, data: bytes) -> list[list[str]]:
        """The words of each sound line that `data` completes."""
        lines = (self._partial + data).split(b"\n")
        self._partial = lines.pop()[-LONGEST_LINE:]
        return [words for words in map(_words, lines) if words]


def _words(line: bytes) -> list[str]:
    _, start, rest = line[-LONGEST_LINE:].rpartition(b"$")
    body, _, checksum = rest.rstrip(b"\r").rpartition(b"*")
    if start and body and checksum == _checksum(body) and max(body) < 128:
        return body.decode().split()
    return []
