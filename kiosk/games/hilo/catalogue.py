"""This module lists the name and description of every item and event.

The text uses the markup of `Terms.say`. For example, `[drinks|strikes]` gives the first word
normally and the second in dry mode.
"""

from collections.abc import Mapping
from typing import NamedTuple

from engines.hilo.state import Options
from kiosk.draw.theme import AMBER, BLUE, GREEN, RED, VIOLET, Colour
from kiosk.evening.terms import counted


class Entry(NamedTuple):
    """An entry holds the words and the colour that one item or event is shown with."""

    name: str
    #: What it does. This must fit on two lines of a panel.
    does: str
    colour: Colour = AMBER
    #: The label of the chip that shows while it is in force. If this is empty, `name` is used.
    chip: str = ""


def _pint(points: int) -> str:
    return f"[Drink 10 sips|Take 10 strikes], and gain {counted(points, 'point')}."


ITEMS: Mapping[str, Entry] = {
    "error_eraser": Entry("Error Eraser", "Rubs out one wrong guess. Your streak goes on.", BLUE),
    "power_pint": Entry("Power [Pint|Play]", _pint(15)),
    "group_gift": Entry("Group Gift", "Everyone gains 2 points, you too.", GREEN),
    "minor_mute": Entry("Minor Mute", "A player cannot buy on their next turn.", RED, "Muted"),
    "score_suppressor": Entry(
        "Score Suppressor", "A player’s next streak stops at 5.", RED, "Capped at 5"
    ),
    "double_dose": Entry(
        "Double Dose", "All [drinks|strikes] are doubled for the next round.", RED, "Double Dose ×2"
    ),
    "time_thief": Entry("Time Thief", "A player misses their next turn.", RED, "Skips a turn"),
    "toxic_tribute": Entry("Toxic Tribute", "A player [drinks|takes] <shot>.", RED),
    "sip_shield": Entry(
        "[Sip|Strike] Shield", "No [drinks|strikes] for you until your next turn.", BLUE, "Shielded"
    ),
    "item_intruder": Entry("Item Intruder", "Take a random item from a player’s bag."),
    "glitch_gamble": Entry(
        "Glitch Gamble", "Your score for someone else’s, picked by lot. One try each.", VIOLET
    ),
    "shield_shredder": Entry("Shield Shredder", "Ends a player’s shield.", RED),
    "position_potion": Entry("Position Potion", "Swap places in the turn order, for good.", VIOLET),
    "chance_chaser": Entry("Chance Chaser", "One time in ten, your points double.", GREEN),
    "match_modifier": Entry("Match Modifier", "Make a rule for the rest of the game.", VIOLET),
}

EVENTS: Mapping[str, Entry] = {
    "lowest_sips_drinks": Entry(
        "[Lowest Sips Drinks|Fewest Strikes]", "Whoever has got off lightest takes <shot>.", RED
    ),
    "bonus_points": Entry("Bonus Points", "Everyone gains 3 points.", GREEN),
    "point_purge": Entry("Point Purge", "The leader loses 5 points.", RED),
    "losers_luck": Entry("Loser’s Luck", "Whoever is last gains 5 points.", GREEN),
    "item_tax": Entry("Item Tax", "Every bag loses a random item.", RED),
    "mystery_bag": Entry("Mystery Bag", "A random player gets a random item.", GREEN),
    "item_check": Entry("Item Check", "Two items or more? [Drink 3 sips|Take 3 strikes].", RED),
    "trade_off": Entry("Trade-off", "Every bag changes hands.", VIOLET),
    "itemageddon": Entry("Itemageddon", "One item leaves the shop and every bag, for good.", RED),
    "shared_wealth": Entry("Shared Wealth", "Everyone’s points become the average.", VIOLET),
    "time_loop": Entry(
        "Time Loop", "After this turn, the same player goes again.", BLUE, "Goes again"
    ),
    "underdog_uprising": Entry(
        "Underdog Uprising", "Everyone but the last player misses a turn.", AMBER, "Skips a turn"
    ),
    "lucky_number": Entry(
        "Lucky Number", "Draw it first to gain 5 points and hand out 5 [sips|strikes]."
    ),
    "rock_paper_scissors": Entry(
        "Rock Paper Scissors", "Two play it by hand. The loser [drinks 3 sips|takes 3 strikes]."
    ),
    "economy_round": Entry(
        "Economy Round", "Half prices for the rest of the round.", GREEN, "Half-price shop"
    ),
    "target_locked": Entry(
        "Target Locked", "One player [drinks|takes] double this round.", RED, "Target ×2"
    ),
    "blackout": Entry("Blackout", "No numbers for the rest of the round. Guess blind.", VIOLET),
    "silent_round": Entry(
        "Silent Round", "No talking or reacting. Report a slip: 2 [sips|strikes].", RED
    ),
    "off_hand_only": Entry(
        "Off-hand Only", "[Drink|Play] with your weaker hand. Report a slip: 1 [sip|strike].", RED
    ),
    "vulture": Entry("Vulture", "Score this round, or the leader takes 5 points from you.", RED),
    "prize_pool": Entry("Prize Pool", "This round’s best score gains 10 points.", GREEN),
    "point_streak": Entry("Point Streak", "Score 5 or more this round to gain 3 points.", GREEN),
}

ENTRIES = {**ITEMS, **EVENTS}

#: What an item or an event does instead, when the house option that is named first is on.
_HOUSE_RULES: Mapping[str, tuple[str, str]] = {
    "time_thief": ("bargains", "A player misses their next turn, and you play twice."),
    "chance_chaser": ("bargains", "One time in four, your points double."),
    "glitch_gamble": ("fair_gamble", "Your earnings for someone else’s. You still pay your bill."),
    "point_purge": ("even_turns", "When this round ends, the leader loses 5 points."),
    "losers_luck": ("even_turns", "When this round ends, whoever is last gains 5 points."),
    "shared_wealth": ("even_turns", "When this round ends, all points become the average."),
}


def does(name: str, options: Options) -> str:
    """Return what an item or an event does under these options."""
    if name == "power_pint":
        return _pint(options.pint_points)
    option, instead = _HOUSE_RULES.get(name, ("", ""))
    return instead if option and getattr(options, option) else ENTRIES[name].does


#: Ready-made rules that the Match Modifier item offers, so that the player need not type one.
RULES = (
    "No first names",
    "No pointing",
    "No swearing",
    "No phones",
    "Never say a number out loud",
    "Never say “higher” or “lower”",
    "Sing your guess",
    "Talk like a pirate",
    "Applaud every wrong guess",
    "Say please to the table",
    "Elbows off the table",
    "Call the leader “Your Majesty”",
)
