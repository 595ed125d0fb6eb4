"""This module words the question that the table is on, for the stage and for phones alike."""

from collections.abc import Mapping
from typing import NamedTuple

from engines.sloshed import actions
from engines.sloshed.facts import Verdict
from engines.sloshed.state import Story
from engines.sloshed.view import View
from hardware.driver import Button
from kiosk.draw.theme import AMBER, BLUE, RED, VIOLET, Colour, seat_colour
from kiosk.games.sloshed import POSTER
from kiosk.games.sloshed.props import COPPER
from kiosk.games.sloshed.wording import PRIZES, Wording, pennies

_MOTIONS = {
    "accusation": "Have their hints been false or missing? Vote in secret",
    "rules": "Hear them out. Are they right? Vote in secret",
    "end": "Shall we call it a night? Vote in secret",
}


class Question(NamedTuple):
    """What the table is being asked, and what each button's answer leads to."""

    title: str
    line: str
    colour: Colour
    answers: Mapping[Button, str]


def current(say: Wording, view: View, topic: str = "") -> Question:
    """Returns the question in `view`. During a story, its line is `topic`."""
    if view.action:
        return about(say, view, view.action)
    if view.story:
        return _story(view, view.story, topic)
    if view.phase == "setup":
        title = "Make room for a latecomer" if view.round else "Meet your characters"
        return Question(title, goal(view), POSTER.colour, {})
    if view.phase == "last_guesses":
        whom = "anyone" if view.guessing == "anyone" else "anyone who is poorer than you"
        answers = {Button.LEFT: "Pass", Button.OK: "Guess a sin or a secret"}
        return Question("Last guesses", f"One each, at {whom}", AMBER, answers)
    line = "Once you have all chosen, the secrets are turned over"
    return Question("Time to own up", line, POSTER.colour, _either("Take it home", "Show everyone"))


def goal(view: View) -> str:
    prize = "The richest wins" if view.has_winner else "A right guess wins their pennies"
    return f"Guess your friends’ secrets before they guess yours. {prize}"


def about(say: Wording, view: View, action: actions.Action) -> Question:
    title, owner, other = say.opened(action), say.name(action.owner), say.name(action.other)
    match action:
        case actions.Contest(tosser=tosser):
            title = f"{say.name(tosser)} to toss"
            return Question(title, PRIZES[action.about], seat_colour(tosser), {})
        case actions.Vote():
            no, yes = _costs(say, view, action)
            answers = {Button.LEFT: no, Button.OK: "Abstain", Button.RIGHT: yes}
            return Question(title, _MOTIONS[action.motion], AMBER, answers)
        case actions.Proposal():
            answers = _either("Object, and contest it", "Agree")
            return Question(title, "It stands, unless someone objects", VIOLET, answers)
        case actions.Guess():
            win, lose = (view.players[s].stakes[action.about] for s in (action.other, action.owner))
            line = "Is it?" if action.sin else "Say it aloud. The gist is enough"
            answers = _either(f"Wrong: {owner} pays {lose}", f"Right: {other} pays {win}")
            return Question(title, line, AMBER, answers)
        case actions.Correction():
            return _correction(view, action, title, other)
        case actions.Insult():
            answers = _either("Let it go", "Take offence: roll for the story")
            return Question(title, f"Will {other} stand for that?", RED, answers)
        case actions.Claim():
            answers = _either("No", "Yes: they may argue with it")
            return Question(title, f"Did {other} name them?", BLUE, answers)
    loss = pennies(_loss(view, "upheld", action.other))
    answers = _either("Deny it, and it is dropped", f"Admit it, and pay {loss}")
    return Question(title, f"Have {other}’s hints been false or missing?", AMBER, answers)


def _story(view: View, story: Story, topic: str) -> Question:
    teller = view.players[story.teller]
    if story.teller != story.turn:
        title = f"{teller.name} tells the rest"
    elif teller.out:
        title = f"{teller.name}, tell us a story"
    else:
        title = f"{teller.name}, tell us a story that hints at your secret"
    return Question(title, topic, seat_colour(teller.seat), {})


def _correction(view: View, bid: actions.Correction, title: str, teller: str) -> Question:
    answers = _either(f"Refuse: pay more than {bid.bid}", f"Accept: take {pennies(bid.bid)}")
    outlook = f"Will {teller} take it?"
    if view.players[bid.other].pennies <= bid.bid:
        outlook = f"{teller} is too poor to refuse"
        del answers[Button.LEFT]
    return Question(title, f"Say what really happened. {outlook}", COPPER, answers)


def _either(no: str, yes: str) -> dict[Button, str]:
    return {Button.LEFT: no, Button.RIGHT: yes}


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
