"""This package is the `lastcall` command line."""

from kiosk.cli.arguments import main

__all__ = ["main"]
