"""Guessing a sin or a secret, during a story and once more after the last."""

from collections.abc import Iterable, Iterator
from functools import partial

from engines.game import Rule
from engines.model import Seat
from engines.moves import Move, Offer, Refusal
from engines.sloshed import facts, referee
from engines.sloshed.actions import Guess, Guessable
from engines.sloshed.offers import aimed, answers, because, unless_busy
from engines.sloshed.options import SINS, Sin
from engines.sloshed.referee import Play, Rules
from engines.sloshed.state import Game, Player


def stake(loser: Player, about: Guessable) -> int:
    """What a player pays for losing a guess, whichever end of it they were on."""
    return (loser.pennies + 1) // 2 if about == "sin" else loser.pennies


def last_guessers(game: Game) -> tuple[Seat, ...]:
    """Those who still have their last chance, and someone to use it on."""
    return tuple(
        guesser.seat
        for guesser in game.playing
        if not guesser.had_last_guess
        and any(
            not _spare(game, guesser, None, target)
            for target in game.playing
            if target is not guesser
        )
    )


def _spare(game: Game, guesser: Player, sin: Sin | None, target: Player) -> Refusal | None:
    if target.out:
        return because("secret_out", target.seat)
    if sin and target.found:
        return because("sin_found", target.seat)
    if sin in target.struck:
        return because("sin_struck", target.seat)
    if game.options.guessing == "richer" and guesser.pennies <= target.pennies:
        return because("not_richer", target.seat, target.pennies)
    return None


def _may_guess(game: Game, guesser: Player) -> bool:
    if game.phase == "last_guesses":
        return not guesser.had_last_guess
    return game.phase == "story" and not guesser.late


def _offer(kind: str, sins: Iterable[Sin | None], game: Game, seat: Seat) -> Iterable[Offer]:
    guesser = game.player(seat)
    if not _may_guess(game, guesser):
        return ()
    barred = because("once_a_story") if game.story and seat in game.story.guessers else None
    offers = (
        aimed(
            game, Offer(seat, kind, sin or "", barred=barred), partial(_spare, game, guesser, sin)
        )
        for sin in sins
    )
    return unless_busy(game, offers)


def _guess_sin(play: Play, move: Move) -> None:
    sin = next(sin for sin in SINS if sin == move.choice)
    guess = Guess(owner=move.seat, other=move.target, about="sin", sin=sin)
    referee.open_action(play, guess)
    if card := play.state.player(move.target).secret:
        _settle(play, correct=card.sin == sin)


def _guess_secret(play: Play, move: Move) -> None:
    referee.open_action(play, Guess(owner=move.seat, other=move.target, about="secret"))


def _judge(play: Play, move: Move) -> None:
    _settle(play, correct=move.choice == "right")


def _settle(play: Play, *, correct: bool) -> None:
    guess = play.state.opened(Guess)
    guesser, target = play.state.player(guess.owner), play.state.player(guess.other)
    winner, loser = (guesser, target) if correct else (target, guesser)
    settled = facts.GuessSettled(
        guesser=guesser.seat,
        target=target.seat,
        about=guess.about,
        correct=correct,
        guesser_had=guesser.pennies,
        target_had=target.pennies,
        paid=stake(loser, guess.about),
    )
    referee.close_action(play)
    referee.change_player(play, guesser.seat, had_last_guess=play.state.phase == "last_guesses")
    if play.state.story and play.state.options.guessing == "anyone":
        referee.change_story(play, guessers=(*play.state.story.guessers, guesser.seat))
    play.tell(settled)
    if guess.sin:
        _mark_sin(play, target, guess.sin, correct)
    elif correct:
        _expose(play, target)
    referee.pay(play, loser.seat, winner.seat, settled.paid, "guess")
    referee.owe_sip(play, loser.seat, "guess")


def _mark_sin(play: Play, target: Player, sin: Sin, found: bool) -> None:
    if found:
        referee.change_player(play, target.seat, found=sin)
    else:
        referee.change_player(play, target.seat, struck=(*target.struck, sin))
    play.tell(facts.SinJudged(seat=target.seat, sin=sin, found=found))


def _expose(play: Play, target: Player) -> None:
    referee.change_player(play, target.seat, out=True)
    referee.show_secret(play, target.seat, guessed=True)


def _offer_pass(game: Game, seat: Seat) -> Iterator[Offer]:
    if game.phase == "last_guesses" and seat in last_guessers(game):
        yield from unless_busy(game, [Offer(seat, "pass_guess")])


def _pass(play: Play, move: Move) -> None:
    referee.change_player(play, move.seat, had_last_guess=True)
    play.tell(facts.GuessPassed(seat=move.seat))


RULES: Rules = {
    "guess_sin": Rule(partial(_offer, "guess_sin", SINS), _guess_sin, seconds=15, interrupts=True),
    "guess_secret": Rule(
        partial(_offer, "guess_secret", [None]),
        _guess_secret,
        weight=0.4,
        seconds=20,
        interrupts=True,
    ),
    "judge": Rule(answers(Guess, "judge", "right", "wrong"), _judge, seconds=8),
    "pass_guess": Rule(_offer_pass, _pass),
}
