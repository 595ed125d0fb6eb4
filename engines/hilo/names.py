"""The game's closed sets of names, each of which the screen has to put into words."""

from typing import Literal

from engines.model import TABLE, Seat
from engines.moves import Refusal

ItemId = Literal[
    "error_eraser",
    "power_pint",
    "group_gift",
    "minor_mute",
    "score_suppressor",
    "double_dose",
    "time_thief",
    "toxic_tribute",
    "sip_shield",
    "item_intruder",
    "glitch_gamble",
    "shield_shredder",
    "position_potion",
    "chance_chaser",
    "match_modifier",
]

EventId = Literal[
    "lowest_sips_drinks",
    "bonus_points",
    "point_purge",
    "losers_luck",
    "item_tax",
    "mystery_bag",
    "item_check",
    "trade_off",
    "itemageddon",
    "shared_wealth",
    "time_loop",
    "underdog_uprising",
    "lucky_number",
    "rock_paper_scissors",
    "economy_round",
    "target_locked",
    "blackout",
    "silent_round",
    "off_hand_only",
    "vulture",
    "prize_pool",
    "point_streak",
]

Guess = Literal["lower", "same", "higher"]

#: What play waits for: a guess, an answer to the Error Eraser's offer, the victim of a right
#: "same", sips to be handed out, or a battle's loser.
Phase = Literal["guess", "erase", "same", "hand_out", "battle", "over"]

Reason = Literal[
    "not_your_turn",  # `seat` is whose it is
    "not_between_guesses",
    "muted",
    "too_dear",  # `amount` is the points missing
    "too_few_sips",  # for a shot; `amount` is the sips missing
    "yourself",
    "shielded",
    "not_shielded",
    "empty_bag",
    "already_waiting",
    "no_turn_left",
    "no_round_left",
    "no_wrong_guess",
    "once_a_turn",
    "once_a_round",
    "once_a_game",
    "one_each",  # a bargain that the player has already bought
    "pint_limit",  # `amount` is the limit
    "points_level",
    "no_points",
    "rules_full",  # `amount` is the limit
    "nobody_to_choose",  # the offer's `spared` says why, player by player
    "table_full",
]


def because(reason: Reason, seat: Seat = TABLE, amount: int = 0) -> Refusal:
    return Refusal(reason, seat, amount)
