"""This package is the benchmark that docs/performance.md describes: `python -m kiosk.bench`.

Each time is reported as a ratio to a floor, which is the time that a minimal version of the same
work takes on the same machine. The floor for a frame, for example, is one blit of the whole screen.
"""
