"""The cabinet file: what is wired where, and the owner's settings."""

from kiosk.cabinet.loading import load
from kiosk.cabinet.model import Cabinet

__all__ = ["Cabinet", "load"]
