"""Stand-ins for systemd, as it starts and hears the service, and for the list of screens."""

import re
import socket
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

UNIT = (Path(__file__).parents[2] / "systemd" / "lastcall.service").read_text()


def setting(name):
    return re.search(rf"^{name}=(.*)$", UNIT, re.MULTILINE)[1]


def service(root):
    """The arguments and the environment that the unit gives the kiosk, with paths below `root`."""
    arguments = setting("ExecStart").replace(" /", f" {root}/").split()[1:]
    environment = dict(each.split("=") for each in setting("Environment").split())
    return arguments, environment | {
        "RUNTIME_DIRECTORY": f"{root}/run/{setting('RuntimeDirectory')}"
    }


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
