"""Reads TOML that a person typed, in whatever editor they had."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from kiosk.base.errors import UserError

_LARGEST = 1_000_000

# UTF-32 is tried first, because its little-endian mark begins with the same bytes as UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}

#: Advice for common mistakes. Each pattern is searched for in the parser's error message followed
#: by a newline and the faulty line. The first pattern that matches gives the advice.
_FIXES = {
    r"twice|overwrite|Duplicate": "this is given twice; keep one",
    r"(\n|[=\[,{])\s*[“”„‘’«»]|=\s*\"[^\"]*[“”][^\"]*$": 'change curly quotes to straight (")',
    r"\n[^\"#]*[\u00a0\u202f\u3000]": "retype the spaces: one is not a plain space",
    r"=\s*(True|TRUE|False|FALSE)\b": "write true and false in small letters",
    r"(Unescaped|hex value|Unicode scalar).*\n": "write / in a path, in place of \\",
    r"\n\s*```": "remove this line, which was copied along with the settings",
    r"\n\s*(;|//)": "start a comment with #",
    r"\n\s*\[[^\]]*$": "close the heading with ]",
    r"\n[^=\[]*$": "write a setting as name = value, and start a comment with #",
    r"=\s*(#.*)?$": "give a value after the =",
    r"=\s*\d+,\d+\s*(#.*)?$": "write a decimal with a point, as in 0.5",
    r"=\s*\.\d": "write a 0 before the point, as in 0.5",
    r"=\s*0\d": "leave out the leading 0",
    r'\n[^"]*("[^"]*"[^"]*)*"[^"]*$': 'close the text with a straight quote (")',
    r"Invalid value\n.*=\s*[^\W\d]": 'put text in straight quotes, as in "text"',
    r"Unclosed array": "put a comma after each entry of the list, and close it with ]",
    r"Unclosed inline": "put a comma between the settings, and close them with } on the same line",
    r"Expected '=' .*\n\s*\w+ +\w": "join the words of a name with _",
}


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path), path)


def read_text(path: Path) -> str:
    """The file's text, whatever its encoding, with plain line endings."""
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}") from error
    if len(data) > _LARGEST:
        raise UserError(f"{path}: is over 1 MB, too big to be the right file")
    try:
        text = _decode(data)
    except UnicodeError as error:
        raise UserError(f"{path}: is not plain text; save it as UTF-8") from error
    text = re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff"))
    # Text copied from a web page often has no-break spaces, which TOML rejects. Replace them, but
    # only up to a line's first quote or comment: those inside quotes are intended.
    return re.sub(r"(?m)^[^\"'#\n]+", lambda start: start[0].replace("\u00a0", " "), text)


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    """Parse `text`, or raise a UserError with advice. `path` is used only in the message."""
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path}, {_explain(str(error), text)}") from error
    except (RecursionError, ValueError) as error:
        raise UserError(f"{path}: holds a value too long or too deeply nested to read") from error


def _decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding)
    if 0 in data[:2]:  # UTF-16 with no mark: one half of an ASCII character is zero.
        return data.decode("utf-16-le" if data[0] else "utf-16-be")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def _explain(message: str, text: str) -> str:
    # Before Python 3.14, the place is given only in the message.
    complaint, _, place = message.rpartition(" (at ")
    found = re.match(r"line (\d+)", place)
    number = int(found[1]) if found else text.rstrip().count("\n") + 1
    line = text.split("\n")[number - 1][:200]
    fixes = (fix for pattern, fix in _FIXES.items() if re.search(pattern, f"{complaint}\n{line}"))
    shown = "".join(c if c.isprintable() else " " for c in line.strip()[:60])
    return f"line {number}: cannot read `{shown}`: {next(fixes, complaint[:80].lower())}"
