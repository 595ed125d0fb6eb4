"""This module removes the invisible characters that come along with typed and pasted text."""

import re
import unicodedata

#: Unicode classes these as letters, marks or symbols, but they draw nothing. They are the grapheme
#: joiner, the Hangul fillers, the blank Braille cell, the variation selectors and the placeholder
#: for a pasted picture.
_BLANKS = re.compile("[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc]")


def visible(text: str) -> str:
    """Return text without direction marks, soft hyphens, zero-width spaces and the like.

    A phone's address book wraps a copied number in such marks, and a web page is full of them.
    """
    kept = (letter for letter in _BLANKS.sub("", text) if unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFC", "".join(kept))


def one_line(text: str) -> str:
    """Return the visible text, with single plain spaces between its words."""
    return " ".join(visible(text).split())
