"""Reads a cabinet file, or says what is wrong with it, where, and what to do."""

import re
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from kiosk.cabinet.model import Cabinet
from kiosk.cabinet.section import MistakeError, Place, dotted, fold
from kiosk.errors import UserError
from kiosk.typed_toml import parse_toml, read_text

#: By the first word of pydantic's name for the error.
_PROBLEMS = {
    "missing": "is missing; add it",
    "bool": "must be true or false",
    "string": 'must be text, in quotes ("")',
    "path": 'must be a file name, in quotes ("")',
    "tuple": 'must be a list, as in ["one", "two"]',
    "dict": "must be a [heading] with settings under it",
    "model": "must be a [heading] with settings under it",
}


def load(path: Path) -> Cabinet:
    return parse(read_text(path), path)


def parse(text: str, path: Path) -> Cabinet:
    """The cabinet that `text` would describe if it stood at `path`."""
    settings = parse_toml(text, path)
    try:
        return Cabinet.model_validate(settings, context={"folder": path.absolute().parent})
    except ValidationError as error:
        place, problem = _explain(error.errors()[0])
        line = _line_of(place, text)
        where = f"{path}, line {line}" if line else str(path)
        raise UserError(f"{where}: {_one_line(dotted(place))}: {_one_line(problem)}") from error


def _explain(error: ErrorDetails) -> tuple[Place, str]:
    cause = error.get("ctx", {}).get("error")
    if cause is None:
        return error["loc"], _PROBLEMS.get(error["type"].split("_")[0], error["msg"].lower())
    return error["loc"] + (cause.place if isinstance(cause, MistakeError) else ()), str(cause)


def _one_line(text: str) -> str:
    """Messages quote the file, which can hold anything; they must still fit on a screen."""
    text = text if len(text) <= 240 else f"{text[:120]}...{text[-120:]}"
    return "".join(c if c.isprintable() else " " for c in text)


def _line_of(place: Place, text: str) -> int:
    """The line that sets `place`, or else the nearest heading above it. tomllib keeps no lines."""
    wanted = [fold(part) for part in place]
    heading: list[str] = []
    best_line = best_depth = 0
    for number, line in enumerate(text.split("\n"), start=1):
        if found := re.match(r"\s*\[+([^\[\]#]+)\]", line):
            names = heading = _names(found[1])
        elif found := re.match(r"([^=#]+)=", line):
            names = heading + _names(found[1])
        else:
            continue
        depth = min(len(names), len(wanted))
        if depth > best_depth and names[:depth] == wanted[:depth]:
            best_line, best_depth = number, depth
    return best_line


def _names(dotted_key: str) -> list[str]:
    return [fold(name.strip().strip("\"'")) for name in dotted_key.split(".")]
