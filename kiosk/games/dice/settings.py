"""This module lists the options of Drunkard's Dice for the settings menu.

It leaves out options that have no effect given the others, and values that would conflict.
"""

from collections.abc import Iterator

from engines.dice.options import USUAL_PLAYERS, Options
from kiosk.evening.terms import Terms
from kiosk.games.dice import wording
from kiosk.games.dice.chips import figure
from kiosk.games.game import Setting

_SWITCH = {"Off": False, "On": True}
_PASSING = {"Off": "off", "Dice in": "dice_in", "Dice up": "dice_up", "Dice out": "dice_out"}
_PICKERS = {"Turntable": "turntable", "Cards": "cards"}
_HOUSES = {"Casino": True, "Home game": False}
_AMOUNTS = (1, 5, 10, 25, 50, 100, 250, 500, 1000, 5000, 10_000, 100_000, 1_000_000)
_ROUND_LIMITS = (3, 6, 9, 12, 15, 20)
_HIGHEST_MINIMUM = 10_000


def offered(options: Options, terms: Terms) -> Iterator[Setting]:
    for setting in (*_play(), *_drinks(options), *_stakes(options)):
        yield setting._replace(title=terms.say(setting.title), detail=terms.say(setting.detail))


def _play() -> Iterator[Setting]:
    counts = {wording.dice(count): count for count in range(1, 6)}
    yield Setting("dice", "Dice each", "Fewer make a shorter game.", counts, "dice")
    limits = {"No limit": None, **{str(count): count for count in _ROUND_LIMITS}}
    detail = "House rule: after the last round the most dice win, then the most chips."
    yield Setting("max_rounds", "Rounds", detail, limits, "hourglass")
    sizes = {f"Up to {count}": count for count in range(USUAL_PLAYERS, 9)}
    yield Setting("max_players", "Players", "House rule: more than five can play.", sizes, "join")
    detail = "Sit out a round for a [drink|forfeit]. Your dice hide, show or don’t count."
    yield Setting("passing", "Passing", detail, _PASSING, "hand")
    detail = "Call a claim that is exactly right, and take two [drinks|forfeits]."
    yield Setting("exact_match", "Exact Match", detail, _SWITCH, "target")
    detail = "Roll your own under cups, and enter the count. No bots."
    yield Setting("real_dice", "Real dice", detail, _SWITCH, "eye_off")


def _drinks(options: Options) -> Iterator[Setting]:
    detail = "Everyone sees which [drinks|forfeits] are coming."
    yield Setting("known_order", "Known Order", detail, _SWITCH, "eye")
    if not options.known_order:
        detail = "Spin the turntable, or turn over a card."
        yield Setting("drink_picker", "[Drinks|Forfeits] by", detail, _PICKERS, "turntable")
    detail = "A third of the places hold [water, coffee or a healing potion|no strikes]."
    yield Setting("no_drinks_barred", "[No Drinks Barred|Lucky escapes]", detail, _SWITCH, "potion")


def _stakes(options: Options) -> Iterator[Setting]:
    detail = "Without it, every round is played for the minimum."
    yield Setting("betting", "Betting", detail, _SWITCH, "chips")
    highest = min(options.max_bet or _HIGHEST_MINIMUM, _HIGHEST_MINIMUM)
    minimums = {figure(amount): amount for amount in _AMOUNTS if amount <= highest}
    yield Setting("min_bet", "Table minimum", "What a round costs each player.", minimums, "coin")
    if options.betting:
        detail = "No table maximum, but only three raises each in a round."
        yield Setting("no_limit", "No limit", detail, _SWITCH, "flame")
    if options.betting and not options.no_limit:
        amounts = {figure(amount): amount for amount in _AMOUNTS if amount >= options.min_bet}
        detail = "The most that a player can stake in a round."
        yield Setting("max_bet", "Table maximum", detail, {"50 minimums": None, **amounts}, "gauge")
    yield Setting("rake", "House", "A casino rakes 2% of a round’s winnings.", _HOUSES, "scales")
