"""The fifteen items: what each costs, what it does, and when it could do nothing."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from engines.hilo import effects as do
from engines.hilo.effects import Effect, everyone, table, target, user
from engines.hilo.names import ItemId, Reason, because
from engines.hilo.state import HiloState, Player
from engines.model import SIPS_IN_A_SHOT
from engines.moves import Refusal

PINT_SIPS = 10
RULE_LENGTH = 60
#: Custom rules stay on view all game, and no screen shows, nor table remembers, more than this.
MOST_RULES = 12

#: Why a player may not use an item, or may not be its target.
Bar = Callable[[HiloState, Player], Refusal | None]


class Item(NamedTuple):
    price: int
    effects: list[Effect]
    bars: tuple[Bar, ...] = ()
    #: Who may not be its target. None when it takes no target.
    spares: tuple[Bar, ...] | None = None
    priced_per_player: bool = False
    text_limit: int = 0
    #: Its price under the `bargains` option, which also sells it only once to each player.
    bargain: int | None = None


def _bar(reason: Reason, test: Callable[[HiloState, Player], object], amount: int = 0) -> Bar:
    def bar(state: HiloState, player: Player) -> Refusal | None:
        return because(reason, player.seat, amount) if test(state, player) else None

    return bar


def _awaits(effect: ItemId) -> Bar:
    return _bar("already_waiting", lambda _, player: effect in player.waiting)


def _out_of_pints(state: HiloState, player: Player) -> Refusal | None:
    spent = state.pints_left(player) == 0
    return because("pint_limit", player.seat, state.options.pint_limit) if spent else None


shielded = _bar("shielded", lambda _, player: player.shielded)
_unshielded = _bar("not_shielded", lambda _, player: not player.shielded)
_empty_handed = _bar("empty_bag", lambda _, player: not player.bag)
_skips = _bar("already_waiting", lambda _, player: player.skips)
_played_out = _bar("no_turn_left", lambda state, player: not state.has_a_turn_left(player.seat))
_no_mistake = _bar("no_wrong_guess", lambda state, _: state.phase != "erase")
_gifted = _bar("once_a_turn", lambda state, _: "group_gift" in state.used_this_turn)
_dosed = _bar("once_a_round", lambda state, _: "double_dose" in state.waiting)
_last_round = _bar("no_round_left", lambda state, _: state.last_round)
_gambled = _bar("once_a_game", lambda _, player: "glitch_gamble" in player.used)
_all_level = _bar("points_level", lambda state, _: len(set(state.scores.values())) == 1)
_pointless = _bar("no_points", lambda _, player: not player.points)
_rules_full = _bar("rules_full", lambda state, _: len(state.custom_rules) >= MOST_RULES, MOST_RULES)

ITEMS: Mapping[ItemId, Item] = {
    "error_eraser": Item(5, [do.erase_guess], bars=(_no_mistake,), bargain=2),
    "power_pint": Item(
        5, [do.drink(user, PINT_SIPS), do.gain_a_pints_points], bars=(_out_of_pints, shielded)
    ),
    "group_gift": Item(2, [do.gain(everyone, 2)], bars=(_gifted,), priced_per_player=True),
    "minor_mute": Item(8, [do.wait_on(target)], spares=(_awaits("minor_mute"), _played_out)),
    "score_suppressor": Item(
        8, [do.wait_on(target)], spares=(_awaits("score_suppressor"), _played_out)
    ),
    "double_dose": Item(10, [do.wait_on(table)], bars=(_last_round, _dosed)),
    "time_thief": Item(
        10, [do.wait_on(target), do.take_the_stolen_turn], spares=(_skips, _played_out), bargain=3
    ),
    "toxic_tribute": Item(10, [do.drink(target, SIPS_IN_A_SHOT, "shots")], spares=(shielded,)),
    "sip_shield": Item(15, [do.run_on(user)], bars=(shielded,)),
    "item_intruder": Item(15, [do.steal_an_item], spares=(_empty_handed,)),
    "glitch_gamble": Item(15, [do.swap_points], bars=(_gambled, _all_level)),
    "shield_shredder": Item(15, [do.end_on(target, "sip_shield")], spares=(_unshielded,)),
    "position_potion": Item(15, [do.swap_places], spares=()),
    "chance_chaser": Item(
        20, [do.double_points(one_in=10, as_a_bargain=4)], bars=(_pointless,), bargain=2
    ),
    "match_modifier": Item(20, [do.add_rule], bars=(_rules_full,), text_limit=RULE_LENGTH),
}
