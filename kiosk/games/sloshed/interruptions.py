"""This module builds the menu that the red button opens, for interrupting a story.

No move is played until the last press, so a player who is in the menu delays nobody else.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from engines.moves import Move, Offer, Refusal
from engines.sloshed.actions import Guessable
from engines.sloshed.view import View
from kiosk.controls.prompt import CHOOSE, Prompt, Verb
from kiosk.draw.panel import Card
from kiosk.draw.theme import AMBER
from kiosk.games.host import Host
from kiosk.games.sloshed.choices import ROWS, SECRET, SINS, how_many
from kiosk.games.sloshed.wording import Wording, pennies, reason
from kiosk.sheets.menu import Menu, Row
from kiosk.sheets.questions import Confirm
from kiosk.sheets.sheet import Sheet

_LISTENERS = ("insult", "correct", "guess_secret", "accuse", "claim_named", "argue", "vote")
_TELLERS = ("name", "guess_secret", "accuse", "argue", "vote")
_GROUPS = {"argue": ("dispute", "take_over", "settle_fact"), "vote": ("rules_vote", "end_vote")}


class _Menu(Menu):
    timeout = 15.0

    def prompt(self) -> Prompt:
        """Makes green a race, so that if two players interrupt at once, the earlier press wins."""
        prompt = super().prompt()
        return prompt.but(ok=replace(prompt.ok, races=True)) if prompt.ok else prompt


class Interruptions:
    """Opens the menus for interrupting or guessing, and knows which seats have one open."""

    def __init__(self, host: Host[View], say: Wording) -> None:
        self._host, self._say = host, say
        self._menus: dict[int, Sheet] = {}

    def is_choosing(self, seat: int) -> bool:
        return seat in self._menus and self._menus[seat].stack.top is not None

    def open(self, seat: int) -> None:
        story = self._host.match.view().story
        self._open(
            self._menu(seat, "Butt in", _TELLERS if story and story.teller == seat else _LISTENERS)
        )

    def open_guess(self, seat: int) -> None:
        self._open(self._targets(seat, "guess_secret"))

    def _open(self, sheet: Sheet) -> None:
        moment, had_rows = self._moment(), sheet.alive
        sheet.alive = lambda: self._moment() == moment and had_rows()
        self._menus[sheet.seat] = sheet
        self._host.open(sheet)

    def _moment(self) -> object:
        """Returns a value that changes when the phase, open action, story or teller does.

        An open menu closes when it changes, because its player may be needed for what comes next.
        """
        view = self._host.match.view()
        return view.phase, view.action, view.story and (view.story.number, view.story.teller)

    def _menu(self, seat: int, title: str, kinds: Iterable[str]) -> Menu:
        def rows() -> list[Row]:
            if not self._host.match.offer(seat, "insult"):
                return []
            return [self._row(seat, kind) for kind in kinds]

        return _Menu(seat, title, rows)

    def _group(self, seat: int, group: str) -> Menu:
        """Returns the submenu for a group of moves, opened on the first row that is allowed."""
        menu = self._menu(seat, ROWS[group].title, _GROUPS[group])
        if row := next((row for row in menu.rows() if not row.barred), None):
            menu.point_at(row.id)
        return menu

    def _row(self, seat: int, kind: str) -> Row:
        row = ROWS[kind]
        if kind in _GROUPS:
            return row._replace(opens=partial(self._group, seat, kind))
        offer = self._host.match.offer(seat, kind)
        assert offer
        if offer.barred:
            return row._replace(barred=self._why_not(seat, offer.barred))
        if kind == "correct":
            detail = "Say your change. The teller takes the bid, or pays you more."
            return row._replace(
                opens=partial(how_many, self._host, offer, Verb("bid", "Bid"), detail)
            )
        if offer.spared or len(offer.targets) > 1 or kind in ("name", "guess_secret", "accuse"):
            return row._replace(opens=partial(self._targets, seat, kind), verb=CHOOSE)
        move = offer.move(target=offer.targets[0]) if offer.targets else offer.move()
        # An insult is not marked as costly, because it must be quick, and it costs nothing unless
        # the teller takes offence.
        return row._replace(do=partial(self._host.play, move), costly=kind != "insult")

    def _why_not(self, seat: int, refusal: Refusal) -> str:
        if refusal.code != "not_named":
            return reason(refusal)
        if self._host.match.open_offer(seat, "claim_named"):
            return f"Are you in this story? Choose “{ROWS['claim_named'].title}” first"
        return f"Nobody is in your story. Choose “{ROWS['name'].title}” first"

    def _targets(self, seat: int, kind: str) -> Menu:
        host, offer = self._host, self._host.match.offer(seat, kind)
        assert offer

        def row(target: int) -> Row:
            player, move = host.match.view().players[target], offer.move(target=target)
            row = Row("", player.name, detail=ROWS[kind].detail, icon=ROWS[kind].icon)
            if kind == "guess_secret":
                detail = f"Guess about them? They hold {pennies(player.pennies)}."
                return row._replace(detail=detail, opens=partial(self._guesses, seat, target))
            if kind == "accuse":
                return row._replace(
                    opens=partial(
                        self._confirm, move, Verb("accuse", "Accuse"), self._accusation_card
                    )
                )
            verb = Verb("name", "Name") if kind == "name" else ROWS[kind].verb
            return row._replace(do=partial(host.play, move), verb=verb, costly=True)

        return host.targets(offer, ROWS[kind].title, row, reason)

    def _guesses(self, seat: int, target: int) -> Menu:
        match = self._host.match

        def guess(row: Row, offer: Offer | None) -> Row:
            assert offer
            ask = partial(
                self._confirm, offer.move(target=target), Verb("guess", "Guess"), self._guess_card
            )
            return row._replace(opens=ask, barred=reason(offer.spared.get(target)))

        def rows() -> list[Row]:
            whole = match.open_offer(seat, "guess_secret")
            if whole is None or target not in whole.targets:
                return []
            sins = (guess(row, match.offer(seat, "guess_sin", row.id)) for row in SINS)
            return [guess(SECRET, whole), *sins]

        return Menu(seat, "Guess", rows)

    def _confirm(self, move: Move, verb: Verb, card: Callable[[Move], Card]) -> Sheet:
        """Returns a sheet that asks before playing `move`. It closes if the stakes change."""
        host, shown = self._host, card(move)

        def alive() -> bool:
            offer = host.match.offer(move.seat, move.kind, move.choice)
            return bool(offer and not offer.refuses(move) and card(move) == shown)

        ask = Confirm(move.seat, shown, verb, partial(host.play, move))
        ask.alive = alive
        return ask

    def _guess_card(self, move: Move) -> Card:
        players = self._host.match.view().players
        about: Guessable = "sin" if move.choice else "secret"
        win, lose = players[move.target].stakes[about], players[move.seat].stakes[about]
        title = self._say.snug(f"{{}}: {move.choice or 'the secret'}?", move.target)
        detail = f"Right: you win {pennies(win)}.\nWrong: you pay {pennies(lose)}."
        return Card(title, detail, icon=move.choice or "lock", colour=AMBER)

    def _accusation_card(self, move: Move) -> Card:
        players = self._host.match.view().players
        detail = f"Guilty: they lose all {players[move.target].pennies}.\n"
        if len([one for one in players.values() if not one.late]) > 2:
            detail += f"Cleared: you pay them all your {players[move.seat].pennies}."
        else:
            detail += "They admit it, or it is dropped."
        return Card(self._say.snug("Accuse {}?", move.target), detail, icon="gavel", colour=AMBER)
