"""This module has the base class of the lobby and results scenes."""

from kiosk.draw.panel import Panel
from kiosk.table.scene import Navigator, Scene
from kiosk.table.table import Table

#: Outside a game, this long without a press ends the evening.
IDLE_SECONDS = 600.0


class BetweenGames(Scene):
    """A scene that shows each player's wins, and ends the evening if nobody presses for long."""

    def __init__(self, table: Table, navigator: Navigator) -> None:
        self.table, self.navigator = table, navigator
        self.began_at = table.time.now

    def tick(self) -> None:
        if self.table.deserted(IDLE_SECONDS, self.began_at):
            self.navigator.new_group()

    def panel(self, seat: int) -> Panel:
        plain, player = self.table.panel(seat), self.table.evening.players.get(seat)
        if player is None or not any(one.wins for one in self.table.evening.players.values()):
            return plain
        return plain.but(score=str(player.wins), unit="win" if player.wins == 1 else "wins")
