"""Pins, ports and keys in; timestamped presses out; lamps."""
