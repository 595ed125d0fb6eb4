"""USB arcade encoders and gamepads."""

from hardware.usb.driver import Press, UsbDriver
from hardware.usb.pads import Pad, input_name

__all__ = ["Pad", "Press", "UsbDriver", "input_name"]
