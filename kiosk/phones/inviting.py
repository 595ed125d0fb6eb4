"""This module keeps the big screen's invitation up to date, with its QR codes."""

import sys
from functools import lru_cache

import segno
from segno.helpers import make_wifi_data

from kiosk.draw.qr import QrCode
from kiosk.phones.mailbox import Listening, Mailbox
from kiosk.table.invitation import Invitation
from kiosk.table.table import Table

#: If no request at all has arrived after this long, something may be in the way.
QUIET_SECONDS = 45.0
ADVICE = "Not opening? Use the same Wi-Fi, not a guest one. Turn off VPNs and mobile data."


class Inviting:
    def __init__(self, table: Table, mailbox: Mailbox) -> None:
        self._table, self._mailbox = table, mailbox
        self._url, self._since = "", table.time.now

    def tick(self, key: str) -> None:
        table, listening = self._table, self._mailbox.listening
        url = join_url(listening, key) if listening.host else ""
        if url != self._url:
            self._url, self._since = url, table.time.now
            if url:
                print(f"Phones join at {url}", file=sys.stderr, flush=True)
        if not url:
            table.invitation = Invitation(advice=listening.trouble)
            return
        wifi = table.settings.cabinet.phones
        security = "WPA" if wifi.wifi_password else None
        joins = make_wifi_data(wifi.wifi_name, wifi.wifi_password or None, security)
        unreached = not self._mailbox.reached and table.time.reached(self._since + QUIET_SECONDS)
        table.invitation = Invitation(
            code=_qr_code(url),
            url=url,
            wifi_code=_qr_code(joins) if wifi.wifi_name else (),
            wifi_name=wifi.wifi_name,
            advice=ADVICE if unreached else "",
        )


def join_url(listening: Listening, key: str) -> str:
    """The key is in the fragment, which a browser neither sends nor passes on to another site."""
    return f"http://{listening.host}:{listening.port}/#{key}"


@lru_cache(maxsize=2)
def _qr_code(text: str) -> QrCode:
    return tuple(bytes(row) for row in segno.make_qr(text, error="l").matrix)
