"""Every movement of chips. Each takes from one place what it gives to another."""

from collections.abc import Sequence

from engines.dice.facts import GamePotPaid, PotSplit, Voided
from engines.dice.state import DiceDraft, change_player, change_round
from engines.model import Seat

_RAKE_PERCENT = 2


def stake_up_to(draft: DiceDraft, seat: Seat, stake: int) -> int:
    """Bring a player's stake up to `stake`, and say what that cost them."""
    player = draft.state.players[seat]
    cost = stake - player.stake
    change_player(draft, seat, chips=player.chips - cost, stake=stake)
    return cost


def split_pot(draft: DiceDraft, winner: Seat) -> None:
    state = draft.state
    to_game_pot = state.pot // 4
    rest = state.pot - to_game_pot
    rake = (rest * _RAKE_PERCENT + 99) // 100 if state.options.rake else 0
    split = PotSplit(
        pot=state.pot, to_game_pot=to_game_pot, rake=rake, payout=rest - rake, winner=winner
    )
    _clear_stakes(draft)
    _credit(draft, winner, split.payout)
    draft.change(game_pot=state.game_pot + to_game_pot, house=state.house + rake)
    change_round(draft, split=split, refusal_fee=draft.state.game_pot)
    draft.tell(split)


def return_stakes(draft: DiceDraft) -> None:
    """Void the round's bets. The stake of anyone who has gone out goes to the game pot."""
    state = draft.state
    for seat in state.still_in:
        _credit(draft, seat, state.players[seat].stake)
    forfeited = sum(player.stake for player in state.players.values() if player.out)
    _clear_stakes(draft)
    draft.change(game_pot=state.game_pot + forfeited)
    draft.tell(Voided(round=state.round.number, forfeited=forfeited))


def pay_into_game_pot(draft: DiceDraft, seat: Seat, chips: int) -> None:
    _credit(draft, seat, -chips)
    draft.change(game_pot=draft.state.game_pot + chips)


def share_game_pot(draft: DiceDraft, seats: Sequence[Seat]) -> None:
    """Odd chips go to the first seats."""
    each, odd = divmod(draft.state.game_pot, len(seats))
    shares = {seat: each + (index < odd) for index, seat in enumerate(seats)}
    for seat, share in shares.items():
        _credit(draft, seat, share)
    draft.change(game_pot=0)
    draft.tell(GamePotPaid(shares=shares))


def _credit(draft: DiceDraft, seat: Seat, chips: int) -> None:
    change_player(draft, seat, chips=draft.state.players[seat].chips + chips)


def _clear_stakes(draft: DiceDraft) -> None:
    players = draft.state.players
    draft.change(players={seat: player.but(stake=0) for seat, player in players.items()})
