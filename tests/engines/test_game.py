import pytest
from pydantic import ValidationError

from engines.model import TABLE, DrinkOwed, Model, State
from engines.moves import NOT_NOW, IllegalMoveError, Move
from tests.engines.race import RACE, START


def step_of(kind, seat=1):
    return RACE.apply(START, Move(seat=seat, kind=kind))


def test_seats_are_sorted_at_the_start():
    assert RACE.players(START) == (1, 2)


@pytest.mark.parametrize(
    ("seats", "complaint"),
    [([1], "2 to 3 players"), ([1, 1], "must differ"), ([0, 1], "1 to 8"), ([8, 9], "1 to 8")],
)
def test_a_game_does_not_start_with_impossible_seats(seats, complaint):
    with pytest.raises(ValueError, match=complaint):
        RACE.start(seats, Model(), seed=0)


@pytest.mark.parametrize(("kind", "seat"), [("step", 2), ("whisper", 3), ("end", 1), ("step", 0)])
def test_a_move_that_is_not_on_offer_to_its_seat_is_refused(kind, seat):
    with pytest.raises(IllegalMoveError) as caught:
        step_of(kind, seat)
    assert caught.value.refusal == NOT_NOW


def test_a_draw_is_counted_in_the_state():
    assert step_of("roll").state.draws == 1


def test_only_a_move_that_draws_and_reveals_nothing_can_be_taken_back():
    assert [step_of(kind).undoable for kind in ("step", "roll", "whisper")] == [True, False, False]


def test_a_secret_fact_is_not_public():
    step = step_of("whisper")
    assert (len(step.facts), step.public) == (1, ())


def test_interrupters_are_those_not_waited_on_who_could_butt_in():
    assert RACE.interrupters(START) == (2,)


def test_nobody_moves_after_the_end():
    over = step_of("end", TABLE).state
    assert RACE.offers(over, 1) == RACE.offers(over, TABLE) == RACE.interrupters(over) == ()


def test_a_state_cannot_be_changed_in_place():
    with pytest.raises(ValidationError, match="frozen"):
        START.steps = 2


def test_a_move_is_no_interruption_unless_its_rule_says_so():
    assert [kind for kind, rule in RACE.rules.items() if rule.interrupts] == ["whisper"]


def test_a_drink_is_sips_from_the_table_unless_it_says_otherwise():
    drink = DrinkOwed(seat=1, sips=2, cause="step")
    assert (drink.form, drink.giver) == ("sips", TABLE)


def test_an_error_never_quotes_what_may_be_a_secret():
    with pytest.raises(ValidationError, match="seed") as caught:
        State(seed="hush")
    assert "hush" not in str(caught.value)
