"""This module saves the players with a game that is put aside, and reseats them when it resumes."""

from collections.abc import Iterable

from engines.model import TABLE, Seat
from kiosk.base.errors import UserError
from kiosk.evening.match import AnyMatch
from kiosk.evening.names import NAME_LIMIT, lookalike
from kiosk.evening.players import Evening, Player
from kiosk.evening.saves import Saves


def needed(match: AnyMatch) -> set[Seat]:
    """Return the seats that the game needs, including those still waiting to join it."""
    leave = match.open_offer(TABLE, "leave")
    return {*match.players, *(leave.targets if leave else ())}


def missing(evening: Evening, match: AnyMatch, saved: Iterable[Player]) -> list[Player]:
    """Return the saved players whom the game needs, but who are no longer at the table."""
    seats = needed(match) - evening.players.keys()
    return [player for player in saved if player.seat in seats]


def put(saves: Saves, evening: Evening) -> None:
    """Put the running game aside, after bringing its list of players up to date.

    A game is saved only at each move, and someone may have left or been taken ill since the last.
    """
    if (saved := saves.running()) is None:
        return
    try:
        match, players = saves.restore(saved)
        for player in missing(evening, match, players):
            evening = evening.having(player)
        if tuple(evening.players.values()) != players:
            saves.save_game(match, evening)
    except UserError:
        pass  # The save is unreadable, which `restore` has logged. Put it aside unchanged.
    finally:
        saves.put_aside()


def reseated(evening: Evening, player: Player) -> Evening:
    """Return the evening with a player from a saved game back in their seat.

    Whoever sits there now may be the same person, so their recent drinks, choice of drink, pace
    limit, wins and stars carry over.
    """
    sitter = evening.players.get(player.seat)
    numbered = (f"{player.name[: NAME_LIMIT - 2]} {n}" for n in (player.seat, *range(2, 10)))
    taken = evening.names(except_at=player.seat)
    player = player.but(name=next(n for n in (player.name, *numbered) if not lookalike(n, taken)))
    if sitter is None or sitter.bot:
        return evening.having(player)
    if not player.is_a_person:
        return evening
    return evening.having(
        player.but(
            bot=None,
            away=False,
            drunk=tuple(sorted({*player.drunk, *sitter.drunk})),
            drinks=max(player.drinks, sitter.drinks, key=("alcohol", "soft", "none").index),
            limit=sitter.limit or player.limit,
            wins=max(player.wins, sitter.wins),
            stars=max(player.stars, sitter.stars),
        )
    )
