"""This module works out which options a game is played with, and builds the menu for them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from engines.model import Model
from kiosk.base import presets
from kiosk.base.errors import UserError
from kiosk.controls.prompt import Verb
from kiosk.games import registry
from kiosk.games.game import Game, Setting
from kiosk.sheets.menu import Menu, Row, choice
from kiosk.table.table import Table

Change = Callable[[str, Any], object]


def chosen(table: Table, game: Game, players: int | None = None) -> Any:
    """Return a game's options, for this many players or else for everyone at the table.

    The group's choices override the preset, which overrides the owner's defaults.
    """
    engine, evening = game.engine, table.evening
    owners, groups = table.settings.game(engine.id).options, evening.options.get(engine.id)
    build = partial(presets.options, engine, evening.preset, players or headcount(table))
    # Options from different hands can clash. The group's are then left out, and next the owner's.
    for over in (groups, None):
        with suppress(UserError):
            return build(under=owners, over=over)
    return build()


def headcount(table: Table) -> int:
    return len(table.evening.players)


def switch_preset(table: Table) -> None:
    """Go from Full to Quick, or back. The group's changes to what Quick sets are dropped."""
    table.group.choose_preset("quick" if table.evening.preset == "full" else "full")
    for game, changed in table.evening.options.items():
        if game in registry.PACKAGES:
            quick = presets.values(registry.load(game).engine, "quick", headcount(table))
            table.group.choose_options(game, {k: v for k, v in changed.items() if k not in quick})


def unusual(table: Table, game: Game, players: int) -> Iterator[str]:
    """Yield each option that differs from the engine's default, in the menu's words."""
    options, usual = chosen(table, game, players), game.engine.options_type()
    for setting in game.settings(options, players, table.terms):
        if getattr(options, setting.option) != getattr(usual, setting.option):
            yield f"{setting.title}: {_row(0, setting, lambda: options, lambda *_: None).note}"


def menu(
    table: Table,
    game: Game,
    seat: int,
    current: Callable[[], Model],
    change: Change,
    preset: presets.Preset = "full",
) -> Menu:
    def rows() -> list[Row]:
        options, players = current(), max(headcount(table), game.engine.sizes[0])
        quick = presets.values(game.engine, preset, players)
        return [
            _marked(_row(seat, setting, current, change), options, quick)
            for setting in game.settings(options, players, table.terms)
        ]

    return Menu(seat, game.poster.title, rows, centre=True)


def row_for_the_evening(table: Table, game: Game, seat: int) -> Row:
    def change(option: str, value: Any) -> None:
        game_id, options = game.engine.id, table.evening.options
        owners, preset = table.settings.game(game_id).options, table.evening.preset
        wanted = {**options.get(game_id, {}), option: value}
        try:
            presets.options(game.engine, preset, headcount(table), under=owners, over=wanted)
        except UserError as error:
            table.announce(str(error).capitalize(), "warning")
        else:
            table.group.choose_options(game_id, wanted)

    opens = partial(
        menu, table, game, seat, partial(chosen, table, game), change, table.evening.preset
    )
    return Row(
        "options",
        "Game options",
        None,
        f"Change how {game.poster.title} plays.",
        icon="gear",
        opens=opens,
    )


def _marked(row: Row, options: Model, quick: Mapping[str, Any]) -> Row:
    """Mark an option's row if Quick set its value."""
    if row.id in quick and getattr(options, row.id) == quick[row.id]:
        return row._replace(note=f"{row.note} (Quick)")
    return row


def _row(seat: int, setting: Setting, current: Callable[[], Model], change: Change) -> Row:
    row = Row(setting.option, setting.title, detail=setting.detail, icon=setting.icon)
    value = getattr(current(), setting.option)
    if not setting.switches:
        return choice(seat, row, setting.values, value, partial(change, setting.option))
    return row._replace(
        note=f"{len(value)} off" if value else "All on",
        opens=lambda: Menu(
            seat, setting.title, lambda: list(_switches(setting, current(), change)), centre=True
        ),
    )


def _switches(setting: Setting, options: Model, change: Change) -> Iterator[Row]:
    off = getattr(options, setting.option)
    for name, value in setting.values.items():
        flipped = [one for one in off if one != value] if value in off else [*off, value]
        yield Row(
            f"value:{value}",
            name,
            partial(change, setting.option, flipped),
            setting.detail,
            "Off" if value in off else "On",
            "cross" if value in off else "check",
            verb=Verb("switch", "Switch"),
            then="stay",
        )
