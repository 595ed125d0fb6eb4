"""This module holds the menu rows for everything that a player can do during a story."""

from engines.moves import Offer
from engines.sloshed.view import View
from hardware.driver import Button
from kiosk.controls.prompt import Verb
from kiosk.draw.panel import Card
from kiosk.draw.theme import AMBER, BLUE, GREEN, RED, VIOLET
from kiosk.games.host import Host
from kiosk.games.sloshed.props import COPPER
from kiosk.games.sloshed.wording import pennies
from kiosk.sheets.menu import Row
from kiosk.sheets.questions import Amount

_ROWS = (
    Row(
        "insult",
        "Insult",
        detail="Say it aloud. If they take offence, you roll for the story.",
        icon="insult",
        colour=RED,
        verb=Verb("insult", "Insult"),
    ),
    Row(
        "name",
        "Name a friend",
        detail="Put them in your story. They may then argue with it.",
        icon="tag",
        colour=BLUE,
    ),
    Row(
        "correct",
        "Correct",
        detail="Bid pennies to change one detail of the story.",
        icon="pencil",
        colour=COPPER,
    ),
    Row(
        "guess_secret",
        "Guess",
        detail="Name someone’s sin or secret. Whoever loses pays.",
        icon="eye",
        colour=GREEN,
    ),
    Row(
        "accuse",
        "Accuse",
        detail="Say that their hints are false or missing.",
        icon="gavel",
        colour=AMBER,
    ),
    Row(
        "claim_named",
        "I was named",
        detail="You are in this story, so you may argue with it.",
        icon="tag",
        colour=BLUE,
        verb=Verb("claim", "Claim"),
    ),
    Row(
        "argue",
        "Argue",
        detail="Dispute the story, take it over, or settle a fact.",
        icon="swords",
        colour=VIOLET,
    ),
    Row(
        "dispute",
        "Dispute",
        detail="Hold a contest. Everyone believes the winner’s version.",
        icon="swords",
        colour=VIOLET,
        verb=Verb("dispute", "Dispute"),
    ),
    Row(
        "take_over",
        "Take over",
        detail="Hold a contest for the story. The loser forfeits.",
        icon="megaphone",
        colour=VIOLET,
        verb=Verb("take", "Take"),
    ),
    Row(
        "settle_fact",
        "Settle a fact",
        detail="Say how it was. Anyone who objects must beat you.",
        icon="scales",
        colour=VIOLET,
        verb=Verb("declare", "Declare"),
    ),
    Row(
        "vote",
        "Call a vote",
        detail="On a point of the rules, or to end the game.",
        icon="ballot",
        colour=BLUE,
    ),
    Row(
        "rules_vote",
        "Rules vote",
        detail="Say what you think the rule is. No pennies move.",
        icon="rules",
        colour=BLUE,
        verb=Verb("call_vote", "Call it"),
    ),
    Row(
        "end_vote",
        "Vote to end",
        detail="It takes more than half of the table.",
        icon="flag",
        colour=RED,
        verb=Verb("call_vote", "Call it"),
    ),
)
#: The rows by id. An id is a kind of move, or the name of a group of moves.
ROWS = {row.id: row for row in _ROWS}
#: The moves that a listener has on buttons of their own.
MAIN_MOVES = {Button.LEFT: "insult", Button.OK: "guess_secret", Button.RIGHT: "correct"}


def how_many(host: Host[View], offer: Offer, verb: Verb, detail: str) -> Amount:
    """Returns a sheet that asks how many pennies to pay or bid, and then plays the offer.

    The sheet closes if the offer changes.
    """

    def card(count: int) -> Card:
        return Card(f"{verb.label} {pennies(count)}", detail, icon="coin", colour=COPPER)

    def play(count: int) -> None:
        host.play(offer.move(amount=count))

    def alive() -> bool:
        return host.match.offer(offer.seat, offer.kind) == offer

    return Amount(offer.seat, offer.amounts, card, verb, play, alive)
