"""Finds the line of the cabinet file that holds a setting. tomllib keeps no line numbers."""

import re
from collections.abc import Iterator, Sequence

from kiosk.base.spelling import fold
from kiosk.cabinet.section import Place


def places(lines: Sequence[str]) -> Iterator[tuple[int, Place]]:
    """Yield the index and the place of each heading and setting, with names passed to `fold`."""
    heading: Place = ()
    for index, line in enumerate(lines):
        if found := re.match(r"\s*\[+([^\[\]#]+)\]", line):
            heading = _names(found[1])
            yield index, heading
        elif found := re.match(r"([^=#]+)=", line):
            yield index, heading + _names(found[1])


def line_of(place: Place, text: str) -> int | None:
    """The number of the line that sets `place`, or else of the one that comes nearest."""
    wanted = tuple(map(fold, place))
    line, best_depth = None, 0
    for index, names in places(text.split("\n")):
        depth = min(len(names), len(wanted))
        if depth > best_depth and names[:depth] == wanted[:depth]:
            line, best_depth = index + 1, depth
    return line


def _names(dotted_key: str) -> Place:
    return tuple(fold(name.strip().strip("\"'")) for name in dotted_key.split("."))
