"""Pins, ports and keys in, timed edges out; and lamps. What is named here is public."""

from hardware.driver import PANEL, SHARED, Button, Clock, Control, Driver, Edge, Lamps

__all__ = ["PANEL", "SHARED", "Button", "Clock", "Control", "Driver", "Edge", "Lamps"]
