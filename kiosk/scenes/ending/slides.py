"""This module words the slides that close a game, and those that close the evening."""

from collections.abc import Iterator, Mapping, Sequence

from kiosk.base import presets
from kiosk.draw.theme import AMBER, BLUE, GREEN, INK, VIOLET, Colour, seat_colour
from kiosk.evening.players import Evening
from kiosk.evening.record_book import Fall
from kiosk.evening.standings import Placing, Played
from kiosk.evening.terms import counted
from kiosk.games import registry
from kiosk.games.awards import Prize
from kiosk.scenes.ending.drawing import Banner, Column
from kiosk.scenes.ending.reckoning import Reckoning
from kiosk.scenes.ending.show import Slide

_PODIUM_SECONDS = 5.0


def of_a_game(
    earned: Reckoning, title: str, unit: str, notes: Mapping[int, str], evening: Evening
) -> list[Slide]:
    """Return the podium, a slide for each award and then each record, and the podium again."""
    names = {placing.seat: placing.name for placing in earned.placings}
    columns = [Column(placing, unit, notes[placing.seat]) for placing in earned.placings]
    headline = Banner(_who_wins(earned.placings), title, colour=_colour(earned.placings))
    won = any(placing.won for placing in earned.placings)
    coming = headline._replace(line="And now, the awards…" if earned.prizes else "")
    sound = "win" if won else "round"
    slides = [Slide(coming, columns, _PODIUM_SECONDS, sound, spotlight=False, confetti=won)]
    for prize in earned.prizes:
        columns = [_decorated(column, prize) for column in columns]
        award, seat = prize.award, prize.seat
        banner = Banner(award.title, prize.reason, prize.line, award.icon, AMBER, seat, names[seat])
        slides.append(Slide(banner, columns, sound="reveal"))
    for seat, fall in earned.records:
        banner = _record_banner(fall)._replace(seat=seat, name=names[seat])
        slides.append(
            Slide(banner, columns, 4.5, "streak_6", confetti=fall.all_time, unmissable=True)
        )
    if evening.games > 1:
        over = f"After {counted(evening.games, 'game')}"
        banner = Banner("Tonight’s standings", over, _who_leads(evening), "star", BLUE)
        slides.append(Slide(banner, _standings(evening), 6, "round", spotlight=False))
    return [*slides, Slide(headline, columns, spotlight=False)] if slides[1:] else slides


def of_an_evening(evening: Evening) -> list[Slide]:
    """Return an opening, a slide for each of the latest games, and last the champion."""
    standings = evening.standings()
    line = f"{counted(evening.games, 'game')}, and here is how the night went"
    opening = Banner("Last call!", "The evening’s recap", line, "logo", VIOLET)
    champions = [one for one in standings if one.won]
    names = _listed([one.name for one in champions])
    title = "Tonight’s champion" if len(champions) == 1 else "Tonight’s champions"
    line = f"With {counted(champions[0].score, 'star')}"
    drumroll = Banner(title, "And finally", line, "crown")
    if len(champions) == 1:
        drumroll = drumroll._replace(seat=champions[0].seat, name=names)
    crowned = f"{names} {'is champion' if len(champions) == 1 else 'are champions'}!"
    last = Banner(crowned, "Tonight", "Thanks for playing. Get home safe.", "trophy")
    return [
        Slide(opening, sound="ring"),
        *_past_games(evening),
        Slide(drumroll, seconds=3, sound="roll"),
        Slide(
            last._replace(colour=_colour(standings)),
            _standings(evening),
            sound="win",
            spotlight=False,
            confetti=True,
        ),
    ]


def record_news(fall: Fall) -> str:
    return "New table record!" if fall.all_time else "Best this month!"


def _record_banner(fall: Fall) -> Banner:
    record, beaten = fall.record, fall.beaten
    line = f"{record.figure} {record.unit}"
    if beaten:
        line += f". It was {beaten.figure}" + (f", by {beaten.name}" if beaten.name else "")
    over = f"{record.title} · {presets.TITLES[record.preset]}"
    return Banner(record_news(fall), over, line, "trophy", GREEN)


def _past_games(evening: Evening) -> Iterator[Slide]:
    first = evening.games - len(evening.played) + 1
    for number, played in enumerate(evening.played, first):
        if played.game in registry.PACKAGES and played.placings:
            yield _past_game(number, played)


def _past_game(number: int, played: Played) -> Slide:
    poster, winners = registry.poster(played.game), [p.name for p in played.placings if p.won]
    leaders = [placing.name for placing in played.placings if placing.place == 1]
    title = f"{_listed(winners)} won" if winners else f"{_listed(leaders)} came top"
    over = f"Game {number} · {poster.title}"
    banner = Banner(title, over, played.highlight, poster.icon, poster.colour)
    return Slide(banner, [Column(one, played.unit) for one in played.placings], 4, "flip")


def _standings(evening: Evening) -> list[Column]:
    columns = []
    for placing in evening.standings():
        wins = evening.players[placing.seat].wins
        columns.append(Column(placing, "stars", counted(wins, "win") if wins else ""))
    return columns


def _decorated(column: Column, prize: Prize) -> Column:
    if column.placing.seat != prize.seat or column.award:
        return column
    return column._replace(award=prize.award.title, icon=prize.award.icon)


def _who_wins(placings: Sequence[Placing]) -> str:
    names = [placing.name for placing in placings if placing.won]
    if len(names) > 2:
        return f"{len(names)} share the win!"
    return f"{_listed(names)} {'win' if names[1:] else 'wins'}!" if names else "That’s the game"


def _who_leads(evening: Evening) -> str:
    names = [one.name for one in evening.standings() if one.won]
    return f"{_listed(names)} {'lead' if names[1:] else 'leads'} the night" if names else ""


def _listed(names: Sequence[str]) -> str:
    return " and ".join(names) if len(names) <= 2 else f"{len(names)} players"


def _colour(placings: Sequence[Placing]) -> Colour:
    winners = [placing.seat for placing in placings if placing.won]
    return seat_colour(winners[0]) if len(winners) == 1 else INK
