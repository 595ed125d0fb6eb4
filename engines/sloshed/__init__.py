"""Sloshed: old friends tell stories over drinks, and each hides a secret."""

from engines.sloshed.engine import ENGINE

__all__ = ["ENGINE"]
