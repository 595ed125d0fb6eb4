"""All of a cabinet's drivers, as one."""

from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from operator import attrgetter

from hardware.driver import Control, Driver, Edge, Lamps


class Rig:
    def __init__(self, drivers: Iterable[Driver]) -> None:
        self.drivers = tuple(drivers)

    def feed(self, event: object) -> None:
        """Hand a pygame event to the drivers that read their buttons that way."""
        for driver in self.drivers:
            if hasattr(driver, "feed"):
                driver.feed(event)

    def poll(self) -> list[Edge]:
        edges: list[Edge] = []
        for driver in self.drivers:
            edges += driver.poll()
        return sorted(edges, key=attrgetter("at")) if edges else edges

    def held(self) -> list[Control]:
        """The contacts that are closed, by the drivers that can tell without an edge."""
        return [
            each for driver in self.drivers if hasattr(driver, "held") for each in driver.held()
        ]

    def joysticks(self) -> set[int]:
        """The instance ids of the joysticks that the drivers have taken as their own."""
        drivers = (driver for driver in self.drivers if hasattr(driver, "joysticks"))
        return {each for driver in drivers for each in driver.joysticks()}

    def light(self, lamps: Lamps) -> None:
        for driver in self.drivers:
            driver.light(lamps)

    def outages(self) -> Mapping[int, str]:
        return {seat: why for driver in self.drivers for seat, why in driver.outages().items()}

    def close(self) -> None:
        """Close every driver, even if one fails."""
        with ExitStack() as closing:
            for driver in self.drivers:
                closing.callback(driver.close)
