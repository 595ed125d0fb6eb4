"""This module draws the stage while players bet and make claims.

It shows the stake or the latest claim, both pots, and whose turn it is.
"""

from collections.abc import Iterator, Sequence

from engines.dice.claims import Claim
from engines.dice.view import DiceView
from hardware.driver import Button
from kiosk.draw import lettering, motion, widgets
from kiosk.draw.canvas import LEFT, RIGHT, Canvas
from kiosk.draw.theme import AMBER, INK, Colour, Face, mix, seat_colour, translucent
from kiosk.games.dice import chips, dice, glasses, wording
from kiosk.games.dice.tavern import BRASS, SAGE, SOOT, draw_tray
from kiosk.games.host import Host

ROUND_POT, GAME_POT = (-555, -84), (555, -84)

_TRAY_Y, _HINT_Y = -34, 270
_CLAIMS_ACROSS, _CLAIM_WIDTH = 8, 178


def draw_pots(canvas: Canvas, view: DiceView) -> None:
    chips.draw_pot(canvas.at(*ROUND_POT), "ROUND POT", view.pot, chips.ROUND_POT)
    chips.draw_pot(canvas.at(*GAME_POT), "GAME POT", view.game_pot, chips.GAME_POT)


def draw_heading(canvas: Canvas, text: str, colour: Colour, width: float = 780) -> None:
    canvas.text(text, 0, -250, 60, colour, Face.TITLE, width=width)


def draw_hint(canvas: Canvas, *hints: tuple[Button, str]) -> None:
    """Draw a row of buttons along the bottom of the stage, each with what it does."""
    widths = [lettering.width(text, Face.TEXT, 26) + 88 for _, text in hints]
    x = 20 - sum(widths) / 2
    for (button, text), width in zip(hints, widths, strict=True):
        widgets.button(canvas, button, x + 18, _HINT_Y, 36)
        canvas.text(text, x + 48, _HINT_Y, 26, SAGE, Face.TEXT, align=LEFT)
        x += width


def draw_betting(canvas: Canvas, host: Host[DiceView], view: DiceView, raised_at: float) -> None:
    _draw_frame(canvas, host, view, "bet")
    draw_tray(canvas, 0, _TRAY_Y, 760, 330)
    stake, limit = chips.figure(view.stake_to_match), view.options.stake_limit
    canvas.text("THE STAKE", 0, -144, 28, BRASS)
    canvas.moving(motion.bump(raised_at, 0.2)).number(stake, 0, -38, 190, width=660)
    most = f"Table maximum {chips.figure(limit)}" if limit else "No limit: three raises each"
    canvas.text(most, 0, 76, 26, SAGE, Face.TEXT, width=680)
    canvas.at(0, 192).reuse(_draw_stakes, view)
    raising = (
        [(Button.RIGHT, "More, to raise")] if host.match.open_offer(view.turn, "raise") else []
    )
    _draw_hints(canvas, host, view, *raising, (Button.OK, "Place your bet"))
    if far := widgets.far_side(canvas, -560, -216):
        far.number(chips.brief(view.stake_to_match), 0, -14, 72)


def draw_declaring(canvas: Canvas, host: Host[DiceView], view: DiceView, claimed_at: float) -> None:
    _draw_frame(canvas, host, view, "turn")
    if view.claims:
        _draw_claim(canvas, host, view, claimed_at)
        canvas.reuse(_draw_claims, view.claims, claimed_at)
    else:
        _draw_opening(canvas, view)
    if shown := sorted(face for player in view.players.values() for face in player.shown):
        left = 70 - len(shown) * 23
        canvas.text("Turned up", left - 14, _HINT_Y, 26, SAGE, Face.TEXT, align=RIGHT)
        for place, face in enumerate(shown):
            dice.draw(canvas, face, left + 23 + place * 46, _HINT_Y, dice.LEGIBLE)
    elif view.claims:
        draw_hint(canvas, *_answers(host, view))
    else:
        _draw_hints(canvas, host, view, (Button.RIGHT, "Pick a claim"), (Button.OK, "Make it"))


def _answers(host: Host[DiceView], view: DiceView) -> Iterator[tuple[Button, str]]:
    """Hints for the buttons with which people can answer the latest claim."""
    people = [seat for seat in view.players if not host.is_bot(seat)]
    if view.turn in people and host.match.open_offer(view.turn, "declare"):
        yield Button.OK, "Make a higher claim"
    if any(host.match.open_offer(seat, "call") for seat in people):
        yield Button.CALL, "Don’t believe it? Call Liar!, even out of turn"


def _draw_hints(
    canvas: Canvas, host: Host[DiceView], view: DiceView, *turn: tuple[Button, str]
) -> None:
    look = () if view.options.real_dice else ((Button.PEEK, "Hold to see your dice"),)
    draw_hint(canvas, *look, *(() if host.is_bot(view.turn) else turn))


def _draw_frame(canvas: Canvas, host: Host[DiceView], view: DiceView, what: str) -> None:
    colour, whose = seat_colour(view.turn), f"{host.name(view.turn)}’s {what}"
    draw_heading(canvas, whose, colour)
    draw_pots(canvas, view)
    _draw_corner(canvas.at(555, -262), host, view)
    if far := widgets.far_side(canvas, -545, -272):
        if widgets.fits(whose, 290):
            far.text(whose, 0, 0, 28, colour, width=290)
        else:
            widgets.badge(far, view.turn, 0, 0, 36)


def _draw_corner(canvas: Canvas, host: Host[DiceView], view: DiceView) -> None:
    barred = view.options.passing != "off" and not view.may_pass
    title = f"Round {view.round}{': no passing' if barred else ''}"
    canvas.text(title, -16 * barred, 0, 28, AMBER if barred else SAGE, width=270)
    if coming := glasses.in_order(view)[:3] if view.drink_order else ():
        canvas.text("Next", -88, 52, 22, SAGE, Face.TEXT)
        for place, drink in enumerate(coming):
            glasses.draw_glass(canvas.at(-26 + place * 54, 52), drink, host.terms, 50)


def _draw_stakes(canvas: Canvas, view: DiceView) -> None:
    stakes = {seat: player.stake for seat, player in view.players.items() if not player.out}
    for place, (seat, stake) in enumerate(stakes.items()):
        plate = canvas.at((place - (len(stakes) - 1) / 2) * 176, 0)
        colour, short = seat_colour(seat), stake < view.stake_to_match
        edge = colour if seat == view.turn else None
        plate.box(0, 0, 164, 56, translucent(SOOT, 0.6), edge, line=3)
        widgets.badge(plate, seat, -54, 0, 40)
        plate.number(
            chips.brief(stake), 20, 0, 40, mix(SAGE, SOOT, 0.3) if short else INK, width=96
        )


def _draw_opening(canvas: Canvas, view: DiceView) -> None:
    draw_tray(canvas, 0, _TRAY_Y, 760, 330)
    canvas.text("Make the first claim", 0, -138, 40, BRASS, Face.TITLE)
    for face in range(1, 5):
        dice.draw(canvas, face, (face - 2.5) * 146, -36, 130)
    question = f"How many of one face, among {wording.dice(view.counted_dice)}?"
    canvas.text(question, 0, 76, 28, INK, Face.TEXT, width=680)


def _draw_claim(canvas: Canvas, host: Host[DiceView], view: DiceView, start: float) -> None:
    claim = view.claims[-1]
    colour, words = seat_colour(claim.seat), wording.claim(claim.quantity, claim.face)
    draw_tray(canvas, 0, _TRAY_Y, 760, 330)
    race = wording.margin(host, claim.seat)
    who = f"In before the call: {race}" if race else f"{host.name(claim.seat)} claims"
    canvas.text(who, 0, -150, 34, colour, Face.TITLE, width=680)
    landing = canvas.at(0, -42).moving(motion.land(start, 26, 0.25))
    dice.draw_claim(landing, claim.quantity, claim.face, 184)
    among = f"At least {words} among {wording.dice(view.counted_dice)}"
    canvas.text(among, 0, 84, 28, INK, Face.TEXT, width=660)
    if far := widgets.far_side(canvas, -545, -208):
        dice.draw_claim(far, claim.quantity, claim.face, 76)


def _draw_claims(canvas: Canvas, claims: Sequence[Claim], start: float) -> None:
    """Draw as many of this round's claims as fit in two rows, ending with the latest."""
    room = 2 * _CLAIMS_ACROSS
    earlier = len(claims) - room + 1 if len(claims) > room else 0
    slots = [None, *claims[earlier:]] if earlier else list(claims)
    across, top = min(len(slots), _CLAIMS_ACROSS), 168 if len(slots) > _CLAIMS_ACROSS else 192
    for place, claim in enumerate(slots):
        row, column = divmod(place, across)
        plate = canvas.at((column - (across - 1) / 2) * _CLAIM_WIDTH, top + row * 52)
        if claim is None:
            plate.text(f"{earlier} more", 0, 0, 24, SAGE, Face.TEXT)
            continue
        colour, latest = seat_colour(claim.seat), claim is claims[-1]
        plate = plate.moving(motion.arrive(start, y=-30) if latest else None)
        plate.box(
            0, 0, _CLAIM_WIDTH - 8, 48, translucent(SOOT, 0.6), colour, line=3 if latest else 1.5
        )
        widgets.badge(plate, claim.seat, 28 - _CLAIM_WIDTH / 2, 0, 36)
        dice.draw_claim(plate.at(18, 0), claim.quantity, claim.face, dice.LEGIBLE)
