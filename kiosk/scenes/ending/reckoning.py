"""This module works out what a finished game earned: its places, its awards and any records."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from engines.model import Seat
from kiosk.evening import standings
from kiosk.evening.match import AnyMatch
from kiosk.evening.record_book import Fall, Record, RecordBook
from kiosk.evening.standings import Placing, Played
from kiosk.games import awards
from kiosk.games.awards import Figures, Prize
from kiosk.games.game import Game
from kiosk.games.stage import Stage
from kiosk.store import Change
from kiosk.table.table import Table


class NewRecord(NamedTuple):
    seat: Seat
    fall: Fall


class Reckoning(NamedTuple):
    placings: tuple[Placing, ...]
    prizes: list[Prize]
    records: list[NewRecord]


def reckon(table: Table, game: Game, match: AnyMatch, stage: Stage[Any]) -> Reckoning:
    """Work out what a finished game earned. This changes nothing."""
    assert match.outcome
    names = {seat: stage.player_name(seat) for seat in match.outcome.scores}
    placings = standings.of_game(match.outcome, names)
    figures = awards.figures_of(match, [placing.seat for placing in placings])
    players = table.evening.players
    people = [s for s in figures if s in players and players[s].is_a_person]
    prizes = awards.share_out(game.awards, figures, people)
    return Reckoning(placings, prizes, list(_new_records(table, game, match, figures)))


def enter(table: Table, match: AnyMatch, unit: str, earned: Reckoning) -> list[Change]:
    """Add a finished game to the evening, and return the changes to the record book.

    The caller saves those with the game's last move, so that a power cut keeps all of it or none.
    """
    for placing in earned.placings:
        if placing.seat not in match.feats.vacated:
            table.group.count_place(placing.seat, placing.place)
    for seat, fall in earned.records:
        table.group.offer_to_sign(seat, fall.record.id)
    # A game may call its players by their characters' names, but the recap does not.
    placings = tuple(one._replace(name=table.name(one.seat)) for one in earned.placings)
    highlight = _highlight(table, earned)
    table.group.count_game(
        Played(game=match.engine.id, unit=unit, placings=placings, highlight=highlight)
    )
    new = [fall.record for _, fall in earned.records]
    return [*RecordBook(table.saves.store).entering(new)] if new else []


def _new_records(
    table: Table, game: Game, match: AnyMatch, figures: Figures
) -> Iterator[NewRecord]:
    if not (table.settings.cabinet.records.enabled and match.preset and match.feats.among_people):
        return
    book = RecordBook(table.saves.store)
    for award in (award for award in game.awards if award.record_unit):
        for best in awards.contenders(award, figures)[:1]:
            record = Record(
                game=match.engine.id,
                preset=match.preset,
                feat=award.feat,
                merit=award.merit(best.figure),
                title=award.reason,
                figure=award.record_figure(best.figure),
                unit=award.record_unit,
                game_id=match.id,
            )
            if fall := book.challenge(record):
                yield NewRecord(best.seat, fall)


def _highlight(table: Table, earned: Reckoning) -> str:
    for seat, fall in earned.records:
        if fall.all_time:
            return f"{table.name(seat)} set a table record: {fall.record.title.lower()}"
    for prize in earned.prizes[:1]:
        return f"{prize.award.title} went to {table.name(prize.seat)}"
    return ""
