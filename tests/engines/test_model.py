import pytest

from engines import Outcome


def test_but_gives_a_copy_with_the_fields_changed():
    before = Outcome(winners=(), scores={1: 2})
    assert before.but(winners=(1,)) == Outcome(winners=(1,), scores={1: 2})
    assert before.winners == ()


def test_but_refuses_a_misspelt_field_by_name():
    with pytest.raises(TypeError, match="Outcome has no field 'winner'"):
        Outcome(winners=(), scores={}).but(scores={1: 1}, winner=(1,))
