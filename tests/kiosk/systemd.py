"""Stand-ins for systemd's end of the notify socket, and for the kernel's list of screens."""

import socket
import uuid
from contextlib import contextmanager, suppress


@contextmanager
def listening(path=None):
    """Gives the environment that names a new socket, and a function that empties the socket."""
    name = str(path) if path else f"@lastcall-test-{uuid.uuid4()}"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(name if path else f"\0{name[1:]}")
        listener.setblocking(False)

        def heard():
            messages = []
            with suppress(BlockingIOError):
                while True:
                    messages.append(listener.recv(4096).decode())
            return messages

        yield {"NOTIFY_SOCKET": name}, heard


def set_connector(drm, name, status):
    (drm / f"card1-{name}").mkdir(parents=True, exist_ok=True)
    (drm / f"card1-{name}" / "status").write_text(f"{status}\n")
