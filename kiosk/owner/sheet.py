"""What some of the owner's sheets need that a guest's never does."""

from hardware.driver import Lamps
from kiosk.draw.canvas import Painter
from kiosk.sheets.sheet import Sheet


class OwnerSheet(Sheet):
    def screen(self) -> Painter | None:
        """Drawn in place of the stage and every panel."""
        return None

    def lamps(self) -> Lamps | None:
        """Lit in place of what can be pressed."""
        return None
