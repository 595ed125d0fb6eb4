"""A table of Drunkard's Dice, set up in one line."""

from engines.dice.claims import rank_of
from tests.engines.dice.positions import Game
from tests.kiosk.tables import Bar

SMALL = (640, 360)


class Tavern(Bar):
    """Seats from 1 up hold the given hands, such as "11234". Seat 1 opens, and betting is off."""

    def __init__(self, *hands, names=None, bots=(), table=None, **options):
        super().__init__(**{"size": SMALL, **(table or {})})
        self.start("dice", len(hands), names or dict(enumerate(NAMES, 1)))
        for seat in bots:
            self.table.group.change(seat, bot="easy")
        self.arrange(Game(*hands, **options).state)

    def dial(self, quantity, face):
        seat = self.view.turn
        for _ in range(rank_of(quantity, face) - self.match.offer(seat, "declare").amounts.start):
            self.press(seat, "right")
        return self.calm()

    def claim(self, quantity, face):
        return self.dial(quantity, face).tap(self.view.turn, "Claim")

    def sit_out_the_round(self):
        return self.tap(self.view.turn, "Pass").tap(self.view.turn, "Pass")

    def watch(self):
        """Yields as each beat is about to end."""
        beat_queue = self.table.scene.move_runner.beat_queue
        while beat_queue.beat:
            self.wait(max(beat_queue.ends_at - self.clock() - 0.01, 0))
            yield
            self.wait(0.011)

    def story(self):
        """What the stage says in each beat from now on."""
        return [self.text() for _ in self.watch()]

    def peek(self, seat):
        """The dice that the seat's panel shows while Peek is held."""
        self.down(seat, "peek")
        dice = self.dice_on(seat)
        self.up(seat, "peek")
        return dice

    def dice_on(self, seat):
        words = self.show()["seats"][str(seat)]["text"]
        return "".join(filter(str.isdigit, words)) if "Cover it" in " ".join(words) else ""

    def by_seat(self, field):
        return [getattr(player, field) for player in self.view.players.values()]

    def history(self):
        return [line.text for line in self.match.history]


NAMES = ("Mara", "Theo", "Zoë", "Idris", "Wren")
