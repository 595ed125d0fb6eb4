"""The twenty-two events: what each does, and when it could do anything."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from engines.hilo import effects as do
from engines.hilo import facts, ledger
from engines.hilo.effects import Cast, Effect, anyone, everyone, fewest, guesser, most, table, those
from engines.hilo.names import EventId
from engines.hilo.state import HiloState, Play, Player
from engines.model import SIPS_IN_A_SHOT, TABLE, Seat

BATTLE_SIPS = 3

Test = Callable[[HiloState], object]


class Event(NamedTuple):
    effects: list[Effect]
    #: Whether it could do something now.
    needs: Test = lambda _: True
    round_long: bool = False
    #: The sips for each time that a player is reported.
    penalty: int = 0
    #: What it does when the round ends. Its target is the points leader before any payout.
    payout: Effect | None = None
    #: It goes by the standings, so with even turns its effects wait until the round ends.
    by_standings: bool = False


def _round_goes_on(state: HiloState) -> bool:
    """Whether another guess will be made in this round."""
    player = state.players[state.turn]
    return (
        "end_turn" not in state.chores
        or ("time_loop" in player.waiting and not player.skips)
        or any(not state.players[seat].skips for seat in state.still_to_play)
    )


def _someone(test: Callable[[Player], object]) -> Test:
    return lambda state: any(test(player) for player in state.players.values())


def _can_yet_score(score: int) -> Test:
    scored = _someone(lambda player: player.round_score >= score)
    return lambda state: _round_goes_on(state) or scored(state)


def _holds_two(player: Player) -> bool:
    return sum(player.bag.values()) >= 2


def _bags_differ(state: HiloState) -> bool:
    return any(player.bag != state.players[state.turn].bag for player in state.players.values())


def _wealth_to_share(state: HiloState) -> bool:
    too_late = state.options.early_sharing and state.second_half
    return not too_late and len(set(state.scores.values())) > 1


def _turn_to_skip(state: HiloState) -> bool:
    if state.options.even_turns:
        return False
    underdogs = do.tied(state, min, "points")
    return any(
        underdogs != [seat] and state.has_a_turn_left(seat) and not player.skips
        for seat, player in state.players.items()
    )


def _prey_in_sight(state: HiloState) -> bool:
    settled_leaders = [] if _round_goes_on(state) else do.tied(state, max, "points")
    return any(
        settled_leaders != [seat] and not player.round_score
        for seat, player in state.players.items()
    )


def _best_scorer(play: Play, cast: Cast) -> list[Seat]:
    best = most("round_score")(play, cast)
    return [seat for seat in best if play.state.players[seat].round_score]


_RUNS = do.run_on(table)

EVENTS: Mapping[EventId, Event] = {
    "lowest_sips_drinks": Event([do.drink(fewest("tally"), SIPS_IN_A_SHOT, "shots")]),
    "bonus_points": Event([do.gain(everyone, 3)]),
    "point_purge": Event([do.gain(most("points"), -5)], by_standings=True),
    "losers_luck": Event([do.gain(fewest("points"), 5)], by_standings=True),
    "item_tax": Event([do.lose_an_item(those(lambda p: p.bag))], _someone(lambda p: p.bag)),
    "mystery_bag": Event([do.find_an_item(anyone)], lambda state: state.shop),
    "item_check": Event([do.drink(those(_holds_two), 3)], _someone(_holds_two)),
    "trade_off": Event([do.trade_bags], _bags_differ),
    "itemageddon": Event([do.withdraw_an_item], lambda state: state.shop),
    "shared_wealth": Event([do.level_points], _wealth_to_share, by_standings=True),
    "time_loop": Event([do.wait_on(guesser)], lambda state: not state.players[state.turn].skips),
    "underdog_uprising": Event([do.skip_all_but(fewest("points"))], _turn_to_skip),
    "lucky_number": Event(
        [_RUNS, do.set_lucky_number],
        lambda state: not state.last_round or (_round_goes_on(state) and not state.dark),
    ),
    "rock_paper_scissors": Event([do.start_battle]),
    "economy_round": Event([_RUNS], lambda state: state.shop, round_long=True),
    "target_locked": Event([do.run_on(anyone)], round_long=True),
    "blackout": Event([_RUNS, do.forget_numbers], round_long=True),
    "silent_round": Event([_RUNS], round_long=True, penalty=2),
    "off_hand_only": Event([_RUNS], round_long=True, penalty=1),
    # Payouts are made in the order in which they stand here.
    "point_streak": Event(
        [_RUNS], _can_yet_score(5), payout=do.gain(those(lambda p: p.round_score >= 5), 3)
    ),
    "prize_pool": Event([_RUNS], _can_yet_score(1), payout=do.gain(_best_scorer, 10)),
    "vulture": Event([_RUNS], _prey_in_sight, payout=do.rob_the_scoreless(5)),
}


def possible(state: HiloState) -> list[EventId]:
    """The events that could strike after the guess that is being played."""
    left_out, goes_on = state.effects.union(state.options.events_off), _round_goes_on(state)
    return [
        name
        for name, event in EVENTS.items()
        if name not in left_out and (goes_on or not event.round_long) and event.needs(state)
    ]


def maybe_strike(play: Play) -> None:
    if play.chance.below(100) < play.state.options.event_chance and (names := possible(play.state)):
        name = play.chance.pick(names)
        play.tell(facts.EventStruck(event=name))
        waits = EVENTS[name].by_standings and play.state.options.even_turns
        for effect in [_RUNS] if waits else EVENTS[name].effects:
            effect(play, Cast(name))


def pay_out(play: Play) -> None:
    due = {name: e.payout for name, e in EVENTS.items() if e.payout and name in play.state.running}
    if due:
        leader = play.chance.pick(do.tied(play.state, max, "points"))
        for name, payout in due.items():
            payout(play, Cast(name, target=leader))
    for name, event in EVENTS.items():
        for effect in event.effects if event.by_standings and name in play.state.running else ():
            effect(play, Cast(name))


def expire(play: Play) -> None:
    """End the events that last a round."""
    over = [name for name, e in EVENTS.items() if e.round_long or e.payout or e.by_standings]
    for seat in (TABLE, *(seat for seat in play.state.order if play.state.players[seat].running)):
        ledger.end_effects(play, seat, over)
