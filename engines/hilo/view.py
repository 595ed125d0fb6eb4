"""What the table may see. Only a Blackout hides anything, and it hides it from everyone."""

from engines.hilo import shop
from engines.hilo.events import EVENTS
from engines.hilo.items import PINT_SIPS
from engines.hilo.names import EventId, ItemId, Phase
from engines.hilo.state import Bag, CustomRule, HandOut, HiloState, Options, Player
from engines.model import Model, Outcome, Seat


class PlayerView(Model):
    seat: Seat
    points: int
    round_score: int
    sips: int
    bag: Bag
    #: All that they have bought in this game.
    bought: Bag
    #: Of minor_mute, score_suppressor, time_thief, underdog_uprising and time_loop.
    waiting: tuple[str, ...]
    #: Of minor_mute, score_suppressor, sip_shield and target_locked.
    running: tuple[str, ...]
    shielded: bool
    #: 1, 2 or 4, shielded or not.
    multiplier: int
    #: What a Power Pint would have them drink now.
    pint_sips: int
    #: None when there is no limit.
    pints_left: int | None
    gamble_spent: bool


class HiloView(Model):
    options: Options
    phase: Phase
    round: int
    last_round: bool
    #: Once the game is over, this may be a player who has left.
    turn: Seat
    order: tuple[Seat, ...]
    joining: tuple[Seat, ...]
    players: dict[Seat, PlayerView]

    #: None in a Blackout.
    number: int | None
    #: The numbers before it, oldest first. A Blackout wipes them.
    recent: tuple[int, ...]
    #: What the wrong guess drew, while the Error Eraser is on offer. None in a Blackout.
    drawn: int | None
    streak: int
    #: What is left to give, in the phase `hand_out`.
    hand_out: HandOut | None

    #: Today's prices, in the shop's order.
    shop: dict[ItemId, int]
    #: Those that are not over yet, whether they bear on the table or on a player.
    events: tuple[EventId, ...]
    double_dose: bool
    double_dose_next: bool
    lucky_number: int | None
    battle: tuple[Seat, ...]
    custom_rules: tuple[CustomRule, ...]
    outcome: Outcome | None


def view_of(state: HiloState) -> HiloView:
    effects, dark = state.effects, state.dark
    return HiloView(
        options=state.options,
        phase=state.phase,
        round=state.round,
        last_round=state.last_round,
        turn=state.turn,
        order=state.order,
        joining=state.joining,
        players={seat: _player_view(state, state.players[seat]) for seat in sorted(state.order)},
        number=None if dark else state.number,
        recent=state.recent,
        drawn=None if dark else state.drawn,
        streak=state.streak,
        hand_out=state.hand_out,
        shop=dict(shop.prices(state)),
        events=tuple(filter(effects.__contains__, EVENTS)),
        double_dose="double_dose" in state.running,
        double_dose_next="double_dose" in state.waiting,
        lucky_number=state.lucky_number,
        battle=state.battle,
        custom_rules=state.custom_rules,
        outcome=state.outcome,
    )


def _player_view(state: HiloState, player: Player) -> PlayerView:
    multiplier = state.multiplier(player)
    return PlayerView(
        seat=player.seat,
        points=player.points,
        round_score=player.round_score,
        sips=player.sips,
        bag=player.bag,
        bought=player.bought,
        waiting=player.waiting,
        running=player.running,
        shielded=player.shielded,
        multiplier=multiplier,
        pint_sips=PINT_SIPS * multiplier,
        pints_left=state.pints_left(player),
        gamble_spent="glitch_gamble" in player.used,
    )
