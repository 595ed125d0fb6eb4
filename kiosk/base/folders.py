"""Reads the paths that people type, and chooses those that the command line does not name."""

from pathlib import Path


def typed_path(text: str) -> Path:
    """Return a path in which a leading `~` stands for the home folder, as it does in a shell."""
    try:
        return Path(text).expanduser()
    except RuntimeError:  # There is no such user, so the ~ is part of a file's name.
        return Path(text)


def state_dir(given: Path | None) -> Path:
    if given:
        return given
    from platformdirs import user_state_path  # Slow to import, and a cabinet never needs it.

    return user_state_path("lastcall", appauthor=False)


def config(given: Path | None) -> Path:
    if given:
        return given
    from platformdirs import user_config_path

    return user_config_path("lastcall", appauthor=False) / "cabinet.toml"
