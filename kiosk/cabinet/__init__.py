"""This package reads, writes and applies the cabinet file.

The cabinet file is a TOML file that says what is wired where, and holds the owner's settings.
"""

from kiosk.cabinet.loading import load
from kiosk.cabinet.model import Cabinet

__all__ = ["Cabinet", "load"]
