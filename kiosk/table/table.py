"""This module defines `Table`, which holds the state that every scene shares."""

import math
from dataclasses import replace
from typing import NamedTuple

from engines.chance import Chance
from engines.model import DrinkOwed
from hardware.driver import PANEL, Button
from kiosk.base.sound import Speaker
from kiosk.base.timing import Timing
from kiosk.cabinet.settings import Settings
from kiosk.controls.devices import COLOUR_NAMES, Devices
from kiosk.controls.keyboard import KEY_NAMES
from kiosk.controls.prompt import Prompt
from kiosk.controls.race import Margin
from kiosk.controls.shared import SharedPanel
from kiosk.draw.panel import Panel
from kiosk.draw.theme import BLUE, RED
from kiosk.draw.widgets import Chip
from kiosk.evening.group import Group
from kiosk.evening.ledger import Serving
from kiosk.evening.players import Evening, Player, Strength
from kiosk.evening.saves import Saves
from kiosk.evening.servings import Servings
from kiosk.evening.terms import Terms
from kiosk.sheets.sheet import Sheet, Stack
from kiosk.table.invitation import Invitation
from kiosk.table.name_offers import NameOffers
from kiosk.table.scene import Scene

#: While someone is unwell, the evening ends by itself only after this long without a press.
_UNWELL_IDLE_SECONDS = 6 * 3600.0
_ANNOUNCEMENT_SECONDS = 5.0


class Announcement(NamedTuple):
    text: str = ""
    icon: str = ""
    at: float = -math.inf
    #: The seat that it is about, if any.
    seat: int = 0

    @property
    def ends_at(self) -> float:
        return self.at + _ANNOUNCEMENT_SECONDS


class Table:
    """The current scene, with the time, settings, players and open sheets that all scenes use."""

    scene: Scene

    def __init__(
        self, settings: Settings, time: Timing, saves: Saves, speaker: Speaker, chance: Chance
    ) -> None:
        self.time = time
        self.saves = saves
        self.speaker = speaker
        self.chance = chance
        self.group = Group(saves.evening)
        self._servings = Servings()
        self.shared = SharedPanel()
        self.devices = Devices()
        self.invitation = Invitation()
        self._name_offers = NameOffers(time)
        #: The whole table's sheets, which pause the scene.
        self.pause = Stack(time)
        #: How narrowly the latest race between buttons was won.
        self.margin: Margin | None = None
        self.announcement = Announcement()
        #: Whether the latest press came from a keyboard. If so, the buttons show their keys.
        self.keyboard = False
        #: Whether an unexpected error is raised, instead of being handled by the fail-safe.
        self.strict = False
        self.quitting = False
        #: The names of players who have left, by seat, because the stage may still mention them.
        self._leavers: dict[int, str] = {}
        self.sheets: dict[int, Stack] = {}
        self.configure(settings)

    @property
    def evening(self) -> Evening:
        """The players and their choices, for reading only. Change them through `group`."""
        return self.group.evening

    @property
    def terms(self) -> Terms:
        """The house's terms for drinks, with the names of the buttons that the players have."""
        if not (self.keyboard or self.devices.gamepads):
            return self._terms
        return self._terms._replace(buttons=tuple(self.button_name(0, button) for button in PANEL))

    @property
    def sofa(self) -> bool:
        """Whether people watch an upright screen, and no seat has buttons of its own."""
        settings = self.settings
        return self.shared.in_use and not settings.flat and not settings.has_seat_buttons

    @property
    def keyboard_is_taken(self) -> bool:
        """Whether someone with no buttons plays from the keyboard, at a cabinet that has buttons.

        The keyboard is then theirs. Otherwise it stands in for everybody's buttons, until one of
        those is pressed.
        """
        if not (self.keyboard and (wired := self.settings.wired_seats)):
            return False
        return any(not (s in wired or self.devices.plays_with(s)) for s in self.evening.people)

    def configure(self, settings: Settings) -> None:
        self.settings = settings
        self._terms = settings.terms
        self.seats = settings.seats
        self.sheets = {seat: self.sheets.get(seat) or Stack(self.time) for seat in self.seats}
        self.speaker.volume = settings.cabinet.sound.volume
        self.speaker.output = settings.cabinet.sound.output

    def switch_phones(self, *, on: bool) -> None:
        """Switch phones on or off. Whoever has a seat that only a phone could play then leaves."""
        settings = replace(self.settings, phones=on)
        for seat in self.evening.players.keys() - set(settings.seats):
            self.leave(seat)
        self.pause.clear()  # The table's menu was made for the seats that there were.
        self.configure(settings)

    def open(self, sheet: Sheet) -> None:
        """Open a sheet, which takes over the buttons of the seat that it belongs to."""
        self.sheets[sheet.seat].open(sheet)

    def announce(self, text: str, icon: str = "", seat: int = 0) -> None:
        """Show a line to everyone for a few seconds, without pausing anything.

        On a flat table it also shows on the panel of the `seat` that it is about.
        """
        self.announcement = Announcement(text, icon, self.time.now, seat)

    def prompt(self, seat: int) -> Prompt:
        if sheet := self.pause.top or self.sheets[seat].top:
            prompt = sheet.prompt_for(seat)
            # What a phone's player types goes through their phone, and not through the keyboard.
            return prompt.but(typist=None) if self.devices.plays_by_phone(seat) else prompt
        return self.scene.prompt(seat)

    def serving(self, owed: DrinkOwed) -> Serving:
        """Return what a player is told to drink. Nothing is counted against their pace limit."""
        player = self.evening.players[owed.seat]
        return self._servings.serve(owed, player, self.terms, self.saves.running_time())

    def review_drinks(self) -> None:
        """Take back all that tells a player to drink, if they have since stopped drinking."""
        if reworded := self._servings.review(self.evening, self.terms, self.saves.running_time()):
            self.announcement = Announcement()
            self.scene.withdraw(reworded)

    def deserted(self, seconds: float, since: float) -> bool:
        """Whether nobody has pressed for so long that the group has probably gone home.

        People who are looking after someone press nothing, and ending their evening would forget
        who is unwell. So the table then waits for hours.
        """
        unwell = any(player.drinks == "none" for player in self.evening.players.values())
        return self.time.idle_for(_UNWELL_IDLE_SECONDS if unwell else seconds, since)

    def free_seats(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.evening.players]

    def name(self, seat: int) -> str:
        player = self.evening.players.get(seat)
        return player.name if player else self._leavers.get(seat, f"Seat {seat}")

    def is_bot(self, seat: int) -> bool:
        player = self.evening.players.get(seat)
        return bool(player and player.bot)

    def shares_panel(self, seat: int) -> bool:
        """Whether this seat is played from the keyboard or the cabinet's one shared panel."""
        return self.shared.in_use and not self.has_own_input(seat)

    def at_keyboard(self, seat: int) -> bool:
        return self.keyboard and not self.has_own_input(seat)

    def has_own_input(self, seat: int) -> bool:
        """Whether the keyboard and the shared panel leave this seat alone."""
        if self.devices.plays_with(seat):
            return True
        return seat in self.settings.wired_seats and self.keyboard_is_taken

    def button_name(self, seat: int, button: Button) -> str:
        """What a hint should call a button for this seat's player: "green", "Enter" or "A".

        Seat 0 stands for everyone, whose buttons may differ: "Enter or A".
        """
        if not seat and (people := self.evening.people):
            return " or ".join(dict.fromkeys(self.button_name(one, button) for one in people))
        if device := self.devices.plays_with(seat):
            return device.button_names[button]
        return KEY_NAMES[button] if self.at_keyboard(seat) else COLOUR_NAMES[button]

    def seat_to_name(self) -> int | None:
        """The seat that would be named if someone began to type now."""
        if not self.keyboard or self.pause.top or any(s.top for s in self.sheets.values()):
            return None
        invited = self._name_offers.open_to(self.evening, self.scene)
        return next((seat for seat in invited if not self.devices.has_own(seat)), None)

    def sit(self, seat: int, bot: Strength | None = None, name: str = "") -> None:
        """Seat a newcomer. With no `name`, they are given one."""
        player = self.evening.newcomer(seat, self.chance, bot)
        self.group.seat(player.but(name=name) if name else player)
        if self.at_keyboard(seat) and not bot:
            self._name_offers.make(self.evening.players[seat], self.scene)
        if news := self.scene.admit(seat):
            self.announce(news, "join", seat)

    def leave(self, seat: int) -> None:
        self.scene.dismiss(seat)
        self.sheets[seat].clear()
        self._leavers[seat] = self.name(seat)
        self.announce(f"{self.name(seat)} has left the table", "leave")
        self.group.unseat(seat)
        self.devices.forget(seat)

    def quit(self) -> None:
        """Ask the main loop to stop."""
        self.quitting = True

    def panel(self, seat: int) -> Panel:
        """A seat's panel, before any scene has added to it."""
        if (player := self.evening.players.get(seat)) is None:
            return Panel("Empty seat", faded=True)
        return Panel(player.name, chips=self._chips(player), icon="bot" if player.bot else "")

    def _chips(self, player: Player) -> tuple[Chip, ...]:
        if player.drinks == "none":
            return (Chip("Resting", RED, "first_aid"),)
        if player.drinks == "soft" and not self.terms.dry:
            return (Chip("Soft", BLUE, "soft_drink"),)
        return ()
