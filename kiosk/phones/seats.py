"""This module remembers which phone holds which seat, for one evening and through restarts."""

import logging
import secrets
from typing import Literal

from pydantic import Field

from engines.model import Model, Seat
from kiosk.controls.devices import Device
from kiosk.store import PutDocument
from kiosk.table.table import Table

log = logging.getLogger(__name__)

DOCUMENT = "phones"

Kind = Literal["phone", "paired phone"]


class _Held(Model):
    seat: Seat
    kind: Kind


class _Saved(Model):
    #: The secret in the QR code. 72 bits keep the code small enough to scan across a room.
    key: str = Field(default_factory=lambda: secrets.token_urlsafe(9))
    port: int = Field(default=0, ge=0, le=65535)
    #: By the hash of each phone's token. A seat is never held by a name.
    held: dict[str, _Held] = Field(default_factory=dict)


class PhoneSeats:
    """The seats that phones hold. It keeps `Table.devices` and the store in step with them."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._saved = _read(table.saves.store.document(DOCUMENT))
        self._had_players = bool(table.evening.players)
        for held in self._saved.held.values():
            table.devices.phones[held.seat] = Device(held.kind)
        self.tidy()

    @property
    def key(self) -> str:
        return self._saved.key

    @property
    def port(self) -> int:
        """The port that was last listened on, or zero."""
        return self._saved.port

    @property
    def by_phone(self) -> dict[str, Seat]:
        return {phone: held.seat for phone, held in self._saved.held.items()}

    def give(self, phone: str, seat: Seat, kind: Kind) -> None:
        """Give a seat to a phone, in place of any phone that held it."""
        others = {one: held for one, held in self._saved.held.items() if held.seat != seat}
        self._table.devices.phones[seat] = Device(kind)
        self._save(self._saved.but(held=others | {phone: _Held(seat=seat, kind=kind)}))

    def note_port(self, port: int) -> None:
        self._save(self._saved.but(port=port))

    def tidy(self) -> None:
        """Forget the phones of players who have gone. When the evening ends, change the key."""
        players, devices = self._table.evening.players, self._table.devices.phones
        people = {seat for seat, player in players.items() if player.is_a_person}
        held = {
            p: one for p, one in self._saved.held.items() if one.seat in people & devices.keys()
        }
        for seat in devices.keys() - {one.seat for one in held.values()}:
            del devices[seat]
        if self._had_players and not players:
            self._save(_Saved(port=self.port))
        elif held != self._saved.held:
            self._save(self._saved.but(held=held))
        self._had_players = bool(players)

    def forget_all(self) -> None:
        self._table.devices.phones.clear()
        self._table.saves.store.write(PutDocument(DOCUMENT, None))

    def _save(self, saved: _Saved) -> None:
        self._saved = saved
        self._table.saves.store.write(PutDocument(DOCUMENT, saved.model_dump_json()))


def any_are_saved(table: Table) -> bool:
    return bool(_read(table.saves.store.document(DOCUMENT)).held)


def _read(document: str | None) -> _Saved:
    try:
        return _Saved.model_validate_json(document or "{}")
    except ValueError:
        log.error("The saved list of phones cannot be read, so they must ask for their seats again")
        return _Saved()
