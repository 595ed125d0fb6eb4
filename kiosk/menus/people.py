"""This module builds the menu rows for players' names and drinks, and for joining and leaving."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from kiosk.base.errors import UserError
from kiosk.controls.prompt import DARK, Action, Prompt, Verb
from kiosk.draw.panel import Card
from kiosk.draw.theme import RED, seat_colour
from kiosk.evening import ledger
from kiosk.evening.names import NAME_LIMIT
from kiosk.menus import bots
from kiosk.sheets.letters import Typing
from kiosk.sheets.menu import Menu, Row, choice
from kiosk.sheets.questions import Confirm, Poll
from kiosk.table import first_aid
from kiosk.table.table import Table

_LIMITS = (5, 10, 15, 20, 30, 40, 50, 75, 100, 150)

#: Builds a row about one player, from the table, the seat whose menu it is and the player's seat.
_PlayerRow = Callable[[Table, int, int], Row]


def for_a_bots_seat(table: Table, seat: int) -> Prompt:
    back = Action(
        "I’m back",
        partial(table.group.change, seat, bot=None, away=False),
        id="come_back",
        sound="sit",
    )
    return Prompt("away", ok=back) if table.evening.players[seat].away else DARK


def own_rows(table: Table, seat: int) -> Iterator[Row]:
    yield from name_rows(table, seat)
    yield from drink_rows(table, seat)
    yield from limit_rows(table, seat)


def name_rows(table: Table, seat: int) -> Iterator[Row]:
    return _for_whom(table, seat, [_name])


def drink_rows(table: Table, seat: int) -> Iterator[Row]:
    return _for_whom(table, seat, [] if table.terms.dry else [_drinks])


def limit_rows(table: Table, seat: int) -> Iterator[Row]:
    return _for_whom(table, seat, [] if table.terms.dry else [_limit])


def leaving_rows(table: Table, seat: int) -> Iterator[Row]:
    return _for_whom(table, seat, [_leave])


def going_rows(table: Table, seat: int) -> Iterator[Row]:
    bot_can_play = table.scene.name == "play" and table.scene.takes_bots()
    yield from _for_whom(table, seat, (_let_a_bot_play, _leave) if bot_can_play else (_leave,))
    others = [other for other in table.evening.players if other != seat]
    if others and seat in table.evening.people:
        detail = "For a bot, or someone who has walked away."
        row = Row("remove_player", "Remove a player", detail=detail, icon="cross")
        yield _about(table, seat, row, others, partial(_remove, table))


def unwell_rows(table: Table, seat: int) -> Iterator[Row]:
    row = Row(
        "unwell",
        "Someone is unwell",
        detail="Shows how to help them.",
        icon="first_aid",
        colour=RED,
    )
    if people := [s for s, one in table.evening.players.items() if one.is_a_person]:
        yield _about(table, seat, row, people, lambda who: row._replace(
            do=partial(first_aid.report_unwell, table, who), costly=True
        ))  # fmt: skip


def adding_rows(table: Table, seat: int) -> Iterator[Row]:
    free = table.free_seats()
    if seat in free:
        yield Row("join", "Join", partial(table.sit, seat), "Sit down here.", icon="join")
    elif table.is_bot(seat):
        take = partial(table.group.change, seat, bot=None, away=False)
        yield Row("take_seat", "Take this seat", take, "Play on in place of the bot.", icon="join")
    elif free and table.shares_panel(seat):
        yield Row(
            "add_player",
            "Add a player",
            partial(table.sit, free[0]),
            "One more for this panel.",
            icon="join",
        )
    away = [other for other, player in table.evening.players.items() if player.away]
    if away and table.shares_panel(seat):
        row = Row(
            "come_back", "Back from a break", detail="Take a seat back from its bot.", icon="person"
        )
        yield _about(table, seat, row, away, lambda who: row._replace(
            do=partial(table.group.change, who, bot=None, away=False)
        ))  # fmt: skip
    if table.evening.people and table.scene.takes_bots():
        if free:
            yield bots.adding_row(table, seat)
        yield from _strength_rows(table, seat)


def _strength_rows(table: Table, seat: int) -> Iterator[Row]:
    """Yield a row for the bots that are not minding anyone's seat. With several, it asks which."""
    among = [who for who, one in table.evening.players.items() if not one.is_a_person]
    each = partial(bots.strength_row, table, seat)
    if among:
        yield (
            each(among[0]) if len(among) == 1 else _about(table, seat, each(among[0]), among, each)
        )


def _for_whom(table: Table, seat: int, rows: Iterable[_PlayerRow]) -> Iterator[Row]:
    """Yield rows about the seat's own player. On a shared panel, each first asks who is meant."""
    people = table.evening.people
    for row in rows if seat in people else ():
        own = row(table, seat, seat)
        if table.shares_panel(seat) and len(people) > 1:
            yield _about(table, seat, own, people, partial(row, table, seat))
        else:
            yield own


def _about(table: Table, seat: int, row: Row, among: list[int], each: Callable[[int], Row]) -> Row:
    def rows() -> list[Row]:
        return [
            each(who)._replace(id=f"seat:{who}", title=table.name(who), colour=seat_colour(who))
            for who in among
            if who in table.evening.players
        ]

    opens = partial(Menu, seat, f"{row.title}: who?", rows, centre=True)
    return Row(row.id, row.title, None, row.detail, "", row.icon, row.colour, opens=opens)


def name_sheet(table: Table, seat: int, who: int) -> Typing:
    """Make the sheet on which `seat` types a name for `who`."""
    return Typing(seat, "Your name", NAME_LIMIT, partial(_rename, table, who), lasting=True)


def _rename(table: Table, who: int, name: str) -> None:
    try:
        table.group.rename(who, name)
    except UserError as error:
        table.announce(str(error), "warning", who)


def _name(table: Table, seat: int, who: int) -> Row:
    def rows() -> list[Row]:
        typing = partial(name_sheet, table, seat, who)
        return [
            Row(
                "type_name",
                "Type a name",
                None,
                f"Up to {NAME_LIMIT} letters.",
                icon="pencil",
                opens=typing,
            ),
            *(
                Row(f"name:{n}", n, partial(_rename, table, who, n), icon="person")
                for n in table.evening.free_names()
            ),
        ]

    opens = partial(Menu, seat, "Choose a name", rows, centre=True)
    return Row(
        "name", "Name", None, "Pick one, or type your own.", table.name(who), "pencil", opens=opens
    )


def _drinks(table: Table, seat: int, who: int) -> Row:
    drinks = table.evening.players[who].drinks
    return Row(
        "drinks",
        "Drinks",
        partial(table.group.change, who, drinks="alcohol" if drinks == "soft" else "soft"),
        "Alcohol or soft. It is free, and changes no score.",
        drinks.capitalize(),
        "soft_drink",
        verb=Verb("switch", "Switch"),
        then="stay",
    )


def _limit(table: Table, seat: int, who: int) -> Row:
    house = table.terms.sips_per_hour
    limits = {f"{sips} an hour": sips for sips in (*(n for n in _LIMITS if n < house), house)}
    row = Row(
        "pace_limit",
        "Pace limit",
        detail="Past this many sips in an hour, you get water.",
        icon="water",
    )
    current = ledger.limit_of(table.evening.players[who], table.terms)
    return choice(seat, row, limits, current, lambda sips: table.group.change(who, limit=sips))


def _let_a_bot_play(table: Table, seat: int, who: int) -> Row:
    hand_over = partial(table.group.change, who, bot="easy", away=True)
    detail = "A bot minds the seat until you are back."
    return Row("go_away", "Let a bot play", hand_over, detail, icon="bot", costly=True)


def _leave(table: Table, seat: int, who: int) -> Row:
    card = Card("Leaving?", f"{table.name(who)} gives up the seat.", icon="leave")
    ask = partial(
        Confirm, seat, card, Verb("leave", "Leave"), partial(table.leave, who), centre=True
    )
    return Row("leave", "Leave the table", None, "The others play on.", icon="leave", opens=ask)


def _remove(table: Table, who: int) -> Row:
    leave, player = partial(table.leave, who), table.evening.players[who]
    if not player.is_a_person:
        return Row(
            "",
            "",
            leave,
            "Send this bot home.",
            icon="bot",
            verb=Verb("remove", "Remove"),
            costly=True,
        )
    others = [seat for seat in table.evening.people if seat != who]
    detail = f"If most agree, or nobody objects for {Poll.timeout:.0f} seconds."
    card = Card(f"Remove {player.name}?", detail, icon="leave")
    # Silence counts as agreement. If several people have walked away together, too few may be left
    # to make a majority.
    poll = partial(Poll, who, others, card, leave, silence_agrees=True)
    return Row("", "", None, detail, icon="person", opens=poll)
