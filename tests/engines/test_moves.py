import pytest

from engines.model import TABLE
from engines.moves import IllegalMoveError, Move, Offer, Refusal

SHIELDED = Refusal("shielded", 3)
GIVE = Offer(1, "give", targets=(2,), spared={3: SHIELDED}, amounts=range(2, 5))
WRITE = Offer(1, "write", text_limit=5)


def test_an_offers_move_is_for_the_least_amount_and_is_allowed():
    assert GIVE.move(target=2).amount == 2
    assert GIVE.refuses(GIVE.move(target=2)) is None


def test_a_spared_target_is_refused_with_its_own_reason():
    assert GIVE.refuses(GIVE.move(target=3)) == SHIELDED


@pytest.mark.parametrize(
    ("offer", "particulars", "code"),
    [
        (GIVE, {}, "bad_target"),
        (GIVE, {"target": 4}, "bad_target"),
        (GIVE, {"target": 2, "amount": 5}, "bad_amount"),
        (GIVE, {"target": 2, "text": "x"}, "bad_text"),
        (WRITE, {"text": "x", "target": 2}, "bad_target"),
        (WRITE, {"text": "x", "amount": 1}, "bad_amount"),
        (WRITE, {"text": "  "}, "bad_text"),
        (WRITE, {"text": "a\nb"}, "bad_text"),
        (WRITE, {"text": "too long"}, "bad_text"),
        (WRITE._replace(barred=SHIELDED), {"text": "x"}, "shielded"),
    ],
)
def test_a_move_outside_its_offer_is_refused(offer, particulars, code):
    assert offer.refuses(offer.move(**particulars)).code == code


def test_an_illegal_moves_message_keeps_its_particulars_secret():
    error = IllegalMoveError(Move(seat=1, kind="vote", choice="guilty"), Refusal("not_now"))
    assert str(error) == "seat 1 cannot vote: not_now"
    assert error.move.choice == "guilty"


def test_a_refusal_says_which_target_amount_or_length_it_is_about():
    assert GIVE.refuses(GIVE.move(target=4)) == ("bad_target", 4, 0)
    assert GIVE.refuses(GIVE.move(target=2, amount=9)) == ("bad_amount", TABLE, 9)
    assert WRITE.refuses(WRITE.move(text="too long")) == ("bad_text", TABLE, 5)
