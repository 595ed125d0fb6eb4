"""The files that ship with the table: fonts, icons, sounds, decks and example cabinets."""

from importlib.resources import files
from importlib.resources.abc import Traversable


def find(*path: str) -> Traversable:
    """A shipped file or folder, wherever the package is installed."""
    return files(__name__).joinpath(*path)
