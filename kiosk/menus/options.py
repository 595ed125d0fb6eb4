"""This module works out which options a game is played with, and builds the menu for them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from engines.model import Model
from kiosk.base.errors import UserError
from kiosk.base.options import parse_options
from kiosk.controls.prompt import Verb
from kiosk.games.game import Game, Setting
from kiosk.sheets.menu import Menu, Row, choice
from kiosk.table.table import Table

Change = Callable[[str, Any], object]


def chosen(table: Table, game: Game) -> Any:
    """Return a game's options. The group's override the owner's, which override the defaults."""
    owners, kind = table.settings.game(game.engine.id).options, game.engine.options_type
    groups = table.evening.options.get(game.engine.id, {})
    try:
        return parse_options(kind, owners | groups)
    except UserError:
        # The owner has since set an option that clashes with the group's, so use only the owner's.
        return parse_options(kind, owners)


def unusual(table: Table, game: Game, players: int) -> Iterator[str]:
    """Yield each option that differs from the engine's default, in the menu's words."""
    options, usual = chosen(table, game), game.engine.options_type()
    for setting in game.settings(options, players, table.terms):
        if getattr(options, setting.option) != getattr(usual, setting.option):
            yield f"{setting.title}: {_row(0, setting, lambda: options, lambda *_: None).note}"


def menu(table: Table, game: Game, seat: int, current: Callable[[], Model], change: Change) -> Menu:
    def rows() -> list[Row]:
        options, players = current(), max(len(table.evening.players), game.engine.sizes[0])
        return [
            _row(seat, setting, current, change)
            for setting in game.settings(options, players, table.terms)
        ]

    return Menu(seat, game.poster.title, rows, centre=True)


def row_for_the_evening(table: Table, game: Game, seat: int) -> Row:
    def change(option: str, value: Any) -> None:
        game_id, options = game.engine.id, table.evening.options
        wanted = {**options.get(game_id, {}), option: value}
        try:
            parse_options(game.engine.options_type, table.settings.game(game_id).options | wanted)
        except UserError as error:
            table.announce(str(error).capitalize(), "warning")
        else:
            table.group.choose_options(game_id, wanted)

    opens = partial(menu, table, game, seat, partial(chosen, table, game), change)
    return Row(
        "options",
        "Game options",
        None,
        f"Change how {game.poster.title} plays.",
        icon="gear",
        opens=opens,
    )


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
