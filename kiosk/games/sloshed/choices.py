"""What a player can do in a story, as the rows of a menu."""

from engines.moves import Offer
from engines.sloshed.view import View
from kiosk.draw.panel import Card
from kiosk.draw.theme import AMBER, BLUE, GREEN, RED, VIOLET, Colour
from kiosk.games.host import Host
from kiosk.games.sloshed.props import COPPER
from kiosk.games.sloshed.wording import VICES, pennies
from kiosk.sheets.menu import Row
from kiosk.sheets.questions import Amount


def _row(title: str, detail: str, icon: str, colour: Colour, verb: str = "Choose") -> Row:
    return Row(title, detail=detail, icon=icon, colour=colour, verb=verb)


#: By the kind of move, or the name of a group of them.
ROWS = {
    "insult": _row(
        "Insult",
        "Say it aloud. If they take offence, you roll for the story.",
        "insult",
        RED,
        "Insult",
    ),
    "name": _row(
        "Name a friend", "Put them in your story. They may then argue with it.", "tag", BLUE
    ),
    "correct": _row("Correct", "Bid pennies to change one detail of the story.", "pencil", COPPER),
    "guess_secret": _row(
        "Guess", "Name the sin or the secret of someone poorer than you.", "eye", GREEN
    ),
    "accuse": _row("Accuse", "Say that their hints are false or missing.", "gavel", AMBER),
    "claim_named": _row(
        "I was named", "You are in this story, so you may argue with it.", "tag", BLUE, "Claim"
    ),
    "argue": _row("Argue", "Dispute the story, take it over, or settle a fact.", "swords", VIOLET),
    "dispute": _row(
        "Dispute",
        "Toss pennies. Everyone believes the winner’s version.",
        "swords",
        VIOLET,
        "Dispute",
    ),
    "take_over": _row(
        "Take over", "Toss pennies for the story. The loser forfeits.", "megaphone", VIOLET, "Take"
    ),
    "settle_fact": _row(
        "Settle a fact",
        "Say how it was. Anyone who objects must toss for it.",
        "scales",
        VIOLET,
        "Declare",
    ),
    "vote": _row("Call a vote", "On a point of the rules, or to end the game.", "ballot", BLUE),
    "rules_vote": _row(
        "Rules vote", "Say what you think the rule is. No pennies move.", "rules", BLUE, "Call it"
    ),
    "end_vote": _row(
        "Vote to end", "It takes more than half of the table.", "flag", RED, "Call it"
    ),
}
SECRET = _row(
    "The secret", "Say it aloud, for all or nothing. Or go on, to pick a sin.", "lock", COPPER
)
SINS = [_row(sin.capitalize(), vice.meaning, sin, vice.colour) for sin, vice in VICES.items()]


def how_many(host: Host[View], offer: Offer, verb: str, detail: str) -> Amount:
    """Asks how many pennies to play an offer for. It closes if the offer changes."""

    def card(count: int) -> Card:
        return Card(f"{verb} {pennies(count)}", detail, icon="coin", colour=COPPER)

    def play(count: int) -> None:
        host.play(offer.move(amount=count))

    def alive() -> bool:
        return host.match.offer(offer.seat, offer.kind) == offer

    return Amount(offer.seat, offer.amounts, card, verb, play, alive)
