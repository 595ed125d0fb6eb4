"""The benchmark that docs/performance.md describes: `python -m kiosk.bench`."""
