"""How to ask what a seat's page would be, if the others' secrets were different."""

from engines.sloshed.options import SINS, Secret
from kiosk.phones.page import Page
from kiosk.phones.seated import SeatedPhone


def with_other_secrets(game, state, seat, chance):
    """The same game, but for all that is hidden from this seat."""
    state = state.but(seed=chance.randrange(2**53))
    if game == "dice":
        hands = {
            other: hand if other == seat else tuple(sorted(chance.randint(1, 4) for _ in hand))
            for other, hand in state.round.hands.items()
        }
        return state.but(round=state.round.but(hands=hands))
    if game == "sloshed":
        players = tuple(
            one
            if one.seat == seat or one.out or one.shown or not one.secret
            else one.but(secret=Secret(sin=one.found or chance.choice(SINS), text="Another"))
            for one in state.players
        )
        ballots = {
            other: ballot if other == seat else chance.choice(("yes", "no"))
            for other, ballot in state.ballots.items()
        }
        return state.but(players=players, ballots=ballots)
    return state


def page_from(bar, state, seat):
    """The page that this seat would be sent if the game were in this state."""
    match, table = bar.match, bar.table
    real = dict(vars(match))
    match._set_state(state)
    match.moves = real["moves"]
    page = Page(table)
    page.update(SeatedPhone(table, seat, print).content(table.prompt(seat), table.scene.panel))
    vars(match).update(real)
    return page.json()
