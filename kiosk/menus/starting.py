"""This module starts a game or picks up a saved one, and asks who sits out if too many are here."""

from collections.abc import Callable, Iterator
from functools import partial

from kiosk.base import presets
from kiosk.controls.prompt import Action, Verb
from kiosk.draw.theme import seat_colour
from kiosk.evening import summary
from kiosk.evening.terms import counted
from kiosk.games import registry
from kiosk.games.game import Game
from kiosk.menus import options
from kiosk.sheets.menu import Menu, Row
from kiosk.table.scene import Navigator
from kiosk.table.table import Table


def action(
    table: Table, navigator: Navigator, game_id: str, seat: int, verb: Verb
) -> Action | None:
    """Return the action that starts a game with those who are here, or None if it cannot start."""
    if game_id not in registry.enabled(table.settings):
        return None
    game = registry.load(game_id)
    chosen = options.chosen(table, game)
    bots = game.takes_bots(chosen)
    seats = list(table.evening.players) if bots else table.evening.people
    missing = game.engine.sizes_for(chosen)[0] - len(seats)
    if missing <= 0:
        return verb.action(partial(_start, table, navigator, game, seat, seats), costly=True)
    if not bots or missing > len(table.free_seats()):
        return None

    def with_bots() -> None:
        for free in table.free_seats()[:missing]:
            table.sit(free, "easy")
        navigator.start(game_id, list(table.evening.players))

    return Action("Play a bot", with_bots, id="start_with_bots", costly=True)


def pick_up_rows(table: Table, navigator: Navigator) -> Iterator[Row]:
    for number, saved in enumerate(table.saves.aside(), 1):
        if saved.game not in registry.PACKAGES:
            continue
        poster = registry.poster(saved.game)
        known = summary.read(saved)
        players = f" for {counted(known.players, 'player')}" if known else ""
        yield Row(
            f"pick_up:{saved.id}",
            "Pick up a game" if number == 1 else f"Pick up game {number}",
            partial(navigator.pick_up, saved),
            f"{poster.title}{players}, which was put aside.",
            icon=poster.icon,
            verb=Verb("play", "Play"),
            costly=True,
        )


def _start(table: Table, navigator: Navigator, game: Game, asker: int, seats: list[int]) -> None:
    seats = [seat for seat in seats if seat in table.evening.players]
    most = game.engine.sizes_for(options.chosen(table, game, len(seats)))[-1]
    if len(seats) <= most:
        navigator.start(game.engine.id, seats)
        return
    rows = [
        Row(
            f"seat:{seat}",
            table.name(seat),
            partial(
                _start, table, navigator, game, asker, [other for other in seats if other != seat]
            ),
            f"{game.poster.title} is for {most}. Whoever sits out keeps their seat.",
            icon="bot" if table.is_bot(seat) else "person",
            colour=seat_colour(seat),
            verb=Verb("sit_out", "Sit out"),
            costly=True,
        )
        for seat in sorted(seats, key=lambda seat: (not table.is_bot(seat), -seat))
    ]
    rows += _quick_rows(table, game, seats, partial(_start, table, navigator, game, asker, seats))
    asked = _game_set_up(table)
    title = f"Who sits this one out? {len(seats) - most} to choose"
    table.open(
        Menu(asker, title, lambda: rows, centre=True, alive=lambda: _game_set_up(table) == asked)
    )


def _quick_rows(
    table: Table, game: Game, seats: list[int], start: Callable[[], None]
) -> Iterator[Row]:
    """Offer Quick in place of sitting someone out, if it has room for everyone."""

    def play_quick() -> None:
        options.switch_preset(table)
        start()

    room = game.engine.sizes_for(presets.options(game.engine, "quick", len(seats)))
    if table.evening.preset == "full" and len(seats) in room:
        detail = f"The Quick game seats {room[-1]}."
        yield Row(
            "quick",
            "Nobody: play Quick",
            play_quick,
            detail,
            icon="group",
            verb=Verb("start", "Start"),
            costly=True,
        )


def _game_set_up(table: Table) -> object:
    """Return what other seats can change while one chooses who sits out.

    The menu that asks who sits out is closed if any of it changes.
    """
    evening = table.evening
    return table.scene.game, evening.preset, evening.options, evening.people, evening.bots
