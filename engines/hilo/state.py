"""The options, the state, and the questions that can be put to it."""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field

from engines.game import Draft
from engines.hilo.names import EventId, ItemId, Phase
from engines.model import TABLE, Model, Outcome, Seat, State

HIGHEST = 100
SKIPS = frozenset({"time_thief", "underdog_uprising"})
STARTER_BAG: tuple[ItemId, ...] = ("error_eraser", "sip_shield", "shield_shredder")

#: How many of each item. Counts, not a list, so that hoarding never makes a state grow.
Bag = dict[ItemId, int]

#: The parts of a move that can be left over while a player is asked something.
Chore = Literal["lucky_number", "event", "goal", "hand_out", "end_turn"]


class Options(Model):
    end: Literal["rounds", "points", "never"] = "rounds"
    rounds: int = Field(default=8, ge=1, le=1000)
    points: int = Field(default=50, ge=1, le=10_000)
    #: In percent, after each guess.
    event_chance: int = Field(default=5, ge=0, le=100)
    #: Power Pints for each player in a game. Zero is no limit.
    pint_limit: int = Field(default=2, ge=0, le=100)
    items_off: tuple[ItemId, ...] = Field(default=(), max_length=100)
    events_off: tuple[EventId, ...] = Field(default=(), max_length=100)

    # The rest are house rules, which Quick switches on.
    pint_points: int = Field(default=15, ge=1, le=100)
    #: Events that go by the standings wait for the round's end, when all have had as many turns.
    even_turns: bool = False
    #: Shared Wealth strikes only in the first half of the game.
    early_sharing: bool = False
    #: Glitch Gamble swaps what two players have earned, and each still pays for their own shopping.
    fair_gamble: bool = False
    #: Error Eraser, Time Thief and Chance Chaser are worth their price, and sold once to each.
    bargains: bool = False
    #: Everyone starts with a few items.
    starter_bag: bool = False


class Player(Model):
    seat: Seat
    points: int = 0
    round_score: int = 0
    sips: int = 0
    #: What a late player is taken to have drunk already, for Lowest Sips Drinks alone.
    head_start: int = 0
    bag: Bag = Field(default_factory=dict)
    used: Bag = Field(default_factory=dict)
    bought: Bag = Field(default_factory=dict)
    #: The points that they have paid the shop.
    spent: int = 0
    #: Effects, by the id of their item or event, that wait for the player's next turn.
    waiting: tuple[str, ...] = ()
    running: tuple[str, ...] = ()

    @property
    def shielded(self) -> bool:
        return "sip_shield" in self.running

    @property
    def skips(self) -> bool:
        return not SKIPS.isdisjoint(self.waiting)

    @property
    def tally(self) -> int:
        return self.sips + self.head_start


class HandOut(Model):
    sips: int
    cause: Literal["hand_out", "lucky_number"]


class CustomRule(Model):
    seat: Seat
    text: str


class HiloState(State):
    options: Options
    players: dict[Seat, Player]
    order: tuple[Seat, ...]
    #: Late players, who are not in the game until the next round starts.
    joining: tuple[Seat, ...] = ()
    round: int = 0
    turn: Seat = TABLE
    phase: Phase = "guess"
    chores: tuple[Chore, ...] = ()

    number: int
    #: The numbers before it, oldest first.
    recent: tuple[int, ...] = ()
    #: What a wrong guess drew, while the Error Eraser is on offer.
    drawn: int | None = None
    streak: int = 0
    used_this_turn: Bag = Field(default_factory=dict)
    hand_out: HandOut | None = None

    shop: tuple[ItemId, ...]
    #: Effects on the whole table. Those that wait do so for the next round.
    waiting: tuple[str, ...] = ()
    running: tuple[str, ...] = ()
    lucky_number: int | None = None
    battle: tuple[Seat, ...] = ()
    custom_rules: tuple[CustomRule, ...] = ()
    outcome: Outcome | None = None

    @property
    def dark(self) -> bool:
        return "blackout" in self.running

    @property
    def last_round(self) -> bool:
        return self.options.end == "rounds" and self.round >= self.options.rounds

    @property
    def goal_reached(self) -> bool:
        return self.options.end == "points" and max(self.scores.values()) >= self.options.points

    @property
    def second_half(self) -> bool:
        if self.options.end == "points":
            return 2 * max(self.scores.values()) >= self.options.points
        return self.options.end == "rounds" and 2 * self.round > self.options.rounds

    @property
    def scores(self) -> dict[Seat, int]:
        return {seat: player.points for seat, player in self.players.items()}

    @property
    def still_to_play(self) -> tuple[Seat, ...]:
        """The seats that come after this turn's in the round."""
        return self.order[self.order.index(self.turn) + 1 :]

    @property
    def effects(self) -> set[str]:
        """All that waits or runs, on the table or on anyone."""
        effects = {*self.waiting, *self.running}
        for player in self.players.values():
            effects.update(player.waiting, player.running)
        return effects

    def newcomer(self, seat: Seat, head_start: int = 0) -> Player:
        items = STARTER_BAG if self.options.starter_bag else ()
        bag = {item: 1 for item in items if item in self.shop}
        return Player(seat=seat, head_start=head_start, bag=bag)

    def others(self, seat: Seat) -> tuple[Seat, ...]:
        return tuple(other for other in self.players if other != seat)

    def has_a_turn_left(self, seat: Seat) -> bool:
        return not self.last_round or seat in self.still_to_play

    def multiplier(self, player: Player) -> int:
        dosed, locked = "double_dose" in self.running, "target_locked" in player.running
        return (2 if dosed else 1) * (2 if locked else 1)

    def pints_left(self, player: Player) -> int | None:
        limit = self.options.pint_limit
        return limit - player.used.get("power_pint", 0) if limit else None


Play = Draft[HiloState]


def counted(bag: Mapping[ItemId, int], item: ItemId, change: int) -> Bag:
    """The bag with more or fewer of an item."""
    counts = {**bag, item: bag.get(item, 0) + change}
    return {held: count for held, count in counts.items() if count}
