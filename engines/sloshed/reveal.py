"""The end: each secret that nobody guessed is shown or kept, as its owner likes."""

from collections.abc import Iterator
from functools import partial

from engines.game import Rule
from engines.model import Seat
from engines.moves import Move, Offer
from engines.sloshed import facts, flow
from engines.sloshed.referee import Play, Rules, change_player, show_secret
from engines.sloshed.state import Game


def _offer(kind: str, game: Game, seat: Seat) -> Iterator[Offer]:
    if game.phase == "reveal" and seat in flow.waiting(game):
        yield Offer(seat, kind)


def _reveal(play: Play, move: Move) -> None:
    change_player(play, move.seat, shown=True)
    show_secret(play, move.seat, guessed=False)


def _keep(play: Play, move: Move) -> None:
    change_player(play, move.seat, shown=False)
    play.tell(facts.SecretKept(seat=move.seat))


RULES: Rules = {
    "reveal": Rule(partial(_offer, "reveal"), _reveal, seconds=10),
    "keep": Rule(partial(_offer, "keep"), _keep),
}
