"""The vocabulary in which items and events are declared: who is hit, and by what."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple

from engines.hilo import facts, ledger
from engines.hilo.state import HIGHEST, CustomRule, HiloState, Play, Player
from engines.model import TABLE, Seat


class Cast(NamedTuple):
    """One use of an item, or one strike of an event, which has no user."""

    cause: str
    user: Seat = TABLE
    target: Seat = TABLE
    text: str = ""


Who = Callable[[Play, Cast], Sequence[Seat]]
Effect = Callable[[Play, Cast], None]

# Who is hit


def user(play: Play, cast: Cast) -> Sequence[Seat]:
    return (cast.user,)


def target(play: Play, cast: Cast) -> Sequence[Seat]:
    return (cast.target,)


def table(play: Play, cast: Cast) -> Sequence[Seat]:
    return (TABLE,)


def guesser(play: Play, cast: Cast) -> Sequence[Seat]:
    return (play.state.turn,)


def everyone(play: Play, cast: Cast) -> Sequence[Seat]:
    return play.state.order


def anyone(play: Play, cast: Cast) -> Sequence[Seat]:
    return (play.chance.pick(play.state.order),)


def those(test: Callable[[Player], object]) -> Who:
    return lambda play, _: [seat for seat in play.state.order if test(play.state.players[seat])]


def most(measure: str) -> Who:
    return lambda play, _: (play.chance.pick(tied(play.state, max, measure)),)


def fewest(measure: str) -> Who:
    return lambda play, _: (play.chance.pick(tied(play.state, min, measure)),)


def tied(state: HiloState, extreme: Callable[[list[int]], int], measure: str) -> list[Seat]:
    """The seats that share the highest or the lowest of one of a player's figures."""
    figures = [attrgetter(measure)(state.players[seat]) for seat in state.order]
    best = extreme(figures)
    return [seat for seat, figure in zip(state.order, figures, strict=True) if figure == best]


# What hits them


def each(who: Who, hit: Callable[[Play, Seat, Cast], object]) -> Effect:
    def effect(play: Play, cast: Cast) -> None:
        seats = who(play, cast)
        for seat in seats:
            hit(play, seat, cast)
        if not seats:
            play.tell(facts.CameToNothing(cause=cast.cause))

    return effect


def gain(who: Who, points: int) -> Effect:
    return each(who, lambda play, seat, c: ledger.add_points(play, seat, points, c.cause, c.user))


def drink(who: Who, sips: int, form: ledger.Form = "sips") -> Effect:
    return each(who, lambda play, seat, c: ledger.pour(play, seat, sips, c.cause, c.user, form))


def wait_on(who: Who) -> Effect:
    return each(who, lambda play, seat, c: ledger.queue_effect(play, seat, c.cause, c.user))


def run_on(who: Who) -> Effect:
    return each(who, lambda play, seat, c: ledger.start_effect(play, seat, c.cause))


def end_on(who: Who, effect: str) -> Effect:
    return each(who, lambda play, seat, c: ledger.end_effects(play, seat, [effect], c.user))


def lose_an_item(who: Who) -> Effect:
    return each(who, lambda play, seat, c: ledger.take_random_item(play, seat, c.cause))


def find_an_item(who: Who) -> Effect:
    def find(play: Play, seat: Seat, cast: Cast) -> None:
        ledger.give_item(play, seat, play.chance.pick(play.state.shop), cast.cause)

    return each(who, find)


def gain_a_pints_points(play: Play, cast: Cast) -> None:
    gain(user, play.state.options.pint_points)(play, cast)


def take_the_stolen_turn(play: Play, cast: Cast) -> None:
    """As a bargain, Time Thief also gives its user another turn."""
    if play.state.options.bargains and "time_loop" not in play.state.players[cast.user].waiting:
        ledger.queue_effect(play, cast.user, "time_loop", cast.user)


def double_points(*, one_in: int, as_a_bargain: int) -> Effect:
    def effect(play: Play, cast: Cast) -> None:
        if play.chance.roll(as_a_bargain if play.state.options.bargains else one_in) == 1:
            points = play.state.players[cast.user].points
            ledger.add_points(play, cast.user, points, cast.cause, cast.user)
        else:
            play.tell(facts.CameToNothing(seat=cast.user, cause=cast.cause))

    return effect


def rob_the_scoreless(points: int) -> Effect:
    """The target takes from everyone else who did not score this round."""

    def effect(play: Play, cast: Cast) -> None:
        prey = those(lambda player: player.seat != cast.target and not player.round_score)
        gain(prey, -points)(play, cast._replace(user=cast.target))
        ledger.add_points(play, cast.target, points * len(prey(play, cast)), cast.cause)

    return effect


def erase_guess(play: Play, cast: Cast) -> None:
    play.change(drawn=None)
    play.tell(facts.GuessErased(seat=cast.user))


def steal_an_item(play: Play, cast: Cast) -> None:
    item = ledger.take_random_item(play, cast.target, cast.cause, cast.user)
    ledger.give_item(play, cast.user, item, cast.cause)


def swap_points(play: Play, cast: Cast) -> None:
    other = play.chance.pick([seat for seat in play.state.order if seat != cast.user])
    theirs, mine = play.state.players[other], play.state.players[cast.user]
    lead = theirs.points - mine.points
    if play.state.options.fair_gamble:
        lead += theirs.spent - mine.spent
    ledger.add_points(play, cast.user, lead, cast.cause, cast.user)
    ledger.add_points(play, other, -lead, cast.cause, cast.user)
    if not lead:
        play.tell(facts.CameToNothing(seat=cast.user, cause=cast.cause))


def swap_places(play: Play, cast: Cast) -> None:
    swapped = {cast.user: cast.target, cast.target: cast.user}
    play.change(order=tuple(swapped.get(seat, seat) for seat in play.state.order))
    play.tell(facts.PlacesSwapped(seat=cast.user, target=cast.target, order=play.state.order))


def add_rule(play: Play, cast: Cast) -> None:
    rule = CustomRule(seat=cast.user, text=" ".join(cast.text.split()))
    play.change(custom_rules=(*play.state.custom_rules, rule))
    play.tell(facts.RuleAdded(seat=rule.seat, text=rule.text))


def trade_bags(play: Play, cast: Cast) -> None:
    before, givers = play.state, list(play.state.order)
    while any(seat == giver for seat, giver in zip(before.order, givers, strict=True)):
        givers = play.chance.shuffled(givers)
    for seat, giver in zip(before.order, givers, strict=True):
        bag = before.players[giver].bag
        ledger.update(play, seat, bag=bag)
        play.tell(facts.BagReceived(seat=seat, giver=giver, bag=bag, cause=cast.cause))


def withdraw_an_item(play: Play, cast: Cast) -> None:
    item = play.chance.pick(play.state.shop)
    play.change(shop=ledger.without(play.state.shop, item))
    play.tell(facts.ItemWithdrawn(item=item, cause=cast.cause))
    for seat in play.state.order:
        if count := play.state.players[seat].bag.get(item):
            ledger.count_item(play, seat, item, -count)
            play.tell(facts.ItemLost(seat=seat, item=item, count=count, cause=cast.cause))


def level_points(play: Play, cast: Cast) -> None:
    scores = play.state.scores
    # In whole numbers, since `round` would take a half to the even side.
    mean = (2 * sum(scores.values()) + len(scores)) // (2 * len(scores))
    for seat in play.state.order:
        ledger.add_points(play, seat, mean - scores[seat], cast.cause)


def skip_all_but(who: Who) -> Effect:
    def spare(play: Play, underdog: Seat, cast: Cast) -> None:
        play.tell(facts.UnderdogNamed(seat=underdog, cause=cast.cause))
        wait_on(those(lambda player: player.seat != underdog))(play, cast)

    return each(who, spare)


def set_lucky_number(play: Play, cast: Cast) -> None:
    number = play.chance.roll(HIGHEST)
    play.change(lucky_number=number)
    play.tell(facts.LuckyNumberSet(number=number, cause=cast.cause))


def forget_numbers(play: Play, cast: Cast) -> None:
    play.change(recent=())


def start_battle(play: Play, cast: Cast) -> None:
    seats = tuple(sorted(play.chance.shuffled(play.state.order)[:2]))
    play.change(battle=seats, phase="battle")
    play.tell(facts.BattleStarted(seats=seats, cause=cast.cause))
