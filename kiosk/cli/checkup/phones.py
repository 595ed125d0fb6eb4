"""This module checks that guests' phones can reach the table."""

from collections.abc import Iterator

from kiosk.base.status import Status
from kiosk.cabinet import Cabinet
from kiosk.cli.checkup.finding import Finding

_WHAT_TO_TRY = (
    "Put the phone on the same Wi-Fi, and not a guest network, which keeps devices apart. Turn off "
    "its mobile data and any VPN. Let the port through this machine's firewall."
)


def phones(cabinet: Cabinet | None, seen: Status | None) -> Iterator[Finding]:
    if seen and seen.phones_trouble:
        yield Finding("FAIL", seen.phones_trouble, "Buttons still work. See docs/phones.md.")
    elif seen and seen.phones_address and seen.phones_reached:
        yield Finding("ok", f"A phone has got through to {seen.phones_address}.")
    elif seen and seen.phones_address:
        text = f"Listening on {seen.phones_address}, but no phone has got through yet."
        yield Finding("warn", text, _WHAT_TO_TRY + _other_addresses(seen.phones_address))
    elif not seen and cabinet and cabinet.phones.enabled:
        yield Finding("ok", "Phones are on. Ask again while the table runs, to see if they get in.")
    else:
        yield Finding("ok", "Phones are off, so no port is open.")


def _other_addresses(in_use: str) -> str:
    from kiosk.phones.addresses import local_addresses

    others = [address for address in local_addresses() if address != in_use.partition(":")[0]]
    return f" Or try --phones-address with {' or '.join(others)}." if others else ""
