"""Positions in one line, and a table to play them on."""

from engines.model import TABLE
from engines.moves import Move
from engines.sloshed import ENGINE
from engines.sloshed.options import Options
from engines.sloshed.state import Story


class Table:
    """A game in progress. With the numbered deck, seat 1's sin is pride, 2's greed and 3's envy."""

    def __init__(self, step):
        self.game, self.step = step.state, step

    def do(self, seat, kind, choice="", **particulars):
        move = Move(seat=seat, kind=kind, choice=choice, **particulars)
        self.step = ENGINE.apply(self.game, move)
        self.game = self.step.state
        return self

    def each(self, seats, kind, choice=""):
        for seat in seats:
            self.do(seat, kind, choice)
        return self

    def vote(self, **ballots):
        for choice, seats in ballots.items():
            self.each(seats, "vote", choice)
        return self

    def join(self, seat):
        return self.do(TABLE, "join", target=seat)

    def leave(self, seat):
        return self.do(TABLE, "leave", target=seat)

    def end_stories(self, count):
        for _ in range(count):
            self.do(self.teller, "end_story")
        return self

    def given(self, seat, **changes):
        self.game = self.game.with_player(seat, **changes)
        return self

    def why_not(self, seat, kind, choice="", **particulars):
        refusal = ENGINE.refusal(
            self.game, Move(seat=seat, kind=kind, choice=choice, **particulars)
        )
        return refusal and refusal.code

    def offer(self, seat, kind, choice=""):
        offers = ENGINE.offers(self.game, seat)
        return next(offer for offer in offers if (offer.kind, offer.choice) == (kind, choice))

    def facts(self, kind):
        return [fact for fact in self.step.facts if fact.kind == kind]

    def fact(self, kind):
        """The fields of the one fact of this kind that the last move told."""
        (fact,) = self.facts(kind)
        return fact.model_dump(exclude={"kind"})

    def seen_by(self, seat):
        return ENGINE.view(self.game, seat)

    @property
    def view(self):
        return ENGINE.view(self.game)

    @property
    def teller(self):
        return self.view.story.teller

    @property
    def pennies(self):
        return [player.pennies for player in self.view.players.values()]

    @property
    def forfeited(self):
        return [seat for seat, player in self.view.players.items() if player.forfeited]


def setting_up(players=3, seed=0, **options):
    return Table(ENGINE.start(range(1, players + 1), Options(**options), seed))


def telling(*pennies, opener=1, seed=0, **options):
    """The first story, with a seat for each count of pennies. Three tens unless told otherwise."""
    pennies = pennies or (10, 10, 10)
    table = setting_up(len(pennies), seed, **options)
    table.each(table.game.seats, "ready")
    table.game = table.game.but(opener=opener, story=Story(number=1, turn=opener, teller=opener))
    for seat, count in enumerate(pennies, 1):
        table.given(seat, pennies=count)
    return table


def taken_over(table, seat):
    teller = table.teller
    return table.do(teller, "name", target=seat).do(seat, "take_over").do(teller, "concede")


def last_guesses(*pennies):
    return telling(*pennies, rounds=1).end_stories(len(pennies))
