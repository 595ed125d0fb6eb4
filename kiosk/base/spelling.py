"""Forgiving the way that a person spells a name, and guessing what they meant."""

import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches


def fold(name: object) -> str:
    """One spelling for names that differ only in letter case, width, spaces or hyphens."""
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", str(name)).strip().lower())


def suggest(name: str, known: Collection[str], *, quote: str = '"') -> str:
    near = get_close_matches(name[:40], known, n=1)
    return f"did you mean {quote}{near[0]}{quote}?" if near else f"choose from {', '.join(known)}"
