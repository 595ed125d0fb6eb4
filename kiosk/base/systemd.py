"""Tells systemd how the kiosk is doing, by the protocol of sd_notify(3)."""

import logging
import math
import os
import socket
from collections.abc import Mapping

log = logging.getLogger(__name__)

#: The watchdog is pinged several times in each period, so one lost or late ping does no harm.
_PINGS_PER_PERIOD = 4


class Notifier:
    """Sends messages to systemd's notification socket. It never blocks or raises.

    With no address, as when the kiosk runs outside a service, it does nothing.
    """

    def __init__(self, address: str | None = None, watchdog_seconds: float | None = None) -> None:
        # A leading @ stands for Linux's abstract namespace.
        self._address = f"\0{address[1:]}" if address and address[0] == "@" else address
        self._watchdog_seconds = watchdog_seconds
        self._next_ping = -math.inf
        self._failing = False

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Notifier":
        micros = environment.get("WATCHDOG_USEC", "")
        ours = environment.get("WATCHDOG_PID") in (None, str(os.getpid()))
        seconds = int(micros) / 1e6 if ours and micros.isdecimal() else None
        return cls(environment.get("NOTIFY_SOCKET"), seconds)

    def ready(self) -> None:
        self._send("READY=1")

    def status(self, text: str) -> None:
        """Set the line that `systemctl status` shows."""
        self._send(f"STATUS={' '.join(text.split())}")

    def alive(self, now: float) -> None:
        """Ping the watchdog when that is due. Call it on every frame, with the monotonic time."""
        if self._watchdog_seconds and now >= self._next_ping:
            self._next_ping = now + self._watchdog_seconds / _PINGS_PER_PERIOD
            self._send("WATCHDOG=1")

    def still_starting(self, seconds: float) -> None:
        """Ask for at least this much longer to become ready."""
        self._send(f"EXTEND_TIMEOUT_USEC={round(seconds * 1e6)}")

    def stopping(self) -> None:
        self._send("STOPPING=1")

    def _send(self, message: str) -> None:
        if not self._address:
            return
        try:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.setblocking(False)
                channel.sendto(message.encode(errors="replace"), self._address)
        except OSError as error:
            if not self._failing:
                log.warning("Cannot reach systemd: %s", error)
            self._failing = True
        else:
            self._failing = False
