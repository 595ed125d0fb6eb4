"""Says which seats are out, and why."""

from collections.abc import Mapping

from hardware.driver import SHARED
from kiosk.cabinet.model import Cabinet


def sentences(outages: Mapping[int, str], cabinet: Cabinet) -> list[str]:
    """One sentence for each cause, which names the seats that have that cause."""
    seats_by_cause: dict[str, list[int]] = {}
    for seat, cause in sorted(outages.items()):
        seats_by_cause.setdefault(cause, []).append(seat)
    return [f"{_who(seats, cabinet)} out: {cause}" for cause, seats in seats_by_cause.items()]


def _who(seats: list[int], cabinet: Cabinet) -> str:
    numbers = [str(seat) for seat in seats if seat != SHARED]
    if not numbers:
        return "The panel is" if cabinet.shared_panel else "The table button is"
    return f"Seat {numbers[0]} is" if len(numbers) == 1 else f"Seats {', '.join(numbers)} are"
