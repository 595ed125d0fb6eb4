"""Games that play themselves, for the simulator, the demo and the tests."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from engines.chance import Chance
from engines.game import AnyEngine, Bot, Step
from engines.model import TABLE, Seat
from engines.moves import Move, Offer

#: Picks the next move in a running game, for whichever seat is to make it.
Policy = Callable[[AnyEngine, Any, Chance], Move]


def any_move(offer: Offer, chance: Chance) -> Move:
    """One of the moves that an open offer allows. Small amounts are the likelier, as in play."""
    reach = int(len(offer.amounts) * chance.fraction() ** 3)
    return offer.move(
        target=chance.pick(offer.targets) if offer.targets else TABLE,
        amount=offer.amounts[reach],
        text="x" if offer.text_limit else "",
    )


def random_policy(engine: AnyEngine, state: Any, chance: Chance) -> Move:
    """Any player's move: first a kind, by its weight, then a seat and the particulars."""
    kinds, seats = list(engine.rules.values()), engine.players(state)
    while kinds:
        rule = chance.weighted(kinds, [kind.weight for kind in kinds])
        offers = [offer for seat in seats for offer in rule.offer(state, seat) if not offer.barred]
        if offers:
            return any_move(chance.pick(offers), chance)
        kinds.remove(rule)
    raise RuntimeError(f"{engine.id} is not over, yet nobody can move")


def ask(bot: Bot[Any], engine: AnyEngine, state: Any, seat: Seat, chance: Chance) -> Move | None:
    """What a bot would do in a seat, knowing only what that seat may know."""
    return bot(engine.view(state, seat), engine.offers(state, seat), chance)


def bot_policy(bots: Mapping[Seat, Bot[Any]]) -> Policy:
    """Those who could butt in are asked first, then one of those who are waited on."""

    def policy(engine: AnyEngine, state: Any, chance: Chance) -> Move:
        waited_on = chance.pick(engine.waiting(state))
        for seat in (*chance.shuffled(engine.interrupters(state)), waited_on):
            if move := ask(bots[seat], engine, state, seat, chance):
                return move
        raise RuntimeError(f"{engine.id} waits for seat {waited_on}, whose bot has no move")

    return policy


def play_on(
    engine: AnyEngine, state: Any, policy: Policy, chance: Chance
) -> Iterator[tuple[Move, Step[Any]]]:
    """Each move from here to the game's end, with what it led to."""
    while not engine.outcome(state):
        move = policy(engine, state, chance)
        step = engine.apply(state, move)
        yield move, step
        state = step.state
