"""Reads TOML that a person typed, in whatever editor they had."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from kiosk.base import pasted
from kiosk.base.errors import UserError
from kiosk.base.toml_advice import STRING_OR_COMMENT, explain, skeleton

_LARGEST = 1_000_000
#: The parser's memory grows with the square of the number of parts in a name such as `a.b.c`.
_TOO_MANY_PARTS = re.compile(r"(?:\.[ \t\w-]++){16}")

# UTF-32 is tried first, because its little-endian mark begins with the same bytes as UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
#: How UTF-8 writes accents, Greek, Cyrillic, curly quotes and its mark. Windows-1252 text hardly
#: ever has these bytes together.
_SIGN_OF_UTF8 = re.compile(rb"[\xc2-\xc5\xce-\xd1][\x80-\xbf]|[\xe2\xef][\x80-\xbf]{2}")
#: "surrogateescape" decodes a stray byte to U+DC00 plus its value. This table reads those bytes as
#: Windows-1252.
_STRAY_BYTES = {0xDC00 + n: bytes([n]).decode("cp1252", "replace") for n in range(0x80, 0x100)}
#: Stray bytes that would be nonsense in Windows-1252, and so come from some other code page.
#: It is slow to compile and seldom needed, so it is left as text.
_FOREIGN = (
    "[\udc81\udc8d\udc8f\udc90\udc9d]"  # It leaves these undefined.
    "|(?<![A-Za-z\udcc0-\udcff])[\udcc0-\udcff]{3,}+(?![A-Za-z])"  # A word that is all accents.
    "|(?=[\udc80-\udcff]{6})[\udc80-\udcbf]{0,5}[\udcc0-\udcff]"  # A long run, as in Chinese.
    "|(?=[^\0-\x7f]{3})[\x80-\ud7ff][\udc80-\udcff]"  # Such a run that is partly UTF-8 by chance.
    "|[A-Za-z][\udcb3\udcb9\udcbe\udcbf][a-z]"  # A sign such as ³ inside a word, as in Polish.
)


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
        text = re.sub(r"\r+\n?", "\n", _decode(data))
    except UnicodeError as error:
        raise UserError(f"{path}: is not plain text; save it as UTF-8") from error
    if text.isascii():
        return text
    settings = STRING_OR_COMMENT.sub(lambda found: "" if found[0][0] == "#" else found[0], text)
    if line := _line_of(_FOREIGN, settings):
        cause = "is not plain text, or is in an old code page such as Windows-1251"
        raise UserError(f"{path}, line {line}: {cause}; save the file as UTF-8")
    return _without_pasted_marks(text.translate(_STRAY_BYTES))


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    """Parse `text`, or raise a UserError with advice. `path` is used only in the message."""
    if line := _line_of(_TOO_MANY_PARTS, skeleton(text)):
        raise UserError(f"{path}, line {line}: has a name with too many dots to be a setting")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path}, {explain(str(error), text)}") from error
    except (RecursionError, ValueError) as error:
        raise UserError(f"{path}: holds a value too long or too deeply nested to read") from error


def _decode(data: bytes) -> str:
    """Decode a file. Bytes that are not UTF-8 are left as surrogates, for the caller to judge."""
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding)
    if 0 in data[:2]:  # UTF-16 with no mark: one half of an ASCII character is zero.
        return data.decode("utf-16-le" if data[0] else "utf-16-be")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # Two editors may have written to the file, each in its own encoding.
        return data.decode("utf-8" if _SIGN_OF_UTF8.search(data) else "ascii", "surrogateescape")


def _without_pasted_marks(text: str) -> str:
    """Remove the no-break spaces and invisible marks that TOML rejects outside its strings."""
    return re.sub(
        rf"({STRING_OR_COMMENT.pattern})|[^\x00-\x7f]+",
        lambda found: found[1] or pasted.visible(found[0]).replace("\u00a0", " "),
        text,
        flags=re.DOTALL,
    )


def _line_of(pattern: re.Pattern[str] | str, text: str) -> int | None:
    found = re.search(pattern, text)
    return text.count("\n", 0, found.start()) + 1 if found else None
