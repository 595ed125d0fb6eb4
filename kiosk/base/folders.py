"""Chooses the state folder and the cabinet file when the command line does not name them."""

from pathlib import Path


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
