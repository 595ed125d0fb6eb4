"""The fixed table of files that the server gives out. No request ever names a path on the disk."""

from pathlib import Path

from kiosk.base import assets
from kiosk.draw.theme import Face

#: Given here because Python's own table is read from the registry on Windows, and is often wrong.
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".otf": "font/otf",
}


def public_files() -> dict[str, Path]:
    """Each file by the path at which it is served."""
    page = (file for file in assets.find("phone").iterdir() if file.suffix in CONTENT_TYPES)
    return {
        **{"/" if file.name == "index.html" else f"/{file.name}": file for file in page},
        **{f"/icons/{file.name}": file for file in assets.find("icons").glob("*.svg")},
        "/title.otf": assets.find("fonts", Face.TITLE),
    }
