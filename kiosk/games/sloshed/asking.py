"""This module draws the stage while an action is open.

It shows who is asking what of whom, and what each answer will cost.
"""

from engines.sloshed import actions
from engines.sloshed.facts import Verdict
from engines.sloshed.view import View
from hardware.driver import Button
from kiosk.draw import motion
from kiosk.draw.canvas import Canvas
from kiosk.draw.theme import AMBER, BLUE, DIM, GREEN, RED, VIOLET, Colour, translucent
from kiosk.draw.widgets import Chip
from kiosk.games.sloshed import booth, props, tossing
from kiosk.games.sloshed.booth import Cue, Sitter
from kiosk.games.sloshed.portraits import Mood
from kiosk.games.sloshed.wording import VICES, Wording, pennies

_QUESTIONS = {
    "accusation": "Have their hints been false or missing? Vote in secret",
    "rules": "Hear them out. Are they right? Vote in secret",
    "end": "Shall we call it a night? Vote in secret",
}
_MOST_BID_SHOWN = 12


def draw(
    canvas: Canvas, say: Wording, view: View, action: actions.Action, since: float, may_refuse: bool
) -> None:
    match action:
        case actions.Contest():
            tossing.draw_aiming(canvas, view, action, since)
        case actions.Vote():
            booth.heading(canvas, since, say.opened(action), _QUESTIONS[action.motion], AMBER)
            _draw_poll(canvas, view, action, Chip("Voted", GREEN, "ballot"))
            no, yes = _costs(say, view, action)
            booth.footing(
                canvas, Cue(no, Button.LEFT), Cue("Abstain", Button.OK), Cue(yes, Button.RIGHT)
            )
        case actions.Proposal():
            booth.heading(
                canvas, since, say.opened(action), "It stands, unless someone objects", VIOLET
            )
            _draw_poll(canvas, view, action, Chip("Agrees", GREEN, "check"))
            _either(canvas, "Object, and toss pennies for it", "Agree")
        case actions.Guess():
            draw_guess(say, view, action, canvas, since)
            win, lose = (view.players[s].stakes[action.about] for s in (action.other, action.owner))
            guesser, owner = say.name(action.owner), say.name(action.other)
            _either(canvas, f"Wrong: {guesser} pays {lose}", f"Right: {owner} pays {win}")
        case actions.Correction():
            _draw_correction(canvas, say, view, action, since, may_refuse)
        case _:
            _draw_plea(canvas, say, view, action, since)


def draw_guess(
    say: Wording, view: View, guess: actions.Guess, canvas: Canvas, start: float
) -> None:
    line = "Is it?" if guess.sin else "Say it aloud. The gist is enough"
    booth.heading(canvas, start, say.opened(guess), line, AMBER)
    face_off(canvas, view, (guess.owner, "talking"), (guess.other, "shocked"))
    if guess.sin:
        emblem(canvas, start, guess.sin, VICES[guess.sin].colour)
    else:
        props.card_back(canvas.moving(motion.pop(start)), 0, booth.MIDDLE_Y, 280, 170)


def face_off(canvas: Canvas, view: View, left: tuple[int, Mood], right: tuple[int, Mood]) -> None:
    booth.pair(canvas, *(Sitter(view.players[seat], mood) for seat, mood in (left, right)))


def emblem(canvas: Canvas, start: float, icon: str, colour: Colour) -> None:
    canvas.glow(0, booth.MIDDLE_Y, 440, 300, translucent(colour, 0.35))
    booth.plaque(canvas, 220, 190, colour)
    canvas.moving(motion.pop(start)).icon(icon, 0, booth.MIDDLE_Y, 150, colour)


def _either(canvas: Canvas, no: str, yes: str) -> None:
    booth.footing(canvas, Cue(no, Button.LEFT), Cue(yes, Button.RIGHT))


def _draw_plea(
    canvas: Canvas, say: Wording, view: View, action: actions.Action, since: float
) -> None:
    other = say.name(action.other)
    mood: Mood = "shocked"
    if isinstance(action, actions.Insult):
        line, icon, colour, mood = f"Will {other} stand for that?", "insult", RED, "cross"
        _either(canvas, "Let it go", "Take offence: roll for the story, and the loser forfeits")
    elif isinstance(action, actions.Claim):
        line, icon, colour, mood = f"Did {other} name them?", "tag", BLUE, "calm"
        _either(canvas, "No", "Yes: they may dispute the story, or take it over")
    else:
        line, icon, colour = f"Have {other}’s hints been false or missing?", "gavel", AMBER
        loss = pennies(_loss(view, "upheld", action.other))
        _either(canvas, "Deny it, and it is dropped", f"Admit it, and pay {loss}")
    booth.heading(canvas, since, say.opened(action), line, colour)
    face_off(canvas, view, (action.owner, "talking"), (action.other, mood))
    emblem(canvas, since, icon, colour)


def _draw_correction(
    canvas: Canvas,
    say: Wording,
    view: View,
    bid: actions.Correction,
    since: float,
    may_refuse: bool,
) -> None:
    teller = say.name(bid.other)
    outlook = f"Will {teller} take it?" if may_refuse else f"{teller} is too poor to refuse"
    line = f"Say what really happened. {outlook}"
    booth.heading(canvas, since, say.opened(bid), line, props.COPPER)
    face_off(canvas, view, (bid.owner, "talking"), (bid.other, "calm"))
    shown = min(bid.bid, _MOST_BID_SHOWN)
    step = min(130, 560 / shown)
    for coin in range(shown):
        x = (coin - (shown - 1) / 2) * step
        slide = motion.arrive(since + 0.05 * coin, -booth.CORNER + 120 - x, 60, 0.45)
        props.penny(canvas.moving(slide), x, booth.MIDDLE_Y + 10, 120)
    refusal = [Cue(f"Refuse: pay more than {bid.bid}", Button.LEFT)] if may_refuse else []
    booth.footing(canvas, *refusal, Cue(f"Accept: take {pennies(bid.bid)}", Button.RIGHT))


def _draw_poll(canvas: Canvas, view: View, poll: actions.Poll, answered: Chip) -> None:
    def sitter(seat: int) -> Sitter:
        player = view.players[seat]
        if seat in poll.answered:
            return Sitter(player, "calm", answered)
        if seat in poll.asked:
            return Sitter(player, "calm", Chip("Thinking", DIM), bubble="question")
        if seat == poll.other:
            return Sitter(player, "shocked", Chip("Accused", RED), lit=True)
        if seat == poll.owner:
            return Sitter(player, "talking", Chip("Accuser", AMBER) if poll.other else None)
        return Sitter(player, "calm", Chip("Next round"))

    booth.company(canvas, [sitter(seat) for seat in view.players])


def _costs(say: Wording, view: View, vote: actions.Vote) -> tuple[str, str]:
    """Returns the captions that say what a no and a yes would each lead to."""
    if vote.motion == "end":
        return "No: play on", f"Yes: the game ends, if {view.votes_needed} say so"
    if vote.motion == "rules":
        return "No: they are wrong", "Yes: they are right. No pennies move"
    return (
        f"No: {say.name(vote.owner)} pays {_loss(view, 'cleared', vote.owner)}",
        f"Yes: {say.name(vote.other)} pays {_loss(view, 'upheld', vote.other)}, shared out",
    )


def _loss(view: View, verdict: Verdict, seat: int) -> int:
    return view.players[seat].pennies - view.verdicts[verdict][seat]
