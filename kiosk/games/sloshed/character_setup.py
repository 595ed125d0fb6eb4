"""This module lets a player make their character.

They can take the one that was dealt with a press of green, or change any part of it first.
"""

from collections.abc import Callable, Iterator
from functools import partial

from engines.moves import Offer
from engines.sloshed.view import View
from kiosk.controls.prompt import DARK, Action, Prompt, Verb
from kiosk.games.host import Host
from kiosk.games.sloshed.wording import reason
from kiosk.sheets.letters import Typing
from kiosk.sheets.menu import Menu, Row
from kiosk.sheets.sheet import Sheet

_PLAIN = {
    "swap_secret": Row(
        "swap_secret",
        "New secret",
        None,
        "Swap yours for another from the deck.",
        icon="shuffle",
        verb=Verb("swap", "Swap"),
    ),
    "use_paper": Row(
        "use_paper",
        "Paper secret",
        None,
        "Write your own, with its sin. The table never sees it.",
        icon="pencil",
    ),
}


class CharacterSetup:
    """Builds the prompt and the menus for a player who is making their character."""

    def __init__(self, host: Host[View]) -> None:
        self._host = host

    def prompt(self, seat: int, reminder: str) -> Prompt:
        host, match = self._host, self._host.match
        if undo := match.open_offer(seat, "not_ready"):
            wait = Action(
                "Wait", partial(host.play, undo.move()), id="wait", costly=True, personal=True
            )
            return Prompt("ready", call=wait, words=reminder)
        ready, again = match.offer(seat, "ready"), match.open_offer(seat, "deal_again")
        if ready is None or again is None:
            return DARK
        go = Action("Ready", partial(host.play, ready.move()), id="ready", costly=True, sound="sit")
        change = partial(host.open, Menu(seat, "Your character", lambda: list(self._rows(seat))))
        return Prompt(
            "dress",
            ok=None if ready.barred else go,
            left=Action("Redeal", partial(host.play, again.move()), id="redeal", sound="flip"),
            # A shared panel belongs to the teller during a story. For a latecomer the action is
            # therefore personal, which makes the panel ask whose press it was.
            call=Action("Change", change, id="change", personal=seat not in match.waiting),
            words=reason(ready.barred) or reminder or "Press green when you are ready",
        )

    def _rows(self, seat: int) -> Iterator[Row]:
        match = self._host.match
        if (rename := match.open_offer(seat, "edit_name")) is None:
            return
        for kind, row in _PLAIN.items():
            if offer := match.offer(seat, kind):
                play = partial(self._host.play, offer.move())
                yield row._replace(do=play, barred=reason(offer.barred))
        typing = self._typing(rename, "Character’s name")
        yield Row(
            "name",
            "Name",
            None,
            "Give your character another.",
            icon="tag",
            verb=Verb("edit", "Edit"),
            opens=typing,
        )
        reactions = partial(Menu, seat, "Reactions", partial(self._reactions, seat))
        detail = "Six ways to take an insult. A die picks one."
        yield Row(
            "reactions",
            "Reactions",
            None,
            detail,
            icon="insult",
            verb=Verb("look", "Look"),
            opens=reactions,
        )

    def _reactions(self, seat: int) -> list[Row]:
        match = self._host.match
        offers = match.offers(seat, "edit_reaction")
        return [
            Row(
                f"reaction:{offer.choice}",
                f"Roll a {offer.choice}",
                detail=match.view().players[seat].reactions[face],
                icon="insult",
                verb=Verb("edit", "Edit"),
                opens=self._typing(offer, f"Reaction {offer.choice}", stay=True),
            )
            for face, offer in enumerate(offers)
        ]

    def _typing(self, offer: Offer, title: str, *, stay: bool = False) -> Callable[[], Sheet]:
        def done(text: str) -> None:
            self._host.play(offer.move(text=text))

        return partial(Typing, offer.seat, title, offer.text_limit, done, stay=stay)
