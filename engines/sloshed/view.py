"""What a seat, or the whole table, may see."""

from engines.model import TABLE, Model, Seat
from engines.sloshed import flow
from engines.sloshed.accusations import pennies_after
from engines.sloshed.actions import Action, Admission, Contest, Guessable, Vote
from engines.sloshed.facts import Verdict
from engines.sloshed.guesses import stake
from engines.sloshed.options import Guessing, Secret, Sin, Toss
from engines.sloshed.state import Ending, Game, Phase, Player, Story
from engines.sloshed.tossing import window_ms
from engines.sloshed.votes import majority_of_all


class PlayerView(Model):
    seat: Seat
    name: str
    reactions: tuple[str, ...]
    pennies: int
    #: What they would pay for losing each kind of guess.
    stakes: dict[Guessable, int]
    ready: bool
    late: bool
    has_told: bool
    forfeited: bool
    paper: bool
    #: They wrote their secret themselves, and the table holds it.
    typed: bool
    #: Their sin, once it is public, and the sins that have been ruled out.
    sin: Sin | None
    struck: tuple[Sin, ...]
    out: bool
    #: Whether they showed their secret at the end. None until they choose.
    shown: bool | None
    #: Their secret, once it is public, unless it is on paper.
    secret: Secret | None


class Honours(Model):
    richest: tuple[Seat, ...]
    #: Those whose secret nobody guessed, whether or not they then showed it.
    secrets_kept: tuple[Seat, ...]


class View(Model):
    seat: Seat
    #: The secret of the seat that is looking, unless it is on paper.
    secret: Secret | None
    phase: Phase
    toss: Toss
    sips: bool
    guessing: Guessing
    #: Whether the richest player will win.
    has_winner: bool
    #: The seconds after which a teller is asked to finish, or 0.
    timer: int
    #: 0 until the opening roll, as `opener` is.
    round: int
    rounds: int
    opener: Seat
    players: dict[Seat, PlayerView]
    waiting: tuple[Seat, ...]
    story: Story | None
    action: Action | None
    #: In a contest on screen: how far either way the next throw may be out and still hit.
    window_ms: int | None
    #: In a vote to end: how many must say yes. Other votes take more yes than no.
    votes_needed: int | None
    #: In an accusation: what everyone would hold after each verdict that moves pennies.
    verdicts: dict[Verdict, dict[Seat, int]]
    corrections: int
    #: How many secrets from the top of the deck have been seen, those swapped away too.
    secrets_dealt: int
    ending: Ending | None
    honours: Honours | None


def view(game: Game, seat: Seat) -> View:
    action, options = game.action, game.options
    on_screen = options.toss == "screen"
    return View(
        seat=seat,
        secret=game.player(seat).secret if seat in game.seats else None,
        phase=game.phase,
        toss=options.toss,
        sips=options.sips,
        guessing=options.guessing,
        has_winner=options.winner,
        timer=options.timer,
        round=game.round,
        rounds=game.rounds or options.rounds_for(len(game.players)),
        opener=flow.opener(game) if game.round else TABLE,
        players={player.seat: _player(player) for player in game.players},
        waiting=flow.waiting(game),
        story=game.story,
        action=action,
        window_ms=window_ms(action) if on_screen and isinstance(action, Contest) else None,
        votes_needed=_votes_needed(action),
        verdicts=_verdicts(game),
        corrections=game.corrections,
        secrets_dealt=min(game.dealt, len(options.deck.secrets)),
        ending=game.ending,
        honours=_honours(game) if game.phase == "over" else None,
    )


def _player(player: Player) -> PlayerView:
    public = player.secret if player.out or player.shown else None
    return PlayerView(
        seat=player.seat,
        name=player.name,
        reactions=player.reactions,
        pennies=player.pennies,
        stakes={"sin": stake(player, "sin"), "secret": stake(player, "secret")},
        ready=player.ready,
        late=player.late,
        has_told=player.has_told,
        forfeited=player.forfeited,
        paper=player.secret is None,
        typed=player.typed,
        sin=public.sin if public else player.found,
        struck=player.struck,
        out=player.out,
        shown=player.shown,
        secret=public,
    )


def _votes_needed(action: Action | None) -> int | None:
    return majority_of_all(action) if isinstance(action, Vote) and action.motion == "end" else None


def _verdicts(game: Game) -> dict[Verdict, dict[Seat, int]]:
    verdicts: tuple[Verdict, ...]
    match action := game.action:
        case Vote(motion="accusation"):
            verdicts = ("upheld", "cleared")
        case Admission():
            verdicts = ("upheld",)
        case _:
            return {}
    return {one: pennies_after(game, action.owner, action.other, one) for one in verdicts}


def _honours(game: Game) -> Honours:
    players = game.playing if game.round else ()
    most = max((player.pennies for player in players), default=0)
    return Honours(
        richest=tuple(player.seat for player in players if player.pennies == most),
        secrets_kept=tuple(player.seat for player in players if not player.out),
    )
