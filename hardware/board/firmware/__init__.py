"""What runs on the Pico. It is MicroPython: no typing, enum, dataclasses or kiosk code."""
