"""This module draws the stage while no action is open.

That covers the set-up, a story, the last guesses and the reveal.
"""

from collections.abc import Callable
from typing import NamedTuple

from engines.sloshed.state import Story
from engines.sloshed.view import PlayerView, View
from hardware.driver import Button
from kiosk.draw import motion, widgets
from kiosk.draw.canvas import RIGHT, Canvas
from kiosk.draw.theme import AMBER, BLUE, DIM, GREEN, RED, seat_colour
from kiosk.draw.widgets import Chip
from kiosk.evening.terms import counted
from kiosk.games.sloshed import POSTER, booth, props
from kiosk.games.sloshed.booth import Cue, Sitter
from kiosk.games.sloshed.coach import Coach
from kiosk.games.sloshed.portraits import Mood


class Company(NamedTuple):
    """Looks up what the view lacks: a player's own name, and whether they have a menu open."""

    own_name: Callable[[int], str]
    is_choosing: Callable[[int], bool]


def draw_round(canvas: Canvas, view: View) -> None:
    if view.ending:
        return
    text = f"Round {view.round} of {view.rounds}" if view.round else counted(view.rounds, "round")
    widgets.chips(
        canvas, [Chip(text, AMBER if view.round == view.rounds else DIM)], 718, -276, 220, RIGHT
    )


def draw_setup(canvas: Canvas, view: View, company: Company, since: float, *, shared: bool) -> None:
    def sitter(player: PlayerView) -> Sitter:
        chip = Chip("Ready", GREEN, "check") if player.ready else None
        mood: Mood = "glad" if player.ready else "calm"
        return Sitter(player, mood, chip, company.own_name(player.seat), lit=not player.ready)

    title = "Make room for a latecomer" if view.round else "Meet your characters"
    line = "Old friends, who have each done something they would rather not mention"
    booth.heading(canvas, since, title, line, POSTER.colour)
    booth.company(canvas, [sitter(player) for player in view.players.values()])
    if shared:
        peek = "One at a time: tap, then hold, to read your secret"
    else:
        peek = "Hold to read your secret, under your hand"
    booth.footing(canvas, Cue(peek, Button.PEEK), Cue("Ready", Button.OK))


def draw_story(
    canvas: Canvas,
    view: View,
    story: Story,
    company: Company,
    idea: str,
    coach: Coach,
    since: float,
) -> None:
    teller = view.players[story.teller]
    taken = story.teller != story.turn
    title = f"{teller.name} tells the rest" if taken else f"{teller.name}, tell us a story"
    line = f"Stuck? {idea}" if idea else f"{_brief(teller, taken)}. Press green when it is over"
    booth.heading(canvas, since, title, line, seat_colour(teller.seat))
    booth.company(canvas, [_listening(one, story, company) for one in view.players.values()])
    booth.footing(canvas.moving(motion.arrive(coach.since, y=12)), Cue(coach.line, Button.CALL))


def draw_last_guesses(canvas: Canvas, view: View, company: Company, since: float) -> None:
    def sitter(player: PlayerView) -> Sitter:
        waited = player.seat in view.waiting
        chip = Chip("May guess", AMBER) if waited else None
        bubble = "eye" if company.is_choosing(player.seat) else ""
        return Sitter(player, "calm", chip, company.own_name(player.seat), waited, bubble)

    booth.heading(
        canvas, since, "Last guesses", "One each, at anyone who is poorer than you", AMBER
    )
    booth.company(canvas, [sitter(player) for player in view.players.values()])
    booth.footing(canvas, Cue("Pass", Button.LEFT), Cue("Guess a sin or a secret", Button.OK))


def draw_reveal(canvas: Canvas, view: View, company: Company, since: float) -> None:
    def sitter(player: PlayerView) -> Sitter:
        name = company.own_name(player.seat)
        if player.out or player.shown:
            return Sitter(
                player, "glum", Chip("Guessed" if player.out else "Shown", RED, "eye"), name
            )
        if player.shown is None:
            return Sitter(player, "calm", None, name, lit=player.seat in view.waiting)
        return Sitter(player, "glad", Chip("Kept", GREEN, "lock"), name)

    booth.heading(
        canvas, since, "Time to own up", "Show your secret, or take it home", POSTER.colour
    )
    booth.company(canvas, [sitter(player) for player in view.players.values()])
    for x, seat in zip(booth.places(len(view.players))[0], view.players, strict=True):
        if seat in view.waiting:
            props.card_back(canvas, x - 14, 72, 96, 60)
    booth.footing(canvas, Cue("Keep it", Button.LEFT), Cue("Show everyone", Button.RIGHT))


def _brief(teller: PlayerView, taken: bool) -> str:
    if teller.out:
        return "Your secret is out, so tell it as you like"
    if taken:
        return "Carry it on, and hint at your own secret"
    return "Hint at your secret, but do not give it away"


def _listening(player: PlayerView, story: Story, company: Company) -> Sitter:
    seat = player.seat
    bubble = "hand" if company.is_choosing(seat) else ""
    sitter = Sitter(player, player_name=company.own_name(seat), bubble=bubble)
    if seat == story.teller:
        chip = Chip("Telling", seat_colour(seat))
        return sitter._replace(mood="talking", chip=chip, lit=True, bubble="speech")
    if player.late:
        return sitter._replace(chip=Chip("Next round"))
    named = seat in story.named
    if player.forfeited:
        return sitter._replace(mood="silenced", chip=Chip("Forfeited", RED, "tag" if named else ""))
    return sitter._replace(chip=Chip("Named", BLUE, "tag") if named else None)
