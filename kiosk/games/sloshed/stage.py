"""This module holds Sloshed's stage, which connects the game to the buttons and the screen."""

from collections.abc import Iterable, Sequence
from functools import partial

from engines.model import TABLE, Fact
from engines.sloshed import actions
from engines.sloshed.facts import Joined, SecretChanged
from engines.sloshed.state import Story
from engines.sloshed.view import View
from kiosk.controls.prompt import DARK, MORE, Action, Prompt, Verb
from kiosk.draw.canvas import Canvas
from kiosk.draw.panel import Panel
from kiosk.draw.preload import DrawCall
from kiosk.draw.widgets import Chip
from kiosk.games.host import Host
from kiosk.games.sloshed import ahead, asking, decks, drawing, panels
from kiosk.games.sloshed.answers import Answers
from kiosk.games.sloshed.beats import Beats
from kiosk.games.sloshed.character_setup import CharacterSetup
from kiosk.games.sloshed.coach import Coach
from kiosk.games.sloshed.interruptions import Interruptions
from kiosk.games.sloshed.wording import Wording
from kiosk.games.stage import Beat, Stage

#: With more players than this, the results have no room to spell out both honours.
_ROOM_FOR_BOTH = 6


class SloshedStage(Stage[View]):
    """Decides what the buttons mean in each phase, and what the stage and the panels show.

    It hands most of the work on: prompts to `CharacterSetup`, `Answers` and `Interruptions`,
    pictures to `drawing`, `asking` and `panels`, and the showing of each move to `Beats`.
    """

    unit = "pennies"

    def __init__(self, host: Host[View]) -> None:
        super().__init__(host)
        self._say = Wording(host)
        self._answers, self._character_setup = Answers(host), CharacterSetup(host)
        self._interruptions, self._coach = Interruptions(host, self._say), Coach(host)
        self._company = drawing.Company(host.name, self._interruptions.is_choosing)
        self._deck, _ = decks.current(host.settings.decks, racy=host.settings.racy)
        self._ideas = host.chance.shuffled(self._deck.prompts)
        #: The number and teller of the story for which an idea was last asked. `_ideas[0]` is shown
        #: for as long as both still match.
        self._idea_for = (0, TABLE)
        self._peeking: set[int] = set()
        #: The seats that may not yet have looked at the secret that they were last dealt.
        self._unread = {seat for seat, player in self.view.players.items() if not player.ready}

    def prompt(self, seat: int) -> Prompt:
        view = self.host.match.view()
        if view.phase == "setup" or view.players[seat].late:
            return self._character_setup.prompt(seat, self._reminder(seat))
        if view.action:
            return self._answers.prompt(seat, view.action, self.still_since)
        if view.story:
            return self._story(seat, view.story)
        if view.phase == "reveal":
            return self._answers.either(seat, "reveal")
        if passing := self._answers.action(seat, "Pass", "pass_guess"):
            guess = Action("Guess", partial(self._interruptions.open_guess, seat), id="guess")
            return Prompt("last guess", passing, guess, words="One last guess?")
        return DARK

    def anytime(self, seat: int) -> Prompt:
        look, hide = partial(self._peek, seat), partial(self._peeking.discard, seat)
        return Prompt(
            peek=Action("Secret", look, id="secret", personal=True, release=hide, sound="flip")
        )

    def panel(self, seat: int, plain: Panel) -> Panel:
        player = self.view.players.get(seat)
        if player is None:
            return plain.but(chips=(Chip("Sitting this one out"),), faded=True)
        panel = panels.of(player, plain).but(active=seat in self.view.waiting)
        if seat in self._peeking:
            return panel.but(patch=partial(panels.draw_secret, self.host.match.view(seat).secret))
        return panel

    def draw(self, canvas: Canvas) -> None:
        view, company, since = self.view, self._company, self.still_since
        drawing.draw_round(canvas, view)
        if view.action:
            asking.draw(canvas, self._say, view, view.action, since, self._may_refuse(view.action))
        elif view.story:
            idea = (
                self._ideas[0] if self._idea_for == (view.story.number, view.story.teller) else ""
            )
            drawing.draw_story(canvas, view, view.story, company, idea, self._coach, since)
        elif view.phase == "setup":
            drawing.draw_setup(canvas, view, company, since, shared=self.host.shared)
        elif view.phase == "last_guesses":
            drawing.draw_last_guesses(canvas, view, company, since)
        else:
            drawing.draw_reveal(canvas, view, company, since)

    def beats(self, facts: Sequence[Fact], before: View | None, after: View) -> Iterable[Beat]:
        for fact in facts:
            if isinstance(fact, Joined | SecretChanged):
                self._note_secret(fact.seat)
        return Beats(self._say, facts, before, after) if before else ()

    def words(self, fact: Fact) -> str:
        return self._say.line(fact)

    def facing(self) -> int:
        action, story = self.view.action, self.view.story
        if isinstance(action, actions.Contest):
            return action.tosser
        if action:
            return action.other or action.owner
        return story.teller if story else TABLE

    def takes_bots(self) -> bool:
        return False

    def tick(self) -> None:
        self._coach.tick(self.still_since)

    def cup(self, seat: int) -> None:
        contest = self.host.match.view().action
        if not isinstance(contest, actions.Contest):
            return
        if seat not in (TABLE, contest.rival(contest.tosser)):
            return
        if hit := self.host.match.open_offer(contest.tosser, "toss", "hit"):
            self.host.play(hit.move())

    def ahead(self) -> Iterable[DrawCall]:
        return ahead.draw_calls(self.host.match.view())

    def player_name(self, seat: int) -> str:
        return self._say.name(seat)

    def honour(self, seat: int) -> str:
        view = self.host.match.view()
        assert view.honours
        all_level = len({player.pennies for player in view.players.values()}) == 1
        richest = seat in view.honours.richest and not all_level
        unguessed = seat in view.honours.secrets_kept
        if richest and unguessed:
            return "Richest, unguessed" if len(view.players) <= _ROOM_FOR_BOTH else "Both honours"
        return "Richest" if richest else "Never guessed" if unguessed else ""

    def _story(self, seat: int, story: Story) -> Prompt:
        telling = seat == story.teller
        verb = MORE if telling and not self.host.shared else Verb("butt_in", "Butt in")
        red = verb.action(partial(self._interruptions.open, seat), personal=True)
        if not telling:
            return Prompt("listen", call=red)
        return Prompt(
            ("tell", story.number),
            left=self._answers.action(seat, "Pass", "pass_story"),
            ok=self._answers.action(seat, "The end", "end_story"),
            right=Action("Idea", partial(self._next_idea, story), id="idea", sound="flip"),
            call=red,
            words=self._reminder(seat),
        )

    def _may_refuse(self, action: actions.Action) -> bool:
        return self.host.match.open_offer(action.other, "shoot_down") is not None

    def _reminder(self, seat: int) -> str:
        player = self.host.match.view().players[seat]
        if player.paper:
            return "" if player.ready else "Write a secret down, then Ready"
        if player.out or seat not in self._unread:
            return ""
        # A shared panel's first press of white only asks whose secret is wanted.
        return "Tap white, then hold it" if self.host.shared else "Hold white to read your secret"

    def _peek(self, seat: int) -> None:
        self._peeking.add(seat)
        self._unread.discard(seat)

    def _next_idea(self, story: Story) -> None:
        self._idea_for = (story.number, story.teller)
        self._ideas.append(self._ideas.pop(0))

    def _note_secret(self, seat: int) -> None:
        host = self.host
        own = host.match.view(seat)
        if (secret := own.secret) and not own.players[seat].typed:
            self._unread.add(seat)
            host.remember(self._deck.having_dealt(secret, host.notes))
