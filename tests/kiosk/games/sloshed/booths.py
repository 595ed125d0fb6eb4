"""A table with Sloshed on it, in a position given in one line."""

from tests.engines.sloshed import positions
from tests.kiosk.tables import Bar

NAMES = ("Sal", "Dot", "Gus", "Bea", "Tex", "Ace", "Doc", "Mags")


def seated(position, names=NAMES, **settings):
    """Seat 1 is Sal, whose sin is pride; 2 is Dot, with greed; 3 is Gus, with envy."""
    for seat, name in zip(position.game.seats, names, strict=False):
        position.given(seat, name=name)
    return Bar(**settings).start("sloshed", len(position.game.seats)).arrange(position.game)


def telling(*pennies, **options):
    """Sal's story, with a seat for each count of pennies. Three tens unless told otherwise."""
    return seated(positions.telling(*pennies, **options))


def butt_in(bar, seat, *rows):
    bar.press(seat, "call")
    return bar.calm().choose(seat, *rows)


def contest(*pennies, **options):
    """Dot is named, and disputes Sal's version."""
    position = positions.telling(*pennies, **options).do(1, "name", target=2)
    return butt_in(seated(position), 2, "Argue", "Dispute")


def pennies(bar):
    return [player.pennies for player in bar.view.players.values()]


def history(bar):
    return [line.text for line in bar.match.history]


def lit(bar):
    return [seat for seat in bar.view.players if bar.table.scene.panel(seat).active]
