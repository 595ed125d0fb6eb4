"""Finds the files that ship with the table: fonts, icons, sounds, decks and example cabinets."""

from pathlib import Path

_KIOSK = Path(__file__).parent.parent
_INSTALLED, _IN_A_CLONE = _KIOSK / "assets", _KIOSK.parent / "assets"
_FOLDER = _INSTALLED if _INSTALLED.is_dir() else _IN_A_CLONE


def find(*names: str) -> Path:
    """A shipped file or folder, as in `find("icons", "logo.svg")`."""
    return _FOLDER.joinpath(*names)
