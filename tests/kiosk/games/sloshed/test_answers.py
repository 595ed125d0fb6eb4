import pygame
import pytest

from kiosk.app import lamps
from kiosk.games.sloshed import meter
from kiosk.games.sloshed.answers import OBJECTION_SECONDS, VOTE_SECONDS
from tests.engines.sloshed import positions
from tests.kiosk.games.sloshed.booths import (
    butt_in,
    contest,
    guess,
    history,
    pennies,
    seated,
    telling,
)


def toss(bar, seat, late=0.0, frame=0.02):
    """Press so long after the needle's second pass through the middle, and see it a frame on."""
    bar.wait(meter.SWEEP * 1.5 + late - (bar.clock() - began(bar) - meter.LEAD))
    bar.set(seat, "ok", True)
    bar.step(frame)
    bar.up(seat, "ok")
    return bar.calm()


def began(bar):
    return bar.table.scene.move_runner.stage.still_since


def accused(*counts):
    return butt_in(telling(*counts), 2, "Accuse", "Sal").tap(2, "Accuse")


@pytest.mark.parametrize("frame", [0.02, 0.3])
@pytest.mark.parametrize(("late", "hits"), [(-0.12, 0), (-0.1, 1), (0.1, 1), (0.12, 0)])
def test_a_toss_is_judged_by_when_it_was_pressed_whatever_the_frame_rate(late, hits, frame):
    side = toss(contest(), 2, late, frame).view.action.side(2)
    assert (side.hits, side.missed) == (hits, not hits)


def test_the_needle_starts_again_after_a_pause():
    bar = contest()
    bar.press(0, "table")
    bar.wait(0.7)
    paused_until = bar.clock()
    bar.press(0, "table")
    assert began(bar) >= paused_until
    assert toss(bar, 2).view.action.side(2).hits == 1


@pytest.mark.parametrize("reduced", [False, True])
def test_the_needle_is_drawn_where_it_is_judged_even_with_reduced_motion(reduced):
    position = positions.telling().do(1, "name", target=2).do(2, "dispute", target=1)
    bar = seated(position, cabinet={"screen": {"reduced_motion": reduced}})
    (swing,) = [s.motion for s in bar.machine.picture().sprites if s.motion and s.motion.loops]
    for moment in (began(bar) + seconds for seconds in (0.5, 1.0, 1.3, 2.1, 7.7)):
        share = swing.pose(moment).x / -swing.before.x
        assert share * meter.SWEEP * 500 == pytest.approx(meter.error_ms(began(bar), moment), abs=1)


def test_more_hits_wins_a_dispute():
    bar = toss(toss(contest(), 2), 1, late=0.4)
    assert "Dot wins the contest" in history(bar)


def test_a_real_toss_is_one_press_and_only_the_rivals_cup_reports_a_hit():
    bar = contest(toss="real").tap(2, "Hit")
    bar.table.scene.move_runner.stage.cup(1)
    assert bar.view.action.side(1).hits == 0
    bar.press(2, "cup")
    assert bar.calm().view.action.side(1).hits == 1
    assert "Sal wins the contest" in history(bar.tap(2, "Miss").tap(1, "Hit"))


def test_a_cup_counts_for_nothing_in_a_toss_on_screen():
    bar = contest()
    bar.press(1, "cup")
    assert bar.view.action.side(2).hits == 0


def test_three_ties_go_to_the_dice():
    bar = contest(toss="real")
    for _ in range(3):
        bar.tap(2, "Miss").tap(1, "Miss")
    assert history(bar)[-2].endswith("rolls highest")


def test_a_teller_who_concedes_a_takeover_loses_the_story():
    bar = butt_in(seated(positions.telling().do(1, "name", target=2)), 2, "Argue", "Take over")
    assert "Dot tells the rest" in bar.tap(1, "Concede").tap(1, "Give up").text()


def test_the_teller_may_dispute_with_whoever_is_named():
    bar = seated(positions.telling(toss="dice").do(1, "name", target=3))
    assert "Sal disputes Gus’s version" in history(butt_in(bar, 1, "Argue", "Dispute", "Gus"))


def test_a_fact_is_contested_by_whoever_objects():
    bar = butt_in(telling(), 2, "Argue", "Settle a fact").tap(1, "Agree").tap(3, "Object")
    assert "Gus to toss" in bar.text()


def test_a_fact_can_be_let_stand_only_after_time_to_object():
    bar = butt_in(telling(), 2, "Argue", "Settle a fact")
    assert "Go on" not in bar.labels(2)
    bar.wait(OBJECTION_SECONDS)
    assert "Dot’s fact stands" in history(bar.tap(2, "Go on"))


def test_a_vote_states_its_cost_and_lights_only_the_voters():
    bar = accused(11, 9, 10, 10)
    assert "No: Dot pays 9 Abstain Yes: Sal pays 11, shared out" in bar.text()
    assert ["Yes" in bar.labels(seat) for seat in (1, 2, 3, 4)] == [False, False, True, True]
    assert bar.tap(3, "Yes").text().count("Voted") == 1
    assert pennies(bar.tap(4, "Abstain")) == [0, 14, 13, 13]


def test_an_accuser_pays_for_a_cleared_teller_and_a_tie_moves_nothing():
    assert pennies(accused().tap(3, "No")) == [20, 0, 10]
    assert pennies(accused(10, 10, 10, 10).tap(3, "No").tap(4, "Yes")) == [10] * 4


def test_with_no_jury_the_accused_admits_it_or_it_is_dropped():
    assert pennies(accused(10, 10).tap(1, "Admit")) == [0, 20]
    assert pennies(accused(10, 10).tap(1, "Deny")) == [10, 10]


def test_yes_and_no_look_sound_and_light_alike():
    def seen(button):
        bar, shown = accused(10, 10, 10, 10), []
        for touch in (bar.down, bar.up, lambda *_: bar.wait(1)):
            touch(3, button)
            pixels = pygame.image.tobytes(bar.frame(), "RGB")
            shown.append(
                (
                    hash(pixels),
                    lamps.lit(bar.machine.switchboard, bar.table.scene, None, bar.table.time),
                )
            )
        assert bar.view.action.answered == (3,)
        return shown, bar.speaker.played, history(bar)

    assert seen("left") == seen("right") == seen("ok")


def test_the_count_does_not_follow_the_order_of_voting():
    def counted(first, second):
        bar, shown = accused(10, 10, 10, 10).tap(3, first), []
        bar.press(4, second)
        for _ in range(8):
            shown.append(bar.text())
            bar.wait(0.35)
        return list(dict.fromkeys(shown))

    assert counted("Yes", "left") == counted("No", "right")
    assert len(counted("Yes", "left")) >= 3


def test_a_vote_can_be_closed_only_after_a_wait_and_not_by_whoever_holds_it_up():
    bar = butt_in(telling(), 2, "Call a vote", "Rules vote").tap(2, "Yes")
    assert "Count" not in bar.labels(2)
    bar.wait(VOTE_SECONDS)
    assert "Count" not in bar.calm().labels(3)
    assert "The vote: 1 yes, 0 no" in history(bar.tap(2, "Count"))


def test_after_the_last_round_each_richer_player_has_one_last_guess():
    bar = seated(positions.last_guesses(5, 12, 13))
    assert bar.labels(1) == ["Secret"]
    guess(bar.tap(2, "Pass"), 3, "Who?", "Pride…", "Pride")
    assert (pennies(bar), bar.view.phase) == ([2, 12, 16], "reveal")


@pytest.mark.parametrize(("dry", "told"), [(False, "drinks 1 sip"), (True, "takes 1 strike")])
def test_with_sips_on_the_loser_is_served_by_the_house(dry, told):
    bar = seated(positions.telling(7, 13, 10, sips=True), dry=dry)
    guess(bar, 2, "Lust…").press(2, "right")
    bar.wait(5)
    assert f"Dot {told}" in bar.text()


def test_nobody_is_richest_when_all_are_level_and_a_secret_shown_is_not_called_kept():
    bar = seated(positions.last_guesses(10, 10)).tap(1, "Keep it").tap(2, "Show").read_on()
    bar.settle()
    assert bar.text().count("Never guessed") == 2
    assert "Richest" not in bar.text()


def test_the_round_is_not_shown_once_the_stories_are_over():
    assert "Round 1" not in seated(positions.last_guesses(5, 12, 13)).text()


def test_a_guilty_teller_who_is_broke_is_not_said_to_share_pennies_out():
    bar = seated(positions.telling(0, 15, 15).do(2, "accuse", target=1))
    bar.press(3, "right")
    bar.wait(2.5)
    assert "Sal is guilty They have nothing to pay" in bar.text()
