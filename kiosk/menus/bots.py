"""This module builds the menu rows that add a bot, and that change how well one plays."""

from collections.abc import Callable
from functools import partial

from kiosk.controls.prompt import Verb
from kiosk.evening.players import Strength, bot_name
from kiosk.games import registry
from kiosk.sheets.menu import Menu, Row
from kiosk.table.table import Table

#: Each strength's name and what to expect of it, weakest first.
_STRENGTHS: dict[Strength, tuple[str, str]] = {
    "easy": ("Easy", "It plays fairly well. Good for a first game."),
    "sharp": ("Sharp", "It plays to win, but has habits that you can learn."),
    "expert": ("Expert", "It bluffs, and is hard to read. Expect to lose."),
}


def adding_row(table: Table, seat: int) -> Row:
    def add(strength: Strength) -> None:
        for free in table.free_seats()[:1]:
            table.sit(free, strength)

    rows = partial(_strength_rows, table, add, Verb("add", "Add"))
    opens = partial(Menu, seat, "Add a bot", rows, centre=True)
    return Row("add_bot", "Add a bot", None, "It takes an empty seat.", icon="bot", opens=opens)


def strength_row(table: Table, seat: int, who: int) -> Row:
    def change(strength: Strength) -> None:
        # Someone may have taken the seat while the menu was open.
        if table.is_bot(who):
            table.group.change(who, bot=strength)

    now = table.evening.players[who].bot or "easy"
    rows = partial(_strength_rows, table, change, Verb("change", "Change"))
    start = list(_STRENGTHS).index(now)
    opens = partial(Menu, seat, "Bot strength", rows, centre=True, start=start)
    detail = "Make a bot easier or harder to beat."
    return Row("bot_strength", "Bot strength", None, detail, _STRENGTHS[now][0], "bot", opens=opens)


def _strength_rows(table: Table, choose: Callable[[Strength], None], verb: Verb) -> list[Row]:
    return [
        Row(
            strength,
            f"{name} bot",
            partial(choose, strength),
            _what_to_expect(table.scene.game, strength),
            icon="bot",
            verb=verb,
        )
        for strength, (name, _) in _STRENGTHS.items()
    ]


def _what_to_expect(game: str, strength: Strength) -> str:
    """A bot stays for the evening, so every strength is offered even in a game with fewer."""
    names = list(registry.load(game).engine.bots) if game else []
    same = (other for other in _STRENGTHS if bot_name(names, other) == bot_name(names, strength))
    if names and (weakest := next(same)) != strength:
        return f"In this game, it plays just as the {_STRENGTHS[weakest][0]} bot does."
    return _STRENGTHS[strength][1]
